// Brings the page back by itself after the browser has taken its graphics away.

import { Fault, guarded, hasFailed, showFault } from "./fault.js";
import { pageEvents } from "./mirror.js";
import { state } from "./state.js";

const KEY = "sideshow.recovering";
/** A second loss this soon would only lead to a third. */
const TOO_SOON_MS = 10_000;

/** Whether this page is the reload that followed a loss. */
export const isRecovering = takeMark();
let hasBegun = false;

/** @returns {boolean} */
function takeMark() {
  try {
    const isMarked = sessionStorage.getItem(KEY) !== null;
    sessionStorage.removeItem(KEY);
    return isMarked;
  } catch {
    return false;
  }
}

/** @returns {boolean} Whether it could. Without the mark, a page might reload for ever. */
function leaveMark() {
  try {
    sessionStorage.setItem(KEY, "");
    return true;
  } catch {
    return false;
  }
}

/** @param {string} event The game answers it in a frame that draws nothing. */
function tellGame(event) {
  pageEvents.push(event);
  wasm_exports.frame();
}

/** What storage has refused would not survive a reload, so the player is offered it as a file. */
function offerExport() {
  showFault(new Fault(say("graphics_lost_unsaved")));
  const button = Object.assign(document.createElement("button"), { textContent: say("export") });
  button.addEventListener("click", () => tellGame("export"));
  document.querySelector(".card button")?.before(button);
}

/** @param {boolean} isRunning Whether the game has started, and so may have a run to keep. */
export function recover(isRunning) {
  if (hasBegun || hasFailed()) return;
  hasBegun = true;
  if (isRunning) guarded(tellGame)("graphics_lost");
  if (state.has_unsaved) return offerExport();
  if ((isRecovering && performance.now() < TOO_SOON_MS) || !leaveMark()) return showFault(new Fault(say("graphics_lost")));
  // A hidden page might only lose its graphics again.
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else location.reload();
}
