// Installs the service worker, and moves on to a new release when that can interrupt nothing.

/** build.sh puts each release's files in a folder of their own. */
const RELEASE = new URL(".", import.meta.url).pathname.split("/").at(-2);
const HOUR = 3_600_000;

let isOutdated = false;

/** Call it between frames. The hub, with no page open over it, is the one place with nothing to lose. */
export function reloadIfOutdated() {
  if (!isOutdated || document.title !== "Sideshow") return;
  isOutdated = false;
  location.reload();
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
