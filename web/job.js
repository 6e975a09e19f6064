// Renders a tune in a worker, with a second instance of the game's own module. This file is both ends.

/**
 * @typedef {object} Job
 * @property {WebAssembly.Module} module
 * @property {number} make The Rust function to call.
 * @property {Uint8Array} order What to give it.
 */

/**
 * @param {Job} job
 * @returns {Promise<ArrayBuffer>} A WAV file.
 */
async function run({ module, make, order }) {
  /** @type {Record<string, (into: number) => void>} */
  const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]));
  env.take_answer = (into) => new Uint8Array(game.memory.buffer).set(order, into);
  const game = /** @type {GameExports} */ ((await WebAssembly.instantiate(module, { env })).exports);
  const lent = game.run_job(make, order.length);
  const [start, length] = new Uint32Array(game.memory.buffer, lent, 2);
  return game.memory.buffer.slice(start, start + length);
}

/**
 * @param {Job} job
 * @param {AbortSignal} signal Once it is aborted, there may never be an answer.
 * @returns {Promise<ArrayBuffer>}
 */
export function runInBackground(job, signal) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(import.meta.url, { type: "module" });
    signal.addEventListener("abort", () => worker.terminate());
    worker.addEventListener("error", reject);
    worker.addEventListener("message", ({ data }) => resolve(data));
    worker.postMessage(job);
    // Where workers are forbidden or out of reach, one stall is better than no music.
  }).catch(() => run(job));
}

if (typeof document === "undefined") {
  addEventListener("message", ({ data }) => {
    run(data)
      .then((wav) => postMessage(wav, { transfer: [wav] }), reportError)
      .finally(() => close());
  });
}
