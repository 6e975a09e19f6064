// Downloads and instantiates the wasm: at first its core and the parts that the address needs,
// showing progress, and later any other part when the game asks for it.

import { Damaged, download, pause } from "./download.js";
import { Fault, isInCall } from "./fault.js";
import { pageEvents } from "./mirror.js";
import { splice } from "./splice.js";
import { checkStillPublished } from "./updates.js";

/**
 * One file, as tools/pack lists it.
 * @typedef {object} Part
 * @property {string[]} names Of the deferred statics that need it: the hub, games or modes.
 * @property {number[]} addresses Of the static that leads to each of those.
 * @property {number} bytes
 * @property {"coming" | "arrived" | "in place" | "failed"} [state]
 * @property {number} [received] Of its bytes, in this try.
 * @property {number} [failedAt]
 * @property {Uint8Array<ArrayBuffer>} [file] Once it has arrived, until it is in place.
 */

const PAGE_BYTES = 65536;
const CORE = "sideshow.wasm";
/** How long the core waits for the first parts. After that the game waits instead, and offers a way back. */
const GRACE_MS = 2000;
const RETRY_MS = 10_000;

/** The preload knows the sizes, which a compressed response does not. */
const link = /** @type {HTMLLinkElement} */ (document.getElementById("wasm"));
const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
/** There are none if the module could not be split. @type {Part[]} */
const parts = JSON.parse(link.dataset.parts ?? "[]");
/** By file name. @type {Record<string, string>} */
const hashes = JSON.parse(link.dataset.hashes ?? "{}");

/** The module as it now stands. @type {{ bytes: Uint8Array<ArrayBuffer>, module: WebAssembly.Module }} */
let current;
/** Where the parts so far have put their data. @type {Set<number>} */
const inMemory = new Set();
/** Parts are put in one lot at a time, and not before the core. */
let mayInstall = false;
/** Those that the game has asked for in this frame, and lacks. @type {Set<Part>} */
const wanted = new Set();

/** @type {(address: number) => Part[]} */
const missingFor = (address) => parts.filter((part) => part.addresses.includes(address) && part.state !== "in place");
const hasOpenedAnything = () => parts.some((part) => part.addresses.some((address) => missingFor(address).length === 0));

/**
 * @param {string} name Within the release's folder.
 * @param {string} integrity
 * @param {RequestCache[]} caching
 * @param {Part} [part]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export function downloadFile(name, integrity, caching, part) {
  return download(new URL(name, link.href), integrity, caching, (bytes) => {
    bar.value += bytes;
    if (part) part.received = (part.received ?? 0) + bytes;
  });
}

/** @param {Part} part */
async function downloadPart(part) {
  const name = `part-${part.names.join("_")}.wasm`;
  Object.assign(part, { state: "coming", received: 0 });
  try {
    // The browser's cache would keep it before it could be checked.
    part.file = await downloadFile(name, hashes[name], ["no-store", "no-store"], part);
    part.state = "arrived";
    void installArrived();
  } catch {
    part.state = "failed";
  }
}

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
function downloadCore() {
  // The first try takes up the page's preload. Any other replaces what that left in the browser's cache.
  return downloadFile(CORE, hashes[CORE], ["default", "reload"]).catch((cause) => {
    throw new Fault(cause instanceof Damaged ? say("damaged") : say("not_downloaded"), { cause });
  });
}

/**
 * Makes a new instance with more parts in it, and moves the game there.
 * @param {Uint8Array<ArrayBuffer>} whole
 * @param {Part[]} added
 */
