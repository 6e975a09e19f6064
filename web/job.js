// Renders sounds in a worker, with a second instance of the game's own module. This file is both ends.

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

/** Jobs come in runs, so the worker waits this long for another before it ends and frees its memory. */
const LINGER_MS = 1500;

/** @type {Worker | undefined} */
let worker;
let [isBusy, isForbidden, ending] = [false, false, 0];

function endWorker() {
  worker?.terminate();
  [worker, isBusy] = [undefined, false];
}

/**
 * @param {Job} job Any job still running is abandoned, and never answered.
 * @returns {Promise<ArrayBuffer>}
 */
function runInWorker(job) {
  return new Promise((resolve, reject) => {
    clearTimeout(ending);
    if (isBusy) endWorker();
    worker ??= new Worker(import.meta.url, { type: "module" });
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      [isBusy, ending] = [false, setTimeout(endWorker, LINGER_MS)];
      resolve(data);
    };
    worker.postMessage(job);
    isBusy = true;
  });
}

/**
 * Where workers are forbidden or out of reach, a stall is better than no music.
 * @param {Job} job
 * @returns {Promise<ArrayBuffer>}
 */
export function runInBackground(job) {
  if (isForbidden) return run(job);
  return runInWorker(job).catch(() => {
    isForbidden = true;
    endWorker();
    return run(job);
  });
}

if (typeof document === "undefined") {
  addEventListener("message", ({ data }) => run(data).then((wav) => postMessage(wav, { transfer: [wav] }), reportError));
}
