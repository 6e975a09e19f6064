// Starts the game and runs its frames. gl.js serves only as the binding to WebGL: its loader
// cannot report a failure, and its listeners hear nothing but the canvas.

import { hirePainter } from "./art.js";
import { fitCanvas, openCanvas, skipRepeatedSettings, withOnlyNeededExtensions } from "./canvas.js";
import { guarded, hasFailed, showFault } from "./fault.js";
import { runFrames } from "./frames.js";
import { showPanels } from "./history.js";
import { imports } from "./imports.js";
import { listenForInput } from "./input.js";
import { fetchOpeningLanguage, useLanguage } from "./language.js";
import { loadWasm, reportFailedParts } from "./loader.js";
import { afterFrame } from "./mirror.js";
import { recover } from "./recovery.js";
import { manageSound, openSound } from "./sound.js";
import { state } from "./state.js";
import { keepUpToDate, reloadIfOutdated } from "./updates.js";

const step = guarded(() => {
  // The event comes later, and a frame drawn meanwhile might crash.
  if (gl.isContextLost()) return recover(true);
  fitCanvas();
  wasm_exports.frame();
  afterFrame();
  reportFailedParts();
  showPanels(state.panels);
});

function frame() {
  step();
  reloadIfOutdated();
  return !hasFailed();
}

/** Browsers allow a download, a share or a copy only during the press that asks for it, so a button is answered there and then. */
function answerButtonsAtOnce() {
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("button") && step());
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

async function start() {
  // Without gl.js or audio.js, inline/watch.js has the last word.
  if (typeof importObject === "undefined" || plugins.length === 0) return;
  dispatchEvent(new Event("sideshow-start"));
  hirePainter();
  register_plugins(plugins);
  skipRepeatedSettings(importObject.env);
  Object.assign(importObject.env, imports, { run_animation_loop: () => runFrames(frame) });
  const language = fetchOpeningLanguage();
  // Any fault from here on must be told in the player's language.
  await new Promise((resolve) => whenPageSpeaks(() => resolve(undefined)));
  // The GPU wakes during the download.
  await Promise.all([loadWasm(), language, Promise.resolve().then(openCanvas)]);
  if (hasFailed()) return;
  if (canvas.getContext("webgl")?.isContextLost()) return recover(false);
  // The game names any other language as it starts, if its pack has come.
  useLanguage("en");
  withOnlyNeededExtensions(() => wasm_exports.main());
  canvas.addEventListener("webglcontextlost", () => recover(true));
  listenForInput();
  answerButtonsAtOnce();
  manageSound();
  pauseOnLeaving();
  requestAnimationFrame(() => {
    document.getElementById("loader")?.remove();
    // The first picture needs no sound, and the page is now only waiting for its art.
    setTimeout(openSound);
    setTimeout(keepUpToDate, 1000);
  });
}

start().catch(showFault);
