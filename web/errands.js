// Carries out each `Errand` of src/platform/mod.rs.

import { chooseFile, download } from "./files.js";
import { pageEvents } from "./mirror.js";

/** @type {(notice: string) => void} */
const tell = (notice) => void pageEvents.push({ notice });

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
    tell(say("copied"));
  } catch {
    tell(say("select_link"));
  }
}

function toggleFullscreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => tell(say("no_fullscreen")));
}

/** @param {"choose_file" | "toggle_fullscreen" | { download: { name: string, text: string } } | { share: { text: string, url: string } }} errand */
export function runErrand(errand) {
  if (errand === "choose_file") chooseFile();
  else if (errand === "toggle_fullscreen") toggleFullscreen();
  else if ("share" in errand) void share(errand.share);
  else download(errand.download);
}
