// The address bar, and the browser's Back and Forward.
//
// Each open panel has an entry of its own at the same address, so that Back closes it instead of leaving.
// A panel that is closed in the game leaves its entry behind, and Back and Forward step over that.

import { pageEvents } from "./mirror.js";

/** How many panels the game has open. */
let panels = 0;
/** The present entry: its address, and how many panels it stands for. */
let here = entry();

/** @returns {{ hash: string, panels: number }} */
function entry() {
  return { hash: location.hash, panels: history.state?.panels ?? 0 };
}

/**
 * @param {"pushState" | "replaceState"} how
 * @param {number} depth
 * @param {string} [route]
 */
function write(how, depth, route) {
  try {
    history[how]({ panels: depth }, "", route);
  } catch {
    // A sandboxed frame may have no history to write in.
  }
  here = entry();
}

/**
 * @param {string} route
 * @param {boolean} corrects Whether it takes the place of the present entry.
 */
export function showRoute(route, corrects) {
  write(corrects || here.panels > 0 ? "replaceState" : "pushState", 0, route);
}

/** @param {number} count */
export function showPanels(count) {
  if (count > panels && count > here.panels) write("pushState", count);
  panels = count;
}

addEventListener("popstate", () => {
  const before = here;
  here = entry();
  if (here.hash !== before.hash || here.panels === before.panels) return;
  if (here.panels > before.panels) history.forward();
  else if (here.panels < panels) pageEvents.push("back");
  else history.back();
});

addEventListener("hashchange", () => {
  here = entry();
  pageEvents.push({ route: location.hash });
});
