// Tells the game when another tab has saved, and asks the browser to keep what is saved.

import { pageEvents } from "./mirror.js";

function noteChange() {
  if (!pageEvents.includes("storage_changed")) pageEvents.push("storage_changed");
}

// A tab that was frozen, or held for Back, may have missed the storage event.
addEventListener("storage", noteChange);
addEventListener("pageshow", noteChange);
document.addEventListener("visibilitychange", () => document.hidden || noteChange());

/** The value that was last given a stamp. @type {string | null | undefined} */
let stamped;
let stamp = 0;

/** @type {(key: string) => number} It stays the same only while the value does. */
export function stampOf(key) {
  const value = localStorage.getItem(key);
  if (value !== stamped) [stamped, stamp] = [value, stamp + 1];
  return stamp;
}

/**
 * Only WebKit erases storage by the clock. It has no way to be asked, so it is known by its maker.
 * @param {boolean} isPersistent
 * @returns {"a_week" | "this_visit" | undefined} As `Lifespan` in src/platform/mod.rs.
 */
function lifespan(isPersistent) {
  const isWebKit = navigator.vendor.startsWith("Apple") || /iPhone|iPad/.test(navigator.userAgent);
  if (!isWebKit) return undefined;
  if ([...location.ancestorOrigins].some((origin) => origin !== location.origin)) return "this_visit";
  const isInstalled = matchMedia("(display-mode: standalone), (display-mode: fullscreen)").matches;
  return isPersistent || isInstalled ? undefined : "a_week";
}

export async function keepStorage() {
  // Over plain HTTP there is nothing to ask.
  const isPersistent = await navigator.storage?.persist().catch(() => false);
  const lasts = lifespan(isPersistent === true);
  if (lasts) pageEvents.push({ storage_lasts: lasts });
}
