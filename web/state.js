// Acts on what the game says of itself.

import { keepStorage } from "./storage.js";

/** As `PageState` in src/platform/mod.rs. */
export const state = { panels: 0, is_playing: false, is_idle: false, is_still: false, has_unsaved: false, has_made_something: false };

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** A gamepad's presses do not keep a screen from dimming. A hidden page loses the lock. */
function settleWakeLock() {
  if (state.is_playing && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

document.addEventListener("visibilitychange", settleWakeLock);

/** @param {typeof state} next */
export function showState(next) {
  if (next.has_made_something && !state.has_made_something) void keepStorage();
  Object.assign(state, next);
  settleWakeLock();
}
