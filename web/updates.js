// Installs the service worker, and moves on to a new release when that can interrupt nothing.

/** build.sh puts each release's files in a folder of their own. */
const RELEASE = new URL(".", import.meta.url).pathname.split("/").at(-2);
const HOUR = 3_600_000;

let isOutdated = false;

/** @returns {boolean} Whether there is a newer release, which leaves nothing of this one to download. */
export function reloadIfSuperseded() {
  if (!isOutdated) return false;
  isOutdated = false;
  location.reload();
  return true;
}

/** Call it between frames. The hub, with no page open over it, is the one place with nothing to lose. */
export function reloadAtTheHub() {
  if (isOutdated && document.title === "Sideshow") reloadIfSuperseded();
}

/** Call it once the game is up, so that caching never competes with loading. */
export async function keepUpToDate() {
  try {
    navigator.serviceWorker.addEventListener("message", ({ data }) => (isOutdated = data.release !== RELEASE));
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    const check = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", check);
    setInterval(check, HOUR);
  } catch {
    // Plain HTTP, a sandboxed frame or a private window: the game plays on, but not offline.
  }
}
