// Keeps audio.js's context running exactly when it should be.

import { hasFailed } from "./fault.js";

function settle() {
  // A refusal only means that the player has yet to touch the page.
  const change = document.hidden || hasFailed() ? audio_context?.suspend() : audio_context?.resume();
  change?.catch(() => {});
}

/** audio.js tries to unlock only once, which is too few if the first input is a touch, Esc or Shift. */
export function manageSound() {
  for (const type of ["pointerup", "touchend", "keydown", "click", "visibilitychange", "sideshow-fault"]) {
    addEventListener(type, settle, { capture: true });
  }
}

/**
 * audio.js only disconnects what it stops, and a loop would play on unheard for ever, holding its tune.
 * @param {number} sound
 */
export function stopSound(sound) {
  for (const { sound_key, source } of playbacks) if (sound_key === sound) source.stop();
  audio_source_stop(sound);
}
