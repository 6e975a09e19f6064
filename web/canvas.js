// The canvas: its WebGL context, and its size.

import { Fault } from "./fault.js";
import { pageEvents } from "./mirror.js";

const NEEDED_EXTENSIONS = ["ANGLE_instanced_arrays", "OES_vertex_array_object"];
const SETTINGS = ["glBindFramebuffer", "glViewport", "glScissor", "glUseProgram", "glUniform1i", "glFrontFace", "glClearColor", "glClearDepthf", "glDepthFunc", "glActiveTexture"];

/** Asking an element its size costs a layout, so that is done only after a change. */
let isStale = true;
let [deviceRatio, canvasRatio] = [0, 1];

export function openCanvas() {
  const context = webGlContext();
  if (!context) {
    throw new Fault(say("no_webgl"));
  }
  // The first to ask for an extension waits for the GPU to wake, which is best done during the download.
  const lacking = NEEDED_EXTENSIONS.find((name) => !context.getExtension(name));
  if (lacking) throw new Fault(say("webgl_lacks", { extension: lacking }));
  // The window hears first, and only the observer hears of a change made by CSS alone.
  for (const type of ["resize", "pageshow", "visibilitychange"]) addEventListener(type, () => (isStale = true));
  new ResizeObserver(() => (isStale = true)).observe(canvas);
}

/**
 * As it starts, gl.js asks for extensions that the game has no use for. Each makes the GPU's process wait, and for lack of
 * one it would stop the page with a dialog.
 * @param {() => void} start
 */
export function withOnlyNeededExtensions(start) {
  const context = /** @type {WebGLRenderingContext} */ (webGlContext());
  const { alert } = window;
  const getExtension = context.getExtension.bind(context);
  Object.assign(context, { getExtension: (/** @type {string} */ name) => (NEEDED_EXTENSIONS.includes(name) ? getExtension(name) : null) });
  window.alert = () => {};
  start();
  window.alert = alert;
  Reflect.deleteProperty(context, "getExtension");
}

/** Matches the canvas to its size on screen, which CSS, zoom and a change of monitor all alter. */
export function fitCanvas() {
  if (!isStale && deviceRatio === devicePixelRatio) return;
  [isStale, deviceRatio] = [false, devicePixelRatio];
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(1, Math.round(side * deviceRatio)));
  pageEvents.push("exposed");
  canvasRatio = width / Math.max(1, canvas.clientWidth);
  if (canvas.width === width && canvas.height === height) return;
  Object.assign(canvas, { width, height });
  wasm_exports.resize(width, height);
}

/** @returns {number} The canvas's pixels to the CSS pixel. */
export function pixelRatio() {
  return canvasRatio;
}

/**
 * miniquad sets all of these in every frame, and a call into WebGL costs far more than noticing that it would change nothing.
 * @param {Record<string, (...values: number[]) => unknown>} calls gl.js's imports, which are changed in place.
 */
export function skipRepeatedSettings(calls) {
  for (const name of SETTINGS) {
    const set = calls[name];
    let [lastA, lastB, lastC, lastD] = [NaN, NaN, NaN, NaN];
    calls[name] = (a, b, c, d) => {
      if (a === lastA && b === lastB && c === lastC && d === lastD) return;
      [lastA, lastB, lastC, lastD] = [a, b, c, d];
      set(a, b, c, d);
    };
  }
  // It also unbinds everything, only to bind it again in the next frame. The game has one texture unit.
  for (const name of ["glBindBuffer", "glBindTexture"]) {
    const [bind, bound] = [calls[name], new Map()];
    calls[name] = (target, id) => {
      if (id === 0 || bound.get(target) === id) return;
      bound.set(target, id);
      bind(target, id);
    };
  }
}
