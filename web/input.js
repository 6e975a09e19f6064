// Passes keys and pointers from the whole page to macroquad, whichever element they land on.

import { pixelRatio } from "./canvas.js";
import { guarded } from "./fault.js";
import { isTextField, mirror } from "./mirror.js";

/** miniquad's numbers for the phases of a touch. @type {Record<string, number>} */
const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
const SHIFT = 1;
const LEFT_BUTTON = 0;

/** Keys that would otherwise scroll the page, or act a second time on the focused element. */
const CLAIMED = /^(Arrow|Page|Home$|End$|Space$|Enter$|NumpadEnter$)/;
/** Keys that the game takes even from a text field, to let the focus leave it. */
const LEAVE_FIELD = /^(Arrow(Up|Down)|Enter|NumpadEnter|Escape)$/;
/** Keys that the game can use. Tab is left to the browser, which moves through the mirror. */
const USED = /^(Arrow|Key|Digit|Numpad|Space$|Enter$|Escape$)/;

/**
 * A letter counts by what is printed on its key, so that P pauses on any layout that has one.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function keyName(event) {
  return /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const name = keyName(event);
  const key = USED.test(name) ? into_sapp_keycode(name) : undefined;
  if (key !== undefined && event.type === "keyup") wasm_exports.key_up(key, 0);
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
  if (isTextField(event.target) && !LEAVE_FIELD.test(name)) return;
  if (CLAIMED.test(name)) event.preventDefault();
  if (key !== undefined && event.type === "keydown") wasm_exports.key_down(key, event.shiftKey ? SHIFT : 0, event.repeat);
}

/** @param {PointerEvent} event */
function onPointer(event) {
  const [x, y] = [event.clientX * pixelRatio(), event.clientY * pixelRatio()];
  if (event.pointerType !== "mouse") {
    wasm_exports.touch(TOUCH_PHASES[event.type], event.pointerId, x, y);
  } else if (event.type === "pointerdown") {
    if (event.button === LEFT_BUTTON) wasm_exports.mouse_down(x, y, LEFT_BUTTON);
  } else if (event.type === "pointermove") {
    wasm_exports.mouse_move(x, y);
  } else {
    // A cancelled press is let go off the screen, where it activates nothing.
    wasm_exports.mouse_up(event.type === "pointerup" ? x : -1, y, LEFT_BUTTON);
  }
}

export function listenForInput() {
  addEventListener("keydown", guarded(onKey));
  addEventListener("keyup", guarded(onKey));
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, guarded(onPointer));
  }
  // The wheel would scroll a page that embeds the game. With Ctrl it is the browser's zoom.
  mirror.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
  mirror.addEventListener("contextmenu", (event) => {
    if (!isTextField(event.target)) event.preventDefault();
  });
}
