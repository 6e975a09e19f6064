// Passes the mouse, fingers and pens to macroquad, and lifts each as surely as it was put down.

import { pixelRatio } from "./canvas.js";
import { isVirtual } from "./clicks.js";
import { isTextField, mirror } from "./mirror.js";

/** miniquad's numbers for the phases of a touch. */
const TOUCH_PHASES = { down: 10, move: 11, up: 12, cancel: 13 };
/** The left button, or a pen's tip: as `button` and miniquad have it, and as a bit of `buttons`. */
const MAIN_BUTTON = 0;
const MAIN_BIT = 1;

/** @typedef {keyof typeof TOUCH_PHASES} Contact */

/** The pointers that the game has as down, each with the event that put it there. @type {Map<number, PointerEvent>} */
const down = new Map();

/**
 * @param {Contact} contact
 * @param {PointerEvent} event
 */
function send(contact, event) {
  if (contact === "down") down.set(event.pointerId, event);
  else if (contact !== "move") down.delete(event.pointerId);
  // An on-screen keyboard pans the page, and the canvas with it.
  const { left, top } = canvas.getBoundingClientRect();
  const x = (event.clientX - left) * pixelRatio();
  const y = (event.clientY - top) * pixelRatio();
  if (event.pointerType !== "mouse") wasm_exports.touch(TOUCH_PHASES[contact], event.pointerId, x, y);
  else if (contact === "down") wasm_exports.mouse_down(x, y, MAIN_BUTTON);
  else if (contact === "move") wasm_exports.mouse_move(x, y);
  // A cancelled press is let go off the screen, where it activates nothing.
  else wasm_exports.mouse_up(contact === "up" ? x : -1, y, MAIN_BUTTON);
}

/**
 * For when the page may never hear that a pointer was lifted.
 * @param {string} [type] Only pointers of this `pointerType`.
 */
export function cancelPointers(type) {
  for (const event of down.values()) {
    if (!type || event.pointerType === type) send("cancel", event);
  }
}

/**
 * While another button is held, the main one's press and release each come as a `pointermove`.
 * @param {PointerEvent} event
 * @returns {Contact}
 */
function contactOf({ type, pointerId, pointerType, button, buttons }) {
  const isHeld = (buttons & MAIN_BIT) !== 0;
  const isChord = type === "pointermove" && button === MAIN_BUTTON && pointerType !== "touch";
  if (type === "pointerdown" && button === MAIN_BUTTON) return "down";
  if (!down.has(pointerId)) return isChord && buttons > MAIN_BIT && isHeld ? "down" : "move";
  if (type === "pointercancel") return "cancel";
  if (type === "pointerup") return button === MAIN_BUTTON ? "up" : "cancel";
  if (isHeld || pointerType === "touch") return "move";
  // Unless this is the release itself, something took that away.
  return isChord ? "up" : "cancel";
}

/**
 * So that a release outside the frame that holds the game is heard.
 * @param {Element} element
 * @param {PointerEvent} event
 */
function capture(element, { pointerId }) {
  try {
    element.setPointerCapture(pointerId);
  } catch {
    // It has already been lifted.
  }
}

/** @param {PointerEvent} event */
export function onPointer(event) {
  if (isVirtual(event) && !down.has(event.pointerId)) return;
  const contact = contactOf(event);
  // The first of its kind to go down shows that any before it were lifted.
  if (contact === "down" && event.isPrimary) cancelPointers(event.pointerType);
  send(contact, event);
  if (contact === "down" && event.target instanceof Element && !isTextField(event.target)) capture(event.target, event);
}

/**
 * The element under a press may be taken off the screen while the press goes on.
 * @param {PointerEvent} event
 */
export function onLostCapture(event) {
  if (!down.has(event.pointerId)) return;
  if (contactOf(event) === "move") capture(mirror, event);
  else send("cancel", event);
}
