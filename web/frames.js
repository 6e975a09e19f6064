// Asks the browser for frames: every one while something moves, and only a few a second while the screen is still.

import { hasPad } from "./gamepad.js";
import { state } from "./state.js";

/** Notices still run out, and downloads and tunes still arrive. The game counts a longer frame as a stall. */
const DOZE_MS = 200;
const WAKERS = ["keydown", "keyup", "pointerdown", "pointermove", "pointerup", "click", "input", "focusin", "resize", "hashchange", "popstate", "gamepadconnected"];

/** It is set only while the page is dozing. @type {number | undefined} */
let alarm;

/** @param {() => boolean} frame Says whether there may be another. */
export function runFrames(frame) {
  function run() {
    if (!frame()) return;
    // A gamepad sends no events, so it has to be asked.
    if (state.is_still && !hasPad()) alarm = setTimeout(wake, DOZE_MS);
    else requestAnimationFrame(run);
  }

  function wake() {
    if (alarm === undefined) return;
    clearTimeout(alarm);
    alarm = undefined;
    requestAnimationFrame(run);
  }

  for (const type of WAKERS) addEventListener(type, wake, { capture: true });
  requestAnimationFrame(run);
}
