// Downloads and instantiates the wasm: at first its core and the parts that the address needs,
// showing progress, and later any other part when the game asks for it.

import { Fault, showFault } from "./fault.js";
import { splice } from "./splice.js";

/**
 * One file, as scripts/pack/split.rs lists it.
 * @typedef {object} Part
 * @property {string[]} names Of the hub and the games that need it.
 * @property {number[]} addresses Of the static that leads to each of those.
 * @property {number} bytes
 * @property {Promise<Uint8Array<ArrayBuffer>>} [coming]
 * @property {boolean} [isInPlace]
 * @property {unknown[]} [failures]
 */

const PAGE_BYTES = 65536;
const TRIES = 2;

/** The preload knows the sizes, which a compressed response does not. */
const link = /** @type {HTMLLinkElement} */ (document.getElementById("wasm"));
const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
/** @type {Part[]} */
const parts = JSON.parse(link.dataset.parts ?? "[]");

/** The module as it now stands. @type {{ bytes: Uint8Array<ArrayBuffer>, module: WebAssembly.Module }} */
let current;
/** Parts are put in one lot at a time. */
let queue = Promise.resolve();

/**
 * Reads the whole body, so the server's MIME type does not matter.
 * @param {string | URL} address
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

/** @type {(part: Part) => Promise<Uint8Array<ArrayBuffer>>} */
function downloadPart(part) {
  part.coming = download(new URL(`part-${part.names.join("_")}.wasm`, link.href));
  // It may fail before its turn in the queue, where that is dealt with.
  part.coming.catch(() => {});
  return part.coming;
}

/**
 * Makes a new instance with more parts in it, and moves the game there.
 * @param {Uint8Array<ArrayBuffer>} whole
 * @param {Part[]} added
 * @param {Uint8Array<ArrayBuffer>[]} files
 */
async function install(whole, added, files) {
  const { bytes, data } = splice(whole, files);
  const { module, instance } = await WebAssembly.instantiate(bytes, importObject);
  const exports = /** @type {GameExports} */ (instance.exports);
  if (current) {
    // Between frames the game's whole state is its memory.
    exports.memory.grow((wasm_memory.buffer.byteLength - exports.memory.buffer.byteLength) / PAGE_BYTES);
    new Uint8Array(exports.memory.buffer).set(new Uint8Array(wasm_memory.buffer));
  }
  const memory = new Uint8Array(exports.memory.buffer);
  for (const [address, run] of data) memory.set(run, address);
  [wasm_exports, wasm_memory, current] = [exports, exports.memory, { bytes, module }];
  for (const part of added) Object.assign(part, { isInPlace: true, coming: undefined });
}

/** Sets `wasm_exports` and `wasm_memory`. */
export async function loadWasm() {
  if (typeof WebAssembly === "undefined") throw new Fault("This browser has WebAssembly turned off.");
  // Only a guess, to save a round trip: the game reads the route, and asks for whatever it lacks.
  const name = location.hash.match(/[\w-]+/)?.[0] ?? "hub";
  const first = parts.filter((part) => part.names.includes(name));
  bar.max = first.reduce((sum, part) => sum + part.bytes, Number(link.dataset.bytes));
  const [core, ...files] = await Promise.all([download(link.href), ...first.map(downloadPart)]).catch((cause) => {
    throw new Fault("The game could not be downloaded.", { cause });
  });
  await install(core, first, files).catch((cause) => {
    throw new Fault("The game's file is damaged, or this browser is too old to run it.", { cause });
  });
}

/** All that are on their way go in together, since each install compiles the module again. */
async function installComing() {
  const lot = parts.filter((part) => part.coming);
  try {
    if (lot.length > 0) await install(current.bytes, lot, await Promise.all(lot.flatMap((part) => part.coming ?? [])));
  } catch (cause) {
    for (const part of lot) Object.assign(part, { coming: undefined, failures: [cause, ...(part.failures ?? [])] });
  }
}

/**
 * @param {number} address Of a deferred static.
 * @returns {boolean} Whether all that it leads to is in place. If not, it is on its way.
 */
export function hasPart(address) {
  const missing = parts.filter((part) => part.addresses.includes(address) && !part.isInPlace);
  for (const part of missing.filter((part) => !part.coming)) {
    // A failure counts only while the part is wanted: the player may have gone back to another game.
    if (part.failures?.length === TRIES) {
      showFault(new Fault("That part of the fair could not be downloaded.", { cause: part.failures[0] }));
    } else {
      downloadPart(part);
      queue = queue.then(installComing);
    }
  }
  return missing.length === 0;
}

/** @returns {WebAssembly.Module} */
export function compiled() {
  return current.module;
}
