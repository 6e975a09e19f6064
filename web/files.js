// Hands files to the player, and reads the one that they choose.

import { pageEvents } from "./mirror.js";

/** As in src/platform/mod.rs. */
const MOST_FILE_BYTES = 64 << 20;

/** The text that the game has yet to take. @type {string | undefined} */
let chosen;

/** It stays in the document, since WebKit may collect one that is not before it reports the choice. */
const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json,.txt,application/json", hidden: true });
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  if (file) read(file);
  // Or choosing the same file again would be no change.
  picker.value = "";
});
document.body.append(picker);

/** @param {File} file */
function read(file) {
  if (file.size > MOST_FILE_BYTES) return void pageEvents.push("file_too_large");
  const reader = new FileReader();
  reader.addEventListener("load", () => (chosen = String(reader.result)));
  reader.addEventListener("error", () => pageEvents.push({ notice: say("file_not_read") }));
  // It follows a byte order mark, and the game refuses the replacement character that stands for bad bytes.
  reader.readAsText(file, "utf-8");
}

/** WebKit opens the picker only during the press that asks for it. */
export function chooseFile() {
  picker.click();
}

/** @returns {string | undefined} */
export function takeFile() {
  const text = chosen;
  chosen = undefined;
  return text;
}

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  pageEvents.push({ notice: say("exported", { name: file.name }) });
}
