// Starts the game and runs its frames. gl.js serves only as the binding to WebGL: its loader
// cannot report a failure, and its listeners hear nothing but the canvas.

import { renewArtBudget } from "./art.js";
import { Fault, guarded, hasFailed, showFault } from "./fault.js";
import { imports } from "./imports.js";
import { listenForInput } from "./input.js";
import { loadWasm } from "./loader.js";
import { afterFrame } from "./mirror.js";
import { manageSound } from "./sound.js";
import { keepUpToDate, reloadIfOutdated } from "./updates.js";

/** Matches the canvas to its size on screen, which CSS, zoom and a change of monitor all alter. */
function fitCanvas() {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  if (canvas.width === width && canvas.height === height) return;
  Object.assign(canvas, { width, height });
  wasm_exports.resize(width, height);
}

const step = guarded(() => {
  fitCanvas();
  renewArtBudget();
  wasm_exports.frame();
  afterFrame();
});

function frame() {
  step();
  reloadIfOutdated();
  if (!hasFailed()) requestAnimationFrame(frame);
}

/** Browsers allow a download, a share or a copy only during the press that asks for it, so a button is answered there and then. */
function answerButtonsAtOnce() {
  addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && step());
  addEventListener("keydown", ({ target, repeat }) => {
    if (target instanceof HTMLButtonElement && !repeat) step();
  });
}

/** A page that is hidden or closing gets no more frames, so it is given one in which to pause and save. */
function pauseOnLeaving() {
  const leave = guarded(() => {
    wasm_exports.focus(false);
    step();
  });
  addEventListener("blur", guarded(() => wasm_exports.focus(false)));
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", leave);
}

function openWebGl() {
  // gl.js asks for the context again and is given this one. Edges are smoothed by the game.
  const context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  if (!context) {
    throw new Fault("This browser has no WebGL, which Sideshow draws with. Turning on hardware acceleration may help.");
  }
  canvas.addEventListener("webglcontextlost", () => showFault(new Fault("The browser took the graphics context away.")));
}

async function start() {
  if (typeof importObject === "undefined" || plugins.length === 0) {
    throw new Fault("Part of the game could not be downloaded.");
  }
  openWebGl();
  register_plugins(plugins);
  Object.assign(importObject.env, imports, { run_animation_loop: () => requestAnimationFrame(frame) });
  wasm_exports = await loadWasm(importObject);
  wasm_memory = wasm_exports.memory;
  if (hasFailed()) return;
  wasm_exports.main();
  listenForInput();
  answerButtonsAtOnce();
  manageSound();
  pauseOnLeaving();
  requestAnimationFrame(() => {
    document.getElementById("loader")?.remove();
    setTimeout(keepUpToDate, 1000);
  });
}

start().catch(showFault);
