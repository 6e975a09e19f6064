// The address bar, and the browser's Back and Forward.
//
// Each open panel has an entry of its own at the same address, so that Back closes it instead of leaving.
// A panel that is closed in the game leaves its entry behind, and Back and Forward step over that.

import { pageEvents } from "./mirror.js";

/** The game hears of a move through the history in one frame, and shows what that led to in the next. */
const FRAMES_TO_ANSWER = 2;

/**
 * @typedef {object} Entry
 * @property {string} hash
 * @property {number} place It rises through the history, and so tells Back from Forward.
 * @property {number} panels How many it stands for.
 */

/** @type {Entry} */
let here = { hash: location.hash, place: 0, panels: 0, ...history.state };
/** How many panels the game has open. */
let panels = 0;
let framesToWait = 0;

/**
 * @param {"pushState" | "replaceState"} how
 * @param {Entry} entry
 */
function write(how, entry) {
  here = entry;
  try {
    history[how](entry, "", entry.hash || undefined);
  } catch {
    // A sandboxed frame may have no history to write in.
  }
}

/**
 * @param {string} hash
 * @param {boolean} corrects Whether it takes the place of the present entry.
 */
export function showRoute(hash, corrects) {
  if (corrects || here.panels > 0) write("replaceState", { hash, place: here.place, panels: 0 });
  else write("pushState", { hash, place: here.place + 1, panels: 0 });
}

/**
 * Call it after each frame. A Back that closed nothing gets its entry again.
 * @param {number} count
 */
export function showPanels(count) {
  panels = count;
  if (framesToWait > 0) framesToWait--;
  else if (panels > here.panels) write("pushState", { hash: here.hash, place: here.place + 1, panels: here.panels + 1 });
}

write("replaceState", here);

addEventListener("popstate", ({ state }) => {
  const before = here;
  framesToWait = FRAMES_TO_ANSWER;
  // The entry for an address that was typed in has no state yet.
  if (!state) return write("replaceState", { hash: location.hash, place: before.place + 1, panels: 0 });
  here = state;
  if (here.hash !== before.hash) return;
  if (here.place > before.place) history.forward();
  else if (here.panels >= panels) history.back();
  else pageEvents.push("back");
});

addEventListener("hashchange", () => pageEvents.push({ route: location.hash }));
