// Has the game's SVG painted by a worker, and writes the pixels into its textures.

import { paint } from "./painter/svg.js";

/**
 * @typedef {object} Picture
 * @property {string} svg
 * @property {number} texture Its place in `GL.textures`.
 * @property {number[]} region Left, top, width and height in texels.
 * @property {number} margin Texels to leave clear on every side.
 */

/** A worker that has not answered its first lot by then may never have arrived. */
const PATIENCE_MS = 10_000;

/** @type {Picture[]} */
let asked = [];
/** The worker has one lot at a time, so that it is never far behind with sizes no longer wanted. @type {Picture[]} */
let atWorker = [];
/** @type {[Picture, { texels: Uint8Array, patches: number[] }][]} */
const painted = [];
/** For each texture, the patches that the game has yet to take, by their picture's corner. @type {WeakMap<WebGLTexture, Map<string, number[]>>} */
const written = new WeakMap();
/** To be called when the worker has finished its lot. @type {(() => void)[]} */
const afterLot = [];
/** @type {Worker | undefined} */
let worker;
/** @type {number | undefined} */
let patience;

/** @type {(picture: Picture) => boolean} */
const isWanted = ({ texture }) => Boolean(GL.textures[texture]);

/** @type {(place: number) => WebGLTexture} Only for one that is still wanted. */
const textureAt = (place) => /** @type {WebGLTexture} */ (GL.textures[place]);

/** Where workers are forbidden, do not arrive, or have no canvas that they can read, the page paints a little in each frame. */
function doWithoutWorker() {
  worker?.terminate();
  [worker, asked, atWorker] = [undefined, [...atWorker, ...asked], []];
  afterLot.splice(0).forEach((resolve) => resolve());
}

/** Call it early, so that the worker loads while the game does. */
export function hirePainter() {
  try {
    worker = new Worker(new URL("painter/worker.js", import.meta.url), { type: "module" });
  } catch {
    return doWithoutWorker();
  }
  worker.onerror = (event) => {
    event.preventDefault();
    doWithoutWorker();
  };
  worker.onmessage = ({ data }) => {
    clearTimeout(patience);
    atWorker.splice(0).forEach((picture, index) => painted.push([picture, data[index]]));
    afterLot.splice(0).forEach((resolve) => resolve());
    sendToWorker();
  };
}

/** @returns {Promise<void>} Settles once the pictures now with the worker are back. */
export function whenPainted() {
  return new Promise((resolve) => (atWorker.length > 0 ? afterLot.push(resolve) : resolve()));
}

function sendToWorker() {
  if (!worker || atWorker.length > 0 || asked.length === 0) return;
  atWorker = asked.splice(0).filter(isWanted);
  if (atWorker.length === 0) return;
  worker.postMessage(atWorker);
  patience ??= setTimeout(doWithoutWorker, PATIENCE_MS);
}

/** @param {Picture} picture */
export function askForArt(picture) {
  asked.push(picture);
}

/**
 * @param {Pick<Picture, "texture" | "region">} place
 * @param {Uint8Array | TexImageSource} image Bytes are already premultiplied.
 */
export function writeImage({ texture, region: [x, y, width, height] }, image) {
  // miniquad remembers which texture is bound, so leave things as they were.
  const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.bindTexture(gl.TEXTURE_2D, GL.textures[texture]);
  if (image instanceof Uint8Array) {
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, image);
  } else {
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }
  gl.bindTexture(gl.TEXTURE_2D, bound);
}

/**
 * @param {Picture} picture
 * @param {Uint8Array | TexImageSource} image
 * @param {number[]} patches
 */
function writePicture(picture, image, patches) {
  writeImage(picture, image);
  const texture = textureAt(picture.texture);
  written.set(texture, (written.get(texture) ?? new Map()).set(`${picture.region[0]},${picture.region[1]}`, patches));
}

/** @type {(texture: number, x: number, y: number) => Uint8Array<ArrayBuffer> | undefined} Nothing, until the picture there is written. */
export function takePatches(texture, x, y) {
  const pictures = written.get(textureAt(texture));
  const patches = pictures?.get(`${x},${y}`);
  pictures?.delete(`${x},${y}`);
  return patches && new Uint8Array(patches);
}

/**
 * Writes what has been painted, and drops what belongs to a texture that has since gone.
 * @param {number} milliseconds Once it has taken this long, the rest waits for the next frame.
 * @returns {boolean} Whether nothing is left.
 */
export function writeArt(milliseconds) {
  if (asked.length + painted.length === 0) return atWorker.length === 0;
  sendToWorker();
  const deadline = performance.now() + milliseconds;
  while (painted.length > 0 && performance.now() < deadline) {
    const [[picture, { texels, patches }]] = painted.splice(0, 1);
    if (isWanted(picture)) writePicture(picture, texels, patches);
  }
  while (!worker && asked.length > 0 && performance.now() < deadline) {
    const [picture] = asked.splice(0, 1);
    if (isWanted(picture)) writePicture(picture, paint(picture).canvas, []);
  }
  return asked.length + atWorker.length + painted.length === 0;
}
