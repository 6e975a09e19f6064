// Rasterises SVG into the game's textures with the browser's own renderer.

/**
 * Each picture is decoded once, and can then be drawn sharply at any size.
 * @type {Map<string, { image: HTMLImageElement, ready: boolean }>}
 */
const pictures = new Map();
/** Rasterising stops for the frame once it has taken this long, and the rest waits for the next. */
const BUDGET_MS = 5;
let spent = 0;
const scratch = document.createElement("canvas");

/**
 * @param {string} svg
 * @returns {HTMLImageElement | undefined} Nothing while it is still being decoded.
 */
function decoded(svg) {
  const known = pictures.get(svg);
  if (known) return known.ready ? known.image : undefined;
  const picture = { image: new Image(), ready: false };
  picture.image.addEventListener("load", () => (picture.ready = true));
  // Some browsers cannot draw an SVG that has no size of its own.
  const sized = svg.replace(/viewBox="\S+ \S+ (\d+) (\d+)"/, '$& width="$1" height="$2" preserveAspectRatio="none"');
  picture.image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  pictures.set(svg, picture);
  return undefined;
}

/**
 * @param {WebGLTexture} texture
 * @param {Uint32Array} region Left, top, width and height in texels.
 * @param {number} margin Texels to leave clear on every side.
 * @param {string} svg
 * @returns {boolean} Whether it was written.
 */
export function writeSvg(texture, [x, y, width, height], margin, svg) {
  const image = decoded(svg);
  if (!image || spent > BUDGET_MS) return false;
  const start = performance.now();
  Object.assign(scratch, { width, height });
  // Kept in main memory, since its only use is to be read back.
  const pen = scratch.getContext("2d", { willReadFrequently: true });
  pen?.drawImage(image, margin, margin, width - 2 * margin, height - 2 * margin);

  // miniquad remembers which texture is bound, so leave things as they were.
  const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, scratch);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.bindTexture(gl.TEXTURE_2D, bound);
  spent += performance.now() - start;
  return true;
}

export function renewArtBudget() {
  spent = 0;
}
