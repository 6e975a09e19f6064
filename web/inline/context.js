// Making a WebGL context can take as long as downloading the scripts, so it is done meanwhile.

/* exported webGlContext */

/** @returns {WebGLRenderingContext | null} The same one at every call. gl.js asks for it too. */
function webGlContext() {
  // Edges are smoothed by the game.
  return /** @type {HTMLCanvasElement} */ (document.getElementById("glcanvas")).getContext("webgl", { alpha: false, antialias: false });
}

setTimeout(webGlContext);
