// Tells a screen reader's click, which is all that the game will hear of that press, from a pointer's, which it has already had.

/** A click this soon after a pointer was lifted is that pointer's. */
const CLICK_MS = 400;
/** Some Android phones give a real finger no size. */
const SIZES_ARE_TRUE = !navigator.userAgent.includes("Android");

/** When a real pointer last touched the page: the far future while one is down. */
let pointerAt = -Infinity;
let wasVirtual = false;

/**
 * VoiceOver's double tap sends a pointer with no size, in the wrong place, and then a click in the right one.
 * @param {PointerEvent} event
 * @returns {boolean}
 */
export function isVirtual({ width, height }) {
  return SIZES_ARE_TRUE && width === 0 && height === 0;
}

/** @returns {boolean} */
export function isPointerDown() {
  return pointerAt === Infinity;
}

/**
 * Call it once for each click, since a pointer makes only one.
 * @param {MouseEvent} click
 * @returns {boolean}
 */
export function takePointersClick(click) {
  const isPointers = !wasVirtual && (click.timeStamp - pointerAt < CLICK_MS || click.detail > 1);
  pointerAt = -Infinity;
  return isPointers;
}

addEventListener("pointerdown", (event) => {
  wasVirtual = isVirtual(event);
  pointerAt = wasVirtual ? -Infinity : Infinity;
});
addEventListener("pointerup", (event) => (pointerAt = wasVirtual ? -Infinity : event.timeStamp));
addEventListener("pointercancel", () => (pointerAt = -Infinity));
addEventListener("keydown", () => (pointerAt = -Infinity));
