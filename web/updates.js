// Installs the service worker, and moves on to a new release when that can interrupt nothing.

import { state } from "./state.js";
import { clearEarlierUploads } from "./uninstall.js";

/** build.sh puts each release's files in a folder of their own. */
const RELEASE = new URL(".", import.meta.url).pathname.split("/").at(-2);
const HOUR = 3_600_000;

let isOutdated = false;

/** Call it between frames. The hub, with no page open over it, is the one place where it interrupts nothing. */
export function reloadIfOutdated() {
  if (!isOutdated || !state.is_idle || state.has_unsaved) return;
  isOutdated = false;
  location.reload();
}

/** The service worker answers a reload with its own release, so that is the one to be on. */
function followWorker() {
  navigator.serviceWorker.addEventListener("message", ({ data }) => (isOutdated = data.release !== RELEASE));
  // It says so unasked when it takes over, but may have done that before anything was listening.
  navigator.serviceWorker.controller?.postMessage("release");
}

/** @param {string} code Of a language that should work offline from now on. */
export async function keepLanguage(code) {
  try {
    const registration = await navigator.serviceWorker.ready;
    registration.active?.postMessage({ language: code });
  } catch {
    // Where there can be no service worker, nothing works offline.
  }
}

/** The registration is made each time, since a first one that fails to install is thrown away. */
async function lookForRelease() {
  if (document.hidden) return;
  try {
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    await registration.update();
  } catch {
    // There is no network, or no whole release on the host. The next look may do better.
  }
}

/** Call it once the game is up, so that caching never competes with loading. */
export async function keepUpToDate() {
  try {
    followWorker();
    // A frame keeps nothing: itch.io gives each upload a new address, so the copies would pile up.
    if (window !== top) return await clearEarlierUploads();
    document.addEventListener("visibilitychange", lookForRelease);
    addEventListener("online", lookForRelease);
    setInterval(lookForRelease, HOUR);
    await lookForRelease();
  } catch {
    // Plain HTTP, a sandboxed frame or a private window: the game plays on, but not offline.
  }
}

/**
 * Call it when a part cannot be had. The host may have dropped this release for a newer one.
 * @param {() => boolean} hasOpenedAnything If not, there is no hub to wait for, and nothing to lose.
 */
export async function checkStillPublished(hasOpenedAnything) {
  try {
    // The query takes it past the service worker's copy.
    const response = await fetch(`${location.pathname}?published`, { cache: "no-store" });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const core = page.querySelector("link#wasm")?.getAttribute("href");
    if (!core || core.startsWith(`${RELEASE}/`)) return;
    isOutdated = true;
    if (!hasOpenedAnything()) location.reload();
  } catch {
    // Then it is the network.
  }
}
