// Fetches a language's pack for the game, and keeps the page in the language that the game speaks.

import { downloadFile } from "./loader.js";
import { keepLanguage } from "./updates.js";

/** Each pack that has been asked for, until the game has it or has heard that it failed. @type {Map<string, "coming" | "failed" | Uint8Array<ArrayBuffer>>} */
const packs = new Map();

/** @param {string} code */
async function fetchPack(code) {
  packs.set(code, "coming");
  const pageWords = new Promise((resolve) => fetchPageWords(code, () => resolve(undefined)));
  const pack = await downloadFile(`lang/${code}.txt`, packHashes[`${code}.txt`], ["default", "reload"]).catch(() => undefined);
  await pageWords;
  packs.set(code, pack ?? "failed");
}

/** The game must not start without it, or its first words would be English. */
export async function fetchOpeningLanguage() {
  if (openingLanguage !== "en") await fetchPack(openingLanguage);
}

/**
 * @param {string} code
 * @returns {"coming" | "failed" | Uint8Array<ArrayBuffer>} After a failure, asking again starts afresh.
 */
export function takePack(code) {
  const pack = packs.get(code) ?? "coming";
  if (!packs.has(code)) void fetchPack(code);
  else if (pack !== "coming") packs.delete(code);
  return pack;
}

/** @param {string} code */
export function useLanguage(code) {
  document.documentElement.lang = code;
  if (code !== "en") void keepLanguage(code);
}
