// Puts parts back into the module. tools/pack took them out without renumbering anything,
// so the result can carry on from the very same memory.

const CODE_SECTION = 10;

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

/** @type {(pieces: ArrayLike<number>[]) => number} */
const lengthOf = (pieces) => pieces.reduce((sum, piece) => sum + piece.length, 0);

/**
 * A `Blob` would do this too, but only by way of the browser's own process.
 * @param {ArrayLike<number>[]} pieces
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function joined(pieces) {
  const whole = new Uint8Array(lengthOf(pieces));
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}

/**
 * @param {Uint8Array<ArrayBuffer>} whole
 * @param {Map<number, Uint8Array>} bodies
 * @returns {Uint8Array<ArrayBuffer>} The module, with these functions in place of their stubs.
 */
function withBodies(whole, bodies) {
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
  return joined([whole.subarray(0, start), written(lengthOf(pieces)), ...pieces, whole.subarray(reader.at)]);
}

/**
 * @param {Uint8Array<ArrayBuffer>} whole The module as it stands.
 * @param {Uint8Array<ArrayBuffer>[]} files
 * @param {Set<number>} inMemory The addresses of the runs of data that earlier parts have brought.
 * @returns {{ bytes: Uint8Array<ArrayBuffer>, data: [number, Uint8Array][] }} The module with their
 *   functions in it, and their new data, each run with its address.
 */
export function splice(whole, files, inMemory) {
  const readers = files.map((file) => new Reader(file));
  const bytes = withBodies(whole, new Map(readers.flatMap((reader) => reader.placed())));
  // Several parts may have a copy of one run, and a second copy would reset its variables.
  return { bytes, data: readers.flatMap((reader) => reader.placed()).filter(([address]) => !inMemory.has(address)) };
}
