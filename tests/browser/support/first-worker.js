// The service worker of the first release, which players still have. It is kept as it was, to test the way on from it.

/** build.sh fills these in. */
const RELEASE = "";
const FILES = [""];

/** On a connection slower than this, the release in hand is used. */
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites on the same host share the caches, so ours are named by their address. */
const PREFIX = `sideshow ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

async function install() {
  const page = await fetch("index.html", { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(`${RELEASE}/`)) throw new Error("The host is half way through a release.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // Made anew, since a response that was redirected may not answer a navigation.
  await cache.put("index.html", new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/** A page may still be running the release before, and want more of it, so that one stays. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  for (const name of older.slice(0, -1)) await caches.delete(name);
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage({ release: RELEASE });
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const isPage = request.mode === "navigate" && /\/(index\.html)?$/.test(new URL(request.url).pathname);
  const kept = await caches.match(isPage ? "index.html" : request, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
  if (!isPage) return kept;
  const fresh = await fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => undefined);
  return fresh?.ok && !fresh.redirected ? fresh : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(worker.registration.scope)) event.respondWith(answer(event.request));
});
