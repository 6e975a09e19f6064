// The outlines of SVG shapes, and the boxes around them, which a canvas cannot tell.

/** @typedef {[x: number, y: number]} Point */

/** How many numbers each command of a path takes. @type {Record<string, number>} */
const NUMBERS_TAKEN = { M: 2, L: 2, H: 1, V: 1, Q: 4, T: 2, C: 6, S: 4, A: 7, Z: 0 };
/** Where along a curve to look for its extremes. A box only places a gradient, so near is enough. */
const SHARES = Array.from({ length: 32 }, (_, step) => (step + 1) / 32);

/** @type {(text?: string) => number[]} */
export const numbersIn = (text = "") => (text.match(/-?(\d*\.)?\d+/g) ?? []).map(Number);

/**
 * It starts where SVG's own does, so that dashes fall in the same places.
 * @param {import("./svg.js").Element} shape
 * @returns {string} Path data.
 */
export function outlineOf({ tag, attributes }) {
  // A line of no length is a dot in SVG, but nothing on a canvas.
  if (tag === "path") return attributes.d.replace(/[hv]0(?![.\d])/g, "$&.001");
  const { x = 0, y = 0, width = 0, height = 0, cx = 0, cy = 0, r = 0, rx = r, ry = rx } = attributes;
  if (tag !== "rect") {
    const arc = `a${rx} ${ry} 0 0 1`;
    return `M${+cx + +rx} ${cy}${arc} ${-rx} ${ry}${arc} ${-rx} ${-ry}${arc} ${rx} ${-ry}${arc} ${rx} ${ry}z`;
  }
  const [a, b] = [Math.min(+rx, +width / 2), Math.min(+ry, +height / 2)];
  const [across, down] = [+width - 2 * a, +height - 2 * b];
  /** @type {(right: number, below: number) => string} */
  const corner = (right, below) => (a > 0 ? `a${a} ${b} 0 0 1 ${right} ${below}` : "");
  return `M${+x + a} ${y}h${across}${corner(a, b)}v${down}${corner(-a, b)}h${-across}${corner(-a, -b)}v${-down}${corner(a, -b)}z`;
}

/** @type {(controls: Point[], share: number) => Point} */
function alongCurve(controls, share) {
  if (controls.length === 1) return controls[0];
  /** @type {(to: Point, index: number) => Point} */
  const between = ([x, y], index) => [controls[index][0] * (1 - share) + x * share, controls[index][1] * (1 - share) + y * share];
  return alongCurve(controls.slice(1).map(between), share);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number[]} numbers Those of an arc command.
 * @returns {Point[]}
 */
function alongArc(from, to, [rx, ry, degrees, isLarge, isClockwise]) {
  // Seen through this, the ellipse is a circle.
  const stretch = new DOMMatrix().rotate(degrees).scale(rx, ry);
  const half = stretch.inverse().transformPoint({ x: (to[0] - from[0]) / 2, y: (to[1] - from[1]) / 2 });
  const [chord, heading] = [Math.hypot(half.x, half.y), Math.atan2(half.y, half.x)];
  const [radius, least] = [Math.max(1, chord), Math.asin(Math.min(1, chord))];
  const turn = 2 * (isLarge ? Math.PI - least : least);
  return SHARES.map((share) => {
    // The chord to a point on a circle turns half as fast as the path does.
    const length = 2 * radius * Math.sin((share * turn) / 2);
    const angle = heading + ((isClockwise ? 1 : -1) * (share - 1) * turn) / 2;
    const { x, y } = stretch.transformPoint({ x: length * Math.cos(angle), y: length * Math.sin(angle) });
    return [from[0] + x, from[1] + y];
  });
}

/**
 * @param {string} outline Path data.
 * @returns {Generator<[string, number[]]>} Each command, with those that are left unwritten put back.
 */
function* commandsIn(outline) {
  for (const [, letter, text] of outline.matchAll(/([a-z])([^a-z]*)/gi)) {
    const [numbers, count] = [numbersIn(text), NUMBERS_TAKEN[letter.toUpperCase()]];
    yield [letter, numbers.splice(0, count)];
    while (count > 0 && numbers.length > 0) yield [{ M: "L", m: "l" }[letter] ?? letter, numbers.splice(0, count)];
  }
}

/**
 * @param {string} outline Path data.
 * @returns {number[]} Left, top, width and height.
 */
export function boxAround(outline) {
  /** @type {Point[]} */
  let [at, start, lastControl] = [[0, 0], [0, 0], [0, 0]];
  /** @type {Point[]} */
  const passed = [];
  for (const [letter, numbers] of commandsIn(outline)) {
    const command = letter.toUpperCase();
    const [x, y] = letter === command ? [0, 0] : at;
    /** @type {(index: number) => Point} */
    const point = (index) => [x + numbers[index], y + numbers[index + 1]];
    /** @type {Point[]} */
    const controls = [at];
    if ("ST".includes(command)) controls.push([2 * at[0] - lastControl[0], 2 * at[1] - lastControl[1]]);
    if (command === "H") controls.push([x + numbers[0], at[1]]);
    else if (command === "V") controls.push([at[0], y + numbers[0]]);
    else if (command === "A") controls.push(point(5));
    else if (command === "Z") controls.push(start);
    else for (let index = 0; index < numbers.length; index += 2) controls.push(point(index));

    const [to, isCurve] = [controls[controls.length - 1], controls.length > 2];
    if (command === "M") start = to;
    else if (command === "A") passed.push(at, ...alongArc(at, to, numbers));
    else passed.push(at, ...(isCurve ? SHARES.map((share) => alongCurve(controls, share)) : [to]));
    [at, lastControl] = [to, isCurve ? controls[controls.length - 2] : to];
  }
  const [xs, ys] = [0, 1].map((axis) => passed.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}