async function install(whole, added) {
  const { bytes, data } = splice(whole, added.flatMap((part) => part.file ?? []), inMemory);
  const { module, instance } = await WebAssembly.instantiate(bytes, importObject);
  const exports = /** @type {GameExports} */ (instance.exports);
  // WebKit can settle a promise in the middle of a frame, whose stack would then be lost.
  while (isInCall()) await pause(0);
  if (current) {
    // Between frames the game's whole state is its memory.
    exports.memory.grow((wasm_memory.buffer.byteLength - exports.memory.buffer.byteLength) / PAGE_BYTES);
    new Uint8Array(exports.memory.buffer).set(new Uint8Array(wasm_memory.buffer));
  }
  const memory = new Uint8Array(exports.memory.buffer);
  for (const [address, run] of data) memory.set(run, address);
  [wasm_exports, wasm_memory, current] = [exports, exports.memory, { bytes, module }];
  for (const [address] of data) inMemory.add(address);
  for (const part of added) Object.assign(part, { state: "in place", file: undefined });
}

/** Each install compiles the module again, so there is none until a game or the hub has all that it needs. */
async function installArrived() {
  const lot = parts.filter((part) => part.state === "arrived");
  const isWhole = (/** @type {number} */ address) => missingFor(address).every((part) => lot.includes(part));
  if (!mayInstall || !lot.some((part) => part.addresses.some(isWhole))) return;
  mayInstall = false;
  try {
    await install(current.bytes, lot);
  } catch {
    for (const part of lot) Object.assign(part, { state: "failed", file: undefined });
  }
  mayInstall = true;
  void installArrived();
}

/**
 * Only a guess, to save a round trip: the game reads the route, and asks for whatever it lacks.
 * @returns {Part[]}
 */
function guessFromAddress() {
  const name = location.hash.match(/[\w-]+/)?.[0] ?? (document.documentElement.dataset.game || "hub");
  const mode = location.hash.match(/[?&]mode=([\w-]+)/)?.[1] ?? "classic";
  return parts.filter((part) => part.names.includes(name) || part.names.includes(`${name}-${mode}`));
}

/** Sets `wasm_exports` and `wasm_memory`. */
export async function loadWasm() {
  if (typeof WebAssembly === "undefined") throw new Fault(say("no_wasm"));
  const guessed = guessFromAddress();
  bar.max = guessed.reduce((sum, part) => sum + part.bytes, Number(link.dataset.bytes));
  const guesses = Promise.all(guessed.map(downloadPart));
  const core = await downloadCore();
  await Promise.race([guesses, pause(GRACE_MS)]);
  const arrived = guessed.filter((part) => part.state === "arrived");
  await install(core, arrived).catch((cause) => {
    throw new Fault(say("too_old_or_small"), { cause });
  });
  mayInstall = true;
  void installArrived();
}

/**
 * @param {number} address Of a deferred static.
 * @param {number} isAwaited If 0, a failure is not reported, and the next try comes only after a while.
 * @returns {boolean} Whether all that it leads to is in place. If not, it is on its way.
 */
export function hasPart(address, isAwaited) {
  const missing = missingFor(address);
  for (const part of missing) {
    if (isAwaited) wanted.add(part);
    else if (performance.now() < (part.failedAt ?? -Infinity) + RETRY_MS) continue;
    // The game cannot ask for a mode until it has the part that lists them.
    for (const needed of [part, ...guessFromAddress()]) if (!needed.state) void downloadPart(needed);
  }
  return missing.length === 0;
}

/** @returns {number} How much of the parts that the game is waiting for has come, from 0 to 1. */
export function downloadProgress() {
  const sum = (/** @type {(part: Part) => number} */ bytes) => [...wanted].reduce((total, part) => total + bytes(part), 0);
  return Math.min(1, sum((part) => part.received ?? 0) / (sum((part) => part.bytes) || 1));
}

/** Call it after each frame. A failure counts only while the part is wanted, and is then forgotten. */
export function reportFailedParts() {
  const failed = parts.filter((part) => part.state === "failed");
  if (failed.some((part) => wanted.has(part))) {
    pageEvents.push("download_failed");
    void checkStillPublished(hasOpenedAnything);
  }
  for (const part of failed) Object.assign(part, { state: undefined, failedAt: performance.now() });
  wanted.clear();
}

/** @returns {WebAssembly.Module} */
export function compiled() {
  return current.module;
}
