// Removes service workers and caches of ours that can no longer do any good.

/** As site/sw.js names a cache. The address is that of the site which it holds. */
const CACHE_NAME = /^sideshow (\S+) \S+$/;
const HERE = new URL(".", location.href).href;

/** @param {(address: string) => boolean} isUnwanted */
async function uninstall(isUnwanted) {
  const registrations = await navigator.serviceWorker.getRegistrations();
  for (const name of await caches.keys()) {
    const address = name.match(CACHE_NAME)?.[1];
    if (!address || !isUnwanted(address)) continue;
    await registrations.find(({ scope }) => scope === address)?.unregister();
    await caches.delete(name);
  }
}

/** An earlier release installed itself inside another site's frame, once for each upload. */
export async function clearEarlierUploads() {
  const isInAnotherSite = frameElement === null;
  // What is at this very address may be the copy that the player installed.
  if (isInAnotherSite) await uninstall((address) => address !== HERE);
}

/**
 * The service worker would hide for ever another site that has taken this address, as happens on a developer's machine.
 * A host that is down has neither file, and a wifi portal has both.
 */
export async function leaveIfReplaced() {
  if (!navigator.serviceWorker.controller) return;
  const [page, worker] = await Promise.all([HERE, "sw.js"].map((address) => fetch(address, { cache: "no-store" })));
  if (!page.ok || worker.status !== 404) return;
  // A host that is half way through a release still has our page.
  if (!(await page.text()).includes("sideshow.wasm")) await uninstall((address) => address === HERE);
}
