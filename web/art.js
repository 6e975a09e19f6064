// Rasterises SVG into the game's textures with the browser's own renderer.
//
// Pictures are decoded together, as sheets. Each SVG image is a whole document, which takes
// milliseconds to make and, in Chromium, slows every task for as long as it lives.

/**
 * @typedef {object} Picture
 * @property {string} svg
 * @property {number} texture Its place in `GL.textures`.
 * @property {number[]} region Left, top, width and height in texels.
 * @property {number} margin Texels to leave clear on every side.
 *
 * @typedef {Picture & { sheet: { image: HTMLImageElement, isReady: boolean }, top: number }} Placed
 */

/** A sheet is a column of pictures. Some browsers rasterise it whole, so it must not be vast. */
const SHEET_HEIGHT = 4096;
/** About as much SVG as a browser decodes in a millisecond. */
const LETTERS_PER_MS = 1500;

/** Those yet to be put on a sheet. @type {Picture[]} */
let asked = [];
/** @type {Placed[]} */
let waiting = [];
const scratch = document.createElement("canvas");

/** @param {Picture} picture */
export function askForArt(picture) {
  asked.push(picture);
}

/**
 * @param {Picture} picture
 * @param {number} top
 * @returns {string} Its SVG, placed on a sheet, with ids that no neighbour has.
 */
function nested({ svg, region: [, , width, height], margin }, top) {
  const place = `x="${margin}" y="${top + margin}" width="${width - 2 * margin}" height="${height - 2 * margin}"`;
  return svg.replace("<svg", `<svg ${place} preserveAspectRatio="none"`).replace(/ id="|href="#|url\(#/g, `$&y${top}-`);
}

/** @param {number} letters How much of what has been asked for to set the browser decoding. */
function decode(letters) {
  while (asked.length > 0 && letters > 0) {
    const sheet = { image: new Image(), isReady: false };
    let [contents, width, height] = ["", 0, 0];
    while (asked.length > 0 && letters > 0 && (height === 0 || height + asked[0].region[3] <= SHEET_HEIGHT)) {
      const [picture] = asked.splice(0, 1);
      waiting.push({ ...picture, sheet, top: height });
      contents += nested(picture, height);
      letters -= picture.svg.length;
      [width, height] = [Math.max(width, picture.region[2]), height + picture.region[3]];
    }
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${contents}</svg>`;
    sheet.image.addEventListener("load", () => (sheet.isReady = true));
    sheet.image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }
}

/** @param {Placed} picture */
function write({ texture, region: [x, y, width, height], sheet, top }) {
  Object.assign(scratch, { width, height });
  // Kept in main memory, since its only use is to be read back.
  scratch.getContext("2d", { willReadFrequently: true })?.drawImage(sheet.image, 0, -top);

  // miniquad remembers which texture is bound, so leave things as they were.
  const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.bindTexture(gl.TEXTURE_2D, GL.textures[texture]);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, scratch);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.bindTexture(gl.TEXTURE_2D, bound);
}

/**
 * Writes what has been decoded, and drops what belongs to a texture that has since gone.
 * @param {number} milliseconds Once it has taken this long, the rest waits for the next frame.
 * @returns {boolean} Whether nothing is left.
 */
export function writeArt(milliseconds) {
  if (asked.length > 0) asked = asked.filter((picture) => GL.textures[picture.texture]);
  decode(milliseconds * LETTERS_PER_MS);
  if (waiting.length === 0) return true;
  const deadline = performance.now() + milliseconds;
  waiting = waiting.filter((picture) => {
    if (!GL.textures[picture.texture]) return false;
    const isDue = picture.sheet.isReady && performance.now() < deadline;
    if (isDue) write(picture);
    return !isDue;
  });
  return asked.length + waiting.length === 0;
}
