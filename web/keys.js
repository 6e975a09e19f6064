// Passes keys to macroquad, and lets go of each as surely as it was pressed.

import { isTextField } from "./mirror.js";

const SHIFT = 1;
/** The `keyCode` of a key that an input method has taken. Safari does not mark the last one as composing. */
const TAKEN_BY_IME = 229;

/** Keys that would otherwise scroll the page, or act a second time on the focused element. */
const CLAIMED = /^(Arrow|Page|Home$|End$|Space$|Enter$|NumpadEnter$)/;
/** Keys that the game takes even from a text field, to let the focus leave it. */
const LEAVE_FIELD = /^(Arrow(Up|Down)|Enter|NumpadEnter|Escape)$/;
/** Keys that the game does not hear. Tab moves through the mirror, and Backspace is a text field's. */
const BROWSERS_OWN = /^(Tab|Backspace|Shift.*|F\d+)$/;

/** What each key that is down was pressed as, by its place. A modifier or a layout may change its letter meanwhile. @type {Map<string, number>} */
const held = new Map();

/**
 * An on-screen keyboard's keys have no `code`, so theirs is made from what they mean.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function placeOf({ code, key = "" }) {
  if (code && code !== "Unidentified") return code;
  if (key === " ") return "Space";
  if (/^\d$/.test(key)) return `Digit${key}`;
  return key.length === 1 ? key.toUpperCase() : key;
}

/**
 * A letter counts by what is printed on its key, so that P pauses on any layout that has one.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function nameOf(event) {
  return /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : placeOf(event);
}

/** @param {string} place */
function release(place) {
  const key = held.get(place);
  held.delete(place);
  // On some layouts two keys have one name.
  if (key !== undefined && ![...held.values()].includes(key)) wasm_exports.key_up(key, 0);
}

/** For when the page may never hear that a key was let go. An arrow that is still held counts again as it repeats. */
export function releaseKeys() {
  for (const place of held.keys()) release(place);
}

/** @param {KeyboardEvent} event */
export function onKeyDown(event) {
  // macOS sends no keyup for a key that is let go while Command is down.
  if (event.metaKey || event.key === "Meta") return releaseKeys();
  if (event.ctrlKey || event.altKey || event.isComposing) return;
  const [place, name] = [placeOf(event), nameOf(event)];
  if (isTextField(event.target) && (!LEAVE_FIELD.test(name) || event.keyCode === TAKEN_BY_IME)) return;
  if (CLAIMED.test(name)) event.preventDefault();
  if (!event.repeat) release(place);
  const key = held.get(place) ?? (BROWSERS_OWN.test(name) ? undefined : into_sapp_keycode(name));
  if (key === undefined) return;
  held.set(place, key);
  wasm_exports.key_down(key, event.shiftKey ? SHIFT : 0, event.repeat);
}

/** @param {KeyboardEvent} event */
export function onKeyUp(event) {
  if (event.key === "Meta") releaseKeys();
  else release(placeOf(event));
}
