// Fetches a game's code and art when it is first wanted. scripts/pack/split.rs took them out of the
// module without renumbering anything, so putting them back gives a module that can carry on from
// the very same memory.

import { Fault, showFault } from "./fault.js";

const CODE_SECTION = 10;
const PAGE_BYTES = 65536;

class Reader {
  at = 0;

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @returns {number} */
  number() {
    let number = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      if (this.at >= this.bytes.length) throw new Error("It is cut short.");
      more = this.bytes[this.at] >= 0x80;
      number |= (this.bytes[this.at++] & 0x7f) << shift;
    }
    return number;
  }

  /** @returns {Uint8Array<ArrayBuffer>} The bytes that follow a length. */
  sized() {
    const length = this.number();
    if (this.at + length > this.bytes.length) throw new Error("It is cut short.");
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** @returns {[number, Uint8Array<ArrayBuffer>][]} A list of bytes, each with its place. */
  placed() {
    let place = 0;
    return Array.from({ length: this.number() }, () => [(place += this.number()), this.sized()]);
  }
}

/** @type {(number: number) => number[]} */
const written = (number) => (number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...written(number >> 7)]);

/** The module as it now stands. */
let whole = new Uint8Array();
/** Whether each part that has been asked for is in place. @type {Map<number, boolean>} */
const parts = new Map();
/** Parts are put in one at a time. */
let queue = Promise.resolve();
let hasShared = false;

/** @param {ArrayBuffer} bytes */
export function keepCore(bytes) {
  whole = new Uint8Array(bytes);
}

/**
 * @param {Map<number, Uint8Array>} bodies
 * @returns {Uint8Array<ArrayBuffer>} The module, with these functions in place of their stubs.
 */
function spliced(bodies) {
  const reader = Object.assign(new Reader(whole), { at: 8 });
  while (reader.number() !== CODE_SECTION) reader.sized();
  const [start, code] = [reader.at, new Reader(reader.sized())];
  const count = code.number();
  /** @type {ArrayLike<number>[]} */
  const pieces = [written(count)];
  for (let index = 0; index < count; index++) {
    const present = code.sized();
    const body = bodies.get(index) ?? present;
    pieces.push(written(body.length), body);
  }
  const size = () => pieces.reduce((sum, piece) => sum + piece.length, 0);
  pieces.unshift(whole.subarray(0, start), written(size()));
  pieces.push(whole.subarray(reader.at));
  const module = new Uint8Array(size());
  pieces.reduce((at, piece) => (module.set(piece, at), at + piece.length), 0);
  return module;
}

/**
 * @param {string | number} name
 * @returns {Promise<Reader>}
 */
async function download(name) {
  const response = await fetch(new URL(`part-${name}.wasm`, import.meta.url));
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return new Reader(new Uint8Array(await response.arrayBuffer()));
}

/** @param {Reader[]} files */
async function install(files) {
  whole = spliced(new Map(files.flatMap((file) => file.placed())));
  const { instance } = await WebAssembly.instantiate(whole, importObject);
  // Between frames the game's whole state is its memory.
  const exports = /** @type {GameExports} */ (/** @type {unknown} */ (instance.exports));
  exports.memory.grow((wasm_memory.buffer.byteLength - exports.memory.buffer.byteLength) / PAGE_BYTES);
  const memory = new Uint8Array(exports.memory.buffer);
  memory.set(new Uint8Array(wasm_memory.buffer));
  for (const [address, bytes] of files.flatMap((file) => file.placed())) memory.set(bytes, address);
  [wasm_exports, wasm_memory] = [exports, exports.memory];
}

/**
 * @param {number} address Of the static that leads to the part.
 * @returns {boolean} Whether it is in place. If not, it is on its way.
 */
export function hasPart(address) {
  if (!parts.has(address)) {
    const files = Promise.all((hasShared ? [address] : ["shared", address]).map(download));
    parts.set(address, false);
    hasShared = true;
    queue = Promise.all([files, queue]).then(async ([downloaded]) => {
      await install(downloaded);
      parts.set(address, true);
    });
    queue.catch((cause) => showFault(new Fault("That game could not be downloaded.", { cause })));
  }
  return parts.get(address) === true;
}
