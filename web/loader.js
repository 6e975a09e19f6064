// Downloads and instantiates the wasm, showing progress.

import { Fault } from "./fault.js";
import { keepCore } from "./parts.js";

/**
 * Reads the whole body, so the server's MIME type does not matter.
 * @param {HTMLLinkElement} link The preload, which knows the size: a compressed response does not.
 * @returns {Promise<ArrayBuffer>}
 */
async function download(link) {
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
  bar.max = Number(link.dataset.bytes);
  const response = await fetch(link.href);
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/**
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<GameExports>}
 */
export async function loadWasm(imports) {
  if (typeof WebAssembly === "undefined") throw new Fault("This browser has WebAssembly turned off.");
  const bytes = await download(/** @type {HTMLLinkElement} */ (document.getElementById("wasm"))).catch((cause) => {
    throw new Fault("The game could not be downloaded.", { cause });
  });
  const { instance } = await WebAssembly.instantiate(bytes, imports).catch((cause) => {
    throw new Fault("The game's file is damaged, or this browser is too old to run it.", { cause });
  });
  keepCore(bytes);
  return /** @type {GameExports} */ (/** @type {unknown} */ (instance.exports));
}
