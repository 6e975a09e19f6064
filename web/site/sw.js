// The service worker, which keeps one whole release and plays it, whatever the network is doing.
//
// Each release has a worker of its own, which takes over only once it has every file and has checked each.

/** build.sh fills these in. */
const RELEASE = "";
/** The integrity hash of each file. @type {Record<string, string>} */
const FILES = {};

/** A copy of index.html, by a name that hosts do not add their own scripts to. */
const PAGE = `${RELEASE}/page.txt`;
/** A download is given up when nothing has arrived for this long, so that the next visit can try again. */
const STALL_MS = 20_000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites on the same host share the caches, so ours are named by their address. */
const PREFIX = `sideshow ${scope} `;
const CACHE = PREFIX + RELEASE;

/**
 * @param {string} name
 * @param {RequestCache} cache
 * @returns {Promise<Blob>}
 */
async function receive(name, cache) {
  const attempt = new AbortController();
  const startWaiting = () => setTimeout(() => attempt.abort(), STALL_MS);
  let stall = startWaiting();
  try {
    const response = await fetch(name, { cache, mode: "same-origin", signal: attempt.signal });
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status} for ${name}.`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      clearTimeout(stall);
      stall = startWaiting();
    }
    return new Blob(chunks, { type: response.headers.get("content-type") ?? "" });
  } finally {
    clearTimeout(stall);
  }
}

/**
 * @param {string} name
 * @param {RequestCache} cache
 * @returns {Promise<Response>} Made anew, since one that was redirected may not answer a navigation.
 */
async function checked(name, cache) {
  const file = await receive(name, cache);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== FILES[name]) throw new Error(`${name} is not the file that was published.`);
  return new Response(file);
}

/**
 * Files come one at a time, to leave a narrow link to the game. After a failure it goes on from there next time.
 * @param {string[]} names
 */
async function keep(names) {
  const cache = await caches.open(CACHE);
  for (const name of names) {
    if (await cache.match(name)) continue;
    // The browser's cache may save a download, but is given nothing that has yet to be checked.
    const file = await checked(name, "only-if-cached").catch(() => checked(name, "no-store"));
    await cache.put(name, file);
  }
}

/** @type {(path: string) => string | undefined} The code of the language that a file is for, if any. */
const languageOf = (path) => path.match(/\/lang\/([\w-]+)\.\w+$/)?.[1];

/** @type {(languages: (string | undefined)[]) => string[]} */
const filesFor = (languages) => Object.keys(FILES).filter((name) => languages.includes(languageOf(name)));

/** Nobody downloads a language that they have not used. Those that an earlier release kept, this one keeps too. */
async function filesToKeep() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return filesFor([undefined, ...requests.flat().map(({ url }) => languageOf(url))]);
}

async function fillCache() {
  if (await caches.match("index.html", { cacheName: CACHE })) return;
  await keep(await filesToKeep());
  const cache = await caches.open(CACHE);
  // This comes last, and so marks a cache as whole.
  const page = await cache.match(PAGE);
  await cache.put("index.html", new Response(await page?.blob(), { headers: { "content-type": "text/html; charset=utf-8" } }));
}

async function install() {
  await fillCache();
  await worker.skipWaiting();
}

/**
 * This worker would hide for ever another site that has taken its address, as happens on a developer's machine.
 * A host that is down has neither file, a wifi portal has both, and a host half way through a release still has our page.
 */
async function leaveIfReplaced() {
  const script = await fetch("sw.js", { cache: "no-store" });
  if (script.status !== 404) return;
  const page = await fetch(scope, { cache: "no-store" });
  if (!page.ok || (await page.text()).includes("sideshow.wasm")) return;
  await worker.registration.unregister();
  for (const name of await caches.keys()) if (name.startsWith(PREFIX)) await caches.delete(name);
}

/** @param {ExtendableMessageEvent} event From a page that has just started. */
async function greet({ source }) {
  source?.postMessage({ release: RELEASE });
  // Another site on the same host may have deleted every cache but its own.
  await fillCache().catch(() => {});
  await leaveIfReplaced().catch(() => {});
}

/** A page may still be running the release before, and want more of it, so that one stays. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  let hasKeptOne = false;
  for (const cacheName of others.reverse()) {
    if (!hasKeptOne && (await caches.match("index.html", { cacheName }))) hasKeptOne = true;
    else await caches.delete(cacheName);
  }
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage({ release: RELEASE });
}

/**
 * @param {Request} request
 * @returns {Promise<Response | undefined>}
 */
async function kept(request) {
  // Another site may live in a folder under this one.
  const [address] = request.url.split(/[?#]/);
  const isPage = request.mode === "navigate" && [scope, `${scope}index.html`].includes(address);
  const ours = await caches.match(isPage ? "index.html" : request, { cacheName: CACHE });
  // A page of the release before finds its files in that one's cache.
  return ours ?? (isPage ? undefined : caches.match(request, { ignoreVary: true }));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  // Storage can fail, and the network may still serve.
  const response = await kept(request).catch(() => undefined);
  return response ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const language = event.data?.language;
  event.waitUntil(language ? keep(filesFor([language])).catch(() => {}) : greet(event));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
