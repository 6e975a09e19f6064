// Carries out each `Errand` of src/platform/mod.rs.

import { pageEvents } from "./mirror.js";

/** As in src/platform/mod.rs. One byte more is read, by which the game knows that a file is too large. */
const MOST_FILE_BYTES = 8 << 20;

/** @type {(notice: string) => void} */
const tell = (notice) => void pageEvents.push({ notice });

/** @param {{ name: string, text: string }} file */
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".csv") ? "text/csv" : "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {{ text: string, url: string }} message */
async function share({ text, url }) {
  try {
    if (navigator.share) return await navigator.share({ text, url });
  } catch (error) {
    // Closing the sheet is an answer. Any other failure falls back on the clipboard.
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    tell("Copied to the clipboard.");
  } catch {
    tell("Select the link to copy it.");
  }
}

function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,.txt,application/json" });
  input.addEventListener("change", () => {
    const [reader, file] = [new FileReader(), input.files?.[0]];
    reader.addEventListener("load", () => pageEvents.push({ file: String(reader.result).split(",")[1] ?? "" }));
    reader.addEventListener("error", () => tell("That file could not be read, so nothing has changed."));
    if (file) reader.readAsDataURL(file.slice(0, MOST_FILE_BYTES + 1));
  });
  input.click();
}

function toggleFullscreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => tell("The browser refused. Try with a click, a tap or a key."));
}

/** @param {"choose_file" | "toggle_fullscreen" | { download: { name: string, text: string } } | { share: { text: string, url: string } }} errand */
export function runErrand(errand) {
  if (errand === "choose_file") chooseFile();
  else if (errand === "toggle_fullscreen") toggleFullscreen();
  else if ("share" in errand) void share(errand.share);
  else download(errand.download);
}
