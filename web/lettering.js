// Measures and draws text that the game's typefaces lack. The browser finds the fonts, joins letters and orders them.

import { writeImage } from "./art.js";

/**
 * `Lettering` in src/platform/mod.rs, with its place in a texture.
 * @typedef {object} Lettering
 * @property {string} text
 * @property {number} layer
 * @property {number} pixels
 * @property {number} outline
 * @property {number[]} pen
 * @property {number} texture
 * @property {number[]} region
 */

const OUTLINE = 0;
const COLORS = 1;
/** Text is set at this size and then scaled, so that its width is in proportion at every size. */
const EM = 64;
/** Text whose first letter is of a right-to-left script. */
const RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @type {CanvasRenderingContext2D[]} */
const sheets = [];

/**
 * One of a few canvases, cleared and ready for this text.
 * @param {number} index
 * @param {string} text
 * @param {number[]} size
 */
function sheetFor(index, text, [width, height]) {
  // The hint keeps it off the GPU. Nothing is read back, since some browsers answer that with noise.
  sheets[index] ??= /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  // The language chooses among the forms of a Chinese character.
  Object.assign(sheets[index].canvas, { lang: document.documentElement.lang, width, height });
  const direction = RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
  return Object.assign(sheets[index], { font: `bold ${EM}px ${say("device_fonts")}`, textAlign: "left", direction });
}

/** @type {(text: string) => number} In ems. */
export const measureLettering = (text) => sheetFor(0, text, [1, 1]).measureText(text).width / EM;

/**
 * @param {number} index
 * @param {Lettering} lettering
 * @param {string} color Emoji keep their own.
 */
function drawn(index, { text, pixels, outline, pen, region }, color) {
  const sheet = sheetFor(index, text, region.slice(2));
  const scale = pixels / EM;
  sheet.setTransform(scale, 0, 0, scale, pen[0], pen[1]);
  Object.assign(sheet, { fillStyle: color, lineJoin: "round", lineWidth: (2 * outline) / scale });
  if (outline > 0) sheet.strokeText(text, 0, 0);
  sheet.fillText(text, 0, 0);
  sheet.resetTransform();
  return sheet;
}

/**
 * Covers a whole sheet with a colour.
 * @param {CanvasRenderingContext2D} sheet
 * @param {GlobalCompositeOperation} operation
 * @param {string} color
 */
function flooded(sheet, operation, color) {
  Object.assign(sheet, { globalCompositeOperation: operation, fillStyle: color });
  sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);
  return sheet;
}

/** @param {Lettering} lettering */
function layerOf(lettering) {
  if (lettering.layer === COLORS) return drawn(0, lettering, "#000");
  if (lettering.layer === OUTLINE) return flooded(drawn(0, lettering, "#fff"), "source-in", "#fff");
  // Emoji are the same in white text as in black, so the difference is the letters alone.
  const [white, black] = ["#fff", "#000"].map((color, index) => flooded(drawn(index, lettering, color), "destination-over", "#000"));
  white.globalCompositeOperation = "difference";
  white.drawImage(black.canvas, 0, 0);
  return white;
}

/** @type {(lettering: Lettering) => void} */
export const writeLettering = (lettering) => writeImage(lettering, layerOf(lettering).canvas);
