// Carries out each `Errand` of src/platform/mod.rs.

import { chooseFile, download } from "./files.js";
import { pageEvents } from "./mirror.js";
import { pictureFile } from "./picture.js";

/**
 * @typedef {{ text: string, url: string }} Message
 * @typedef {"choose_file"
 *   | "toggle_fullscreen"
 *   | { download: { name: string, text: string } }
 *   | { print: { html: string } }
 *   | { share: Message }
 *   | { share_picture: { name: string } & Partial<Message> }
 *   | { save_picture: { name: string } }} Errand
 */

/** @type {(notice: string) => void} */
const tell = (notice) => void pageEvents.push({ notice });

/**
 * @param {ShareData} data
 * @returns {Promise<boolean>} Whether the player has had the system's share sheet. Closing it is an answer too.
 */
async function offerSheet(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** @param {Message} message */
async function share({ text, url }) {
  if ("share" in navigator && (await offerSheet({ text, url }))) return;
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    tell(say("copied"));
  } catch {
    tell(say("select_link"));
  }
}

/**
 * It is downloaded if there is no message to share it with, or the sheet will not open.
 * @param {string} name
 * @param {Partial<Message>} [message]
 */
async function handOverPicture(name, message) {
  const file = await pictureFile(name);
  if (!file) return tell(say("no_picture"));
  if (!message || !(await offerSheet({ files: [file], text: message.text, url: message.url ?? undefined }))) download(file);
}

/** @param {{ name: string, text: string }} file */
function downloadText({ name, text }) {
  download(new File([text], name, { type: name.endsWith(".csv") ? "text/csv" : "application/json" }));
}

/**
 * Phones cannot be relied on to print a frame, so the page itself is printed, with this in the game's place.
 * @param {string} html
 */
function printPage(html) {
  const sheet = Object.assign(document.createElement("div"), { id: "sheet" });
  sheet.attachShadow({ mode: "open" }).innerHTML = html;
  document.getElementById("sheet")?.remove();
  document.body.prepend(sheet);
  // On a phone `afterprint` may come before the page has been drawn for printing.
  for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => sheet.remove(), { once: true, capture: true });
  // It blocks, and the game must have finished its frame before any event can reach it.
  queueMicrotask(print);
}

function toggleFullscreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => tell(say("no_fullscreen")));
}

/** @param {Errand} errand */
export function runErrand(errand) {
  if (errand === "choose_file") chooseFile();
  else if (errand === "toggle_fullscreen") toggleFullscreen();
  else if ("print" in errand) printPage(errand.print.html);
  else if ("share" in errand) void share(errand.share);
  else if ("share_picture" in errand) void handOverPicture(errand.share_picture.name, errand.share_picture);
  else if ("save_picture" in errand) void handOverPicture(errand.save_picture.name);
  else downloadText(errand.download);
}
