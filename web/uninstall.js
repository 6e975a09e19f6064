// An earlier release installed itself inside another site's frame, once for each upload. This clears that away.

/** As site/sw.js names a cache. The address is that of the site which it holds. */
const CACHE_NAME = /^sideshow (\S+) \S+$/;

export async function clearEarlierUploads() {
  const isInAnotherSite = frameElement === null;
  if (!isInAnotherSite) return;
  const here = new URL(".", location.href).href;
  const registrations = await navigator.serviceWorker.getRegistrations();
  for (const name of await caches.keys()) {
    const address = name.match(CACHE_NAME)?.[1];
    // What is at this very address may be the copy that the player installed.
    if (!address || address === here) continue;
    await registrations.find(({ scope }) => scope === address)?.unregister();
    await caches.delete(name);
  }
}
