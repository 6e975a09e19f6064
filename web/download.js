// Gets one file over a network that may fail, hang, or answer with something else.

import { joined } from "./splice.js";

/** A try is given up when nothing at all has arrived for this long. A slow link is never cut off. */
const STALL_MS = 8000;
/** Each has already cost the player a wait, so fewer are borne than of other failures. */
const MOST_STALLS = 2;
/** Before each try after the first. */
const WAITS_MS = [500, 1500, 3000];

/** What arrived is not the release's file. */
export class Damaged extends Error {}

/** Each try that is under way, and the timer that will end it. @type {Map<AbortController, number>} */
const tries = new Map();

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {AbortController} attempt */
function waitAfresh(attempt) {
  clearTimeout(tries.get(attempt));
  const timer = setTimeout(() => attempt.abort(), STALL_MS);
  tries.set(attempt, timer);
}

/** A narrow link may serve files in turn, so bytes for any are a sign of life for all. */
function noteProgress() {
  for (const attempt of tries.keys()) waitAfresh(attempt);
}

/**
 * Reads the whole body, so the server's MIME type does not matter.
 * @param {URL} address
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function receive(address, cache, onBytes) {
  const attempt = new AbortController();
  waitAfresh(attempt);
  try {
    const response = await fetch(address, { cache, signal: attempt.signal });
    if (!response.ok || !response.body) throw new Error(say("server_answered", { status: response.status }));
    waitAfresh(attempt);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      onBytes(read.value.length);
      noteProgress();
    }
    return joined(chunks);
  } finally {
    clearTimeout(tries.get(attempt));
    tries.delete(attempt);
  }
}

/**
 * `integrity` on the download itself would hide its progress.
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {string} integrity
 * @returns {Promise<boolean>}
 */
async function isWhole(file, integrity) {
  if (crypto.subtle) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", file));
    return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
  }
  // Plain HTTP has only this way to hash, which is much slower.
  const address = URL.createObjectURL(new Blob([file]));
  try {
    return (await fetch(address, { integrity })).ok;
  } catch {
    return false;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * @param {URL} address
 * @param {string} integrity
 * @param {RequestCache[]} caching For the first try, and for the others.
 * @param {(bytes: number) => void} onBytes The bytes of a try that fails are taken back.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(address, integrity, [firstCache, laterCache], onBytes) {
  let stalls = 0;
  for (let failures = 0; ; failures++) {
    let received = 0;
    try {
      const file = await receive(address, failures === 0 ? firstCache : laterCache, (bytes) => {
        received += bytes;
        onBytes(bytes);
      });
      if (!(await isWhole(file, integrity))) throw new Damaged(say("wrong_file"));
      return file;
    } catch (error) {
      onBytes(-received);
      if (error instanceof DOMException && error.name === "AbortError") stalls++;
      if (failures === WAITS_MS.length || stalls === MOST_STALLS) throw error;
      await pause(WAITS_MS[failures]);
    }
  }
}
