// Listens for keys and pointers on the whole page, whichever element they land on.

import { guarded } from "./fault.js";
import { onKeyDown, onKeyUp, releaseKeys } from "./keys.js";
import { isTextField, mirror } from "./mirror.js";
import { cancelPointers, onLostCapture, onPointer } from "./pointers.js";
import { timed } from "./timing.js";

function releaseAll() {
  releaseKeys();
  cancelPointers();
}

/** @param {MouseEvent} event */
function onContextMenu(event) {
  // A field keeps its menu, for pasting. An open menu takes every release for itself.
  if (isTextField(event.target)) return releaseAll();
  event.preventDefault();
  // macOS makes a menu of a click with Control, and may send no release for it.
  if (event.ctrlKey) cancelPointers("mouse");
}

export function listenForInput() {
  addEventListener("keydown", guarded(timed(onKeyDown)));
  addEventListener("keyup", guarded(timed(onKeyUp)));
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, guarded(timed(onPointer)));
  }
  addEventListener("lostpointercapture", guarded(onLostCapture));
  addEventListener("blur", guarded(releaseAll));
  mirror.addEventListener("contextmenu", guarded(onContextMenu));
  // The wheel would scroll a page that embeds the game. With Ctrl it is the browser's zoom.
  mirror.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
}
