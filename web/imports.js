// The functions that src/platform/web.rs imports.

import { askForArt, takePatches, writeArt } from "./art.js";
import { pixelRatio } from "./canvas.js";
import { characterStarts } from "./characters.js";
import { runErrand } from "./errands.js";
import { showFault } from "./fault.js";
import { takeFile } from "./files.js";
import { readPads } from "./gamepad.js";
import { showRoute } from "./history.js";
import { takePack, useLanguage } from "./language.js";
import { measureLettering, writeLettering } from "./lettering.js";
import { compiled, downloadProgress, hasPart } from "./loader.js";
import { pageEvents, showMirror } from "./mirror.js";
import { canShareFiles, keepPicture } from "./picture.js";
import { isRecovering } from "./recovery.js";
import { addSound, glideVolume, isJobDone, startJob, stopSound } from "./sound.js";
import { stampOf } from "./storage.js";
import { showState } from "./state.js";
import { playSound, soundLatency, stopPlayback, timeNextSound, timeOfEvent } from "./timing.js";
import { holdTone } from "./tone.js";

const MISSING = -1;
const UNAVAILABLE = -2;

const encoder = new TextEncoder();
/** A name may begin with U+FEFF, which must not be dropped. */
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
let pendingAnswer = new Uint8Array();

/**
 * @param {number} lent The address of a pointer and a length.
 * @returns {Uint8Array<ArrayBuffer>}
 */
function bytes(lent) {
  const [start, length] = new Uint32Array(wasm_memory.buffer, lent, 2);
  return new Uint8Array(wasm_memory.buffer, start, length);
}

/** @type {(lent: number) => string} */
const text = (lent) => decoder.decode(bytes(lent));

/**
 * Holds a reply until the game has made room for it.
 * @param {string | Uint8Array<ArrayBuffer> | null | undefined} reply
 * @returns {number} Its length in bytes.
 */
function answer(reply) {
  if (reply === null || reply === undefined) return MISSING;
  pendingAnswer = typeof reply === "string" ? encoder.encode(reply) : reply;
  return pendingAnswer.length;
}

/**
 * Storage throws where the browser forbids it.
 * @template Result
 * @param {() => Result} action
 * @param {Result} otherwise
 * @returns {Result}
 */
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** @type {Record<string, (...values: number[]) => unknown>} */
export const imports = {
  take_answer: (into) => new Uint8Array(wasm_memory.buffer).set(pendingAnswer, into >>> 0),

  page_has_part: hasPart,
  page_download_progress: downloadProgress,
  page_is_audible: () => audio_context?.state === "running",
  page_clock: () => performance.now() / 1000,
  page_event_time: timeOfEvent,
  page_date: () => Date.now() / 1000,
  page_utc_offset: (seconds) => -60 * new Date(seconds * 1000).getTimezoneOffset(),
  page_pixel_ratio: pixelRatio,
  page_route: () => answer(location.hash),
  page_system: () =>
    answer(
      JSON.stringify({
        address: document.querySelector("link[rel=canonical]")?.getAttribute("href") ?? location.origin + location.pathname,
        can_fill_screen: document.fullscreenEnabled === true,
        can_share_files: canShareFiles(),
        is_recovering: isRecovering,
        language: browserLanguage(),
        only_game: document.documentElement.dataset.game || undefined,
        reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
        touch_screen: matchMedia("(pointer: coarse)").matches,
      }),
    ),
  page_events: () => (pageEvents.length > 0 ? answer(JSON.stringify(pageEvents.splice(0))) : MISSING),
  page_file: () => answer(takeFile()),
  page_pads: () => answer(JSON.stringify(readPads())),
  page_show_route: (route, replace) => showRoute(text(route), replace !== 0),
  page_show_state: (json) => showState(JSON.parse(text(json))),
  page_show_mirror: (json) => showMirror(JSON.parse(text(json))),
  page_run_errand: (json) => runErrand(JSON.parse(text(json))),
  page_keep_picture: (width, height, rgba) => keepPicture(width, height, bytes(rgba)),
  page_language_pack: (code) => {
    const pack = takePack(text(code));
    if (pack === "coming") return MISSING;
    return pack === "failed" ? UNAVAILABLE : answer(pack);
  },
  page_use_language: (code) => useLanguage(text(code)),
  page_add_font: (font) => document.fonts.add(new FontFace("Nunito", bytes(font).slice(), { weight: "700" })),
  page_panic: (message) => showFault(text(message)),

  // `openSound` does this, later.
  audio_init: () => {},
  audio_add_buffer: addSound,
  audio_source_stop: stopSound,
  audio_source_set_volume: glideVolume,
  audio_play_buffer: playSound,
  audio_playback_stop: stopPlayback,
  sound_time: () => audio_context?.currentTime ?? 0,
  sound_latency: soundLatency,
  sound_time_next: timeNextSound,
  job_start: (make, order) => startJob({ module: compiled(), make, order: bytes(order).slice() }),
  job_is_done: isJobDone,
  tone_hold: (hertz, gain, harmonics) => holdTone(hertz, gain, new Float32Array(wasm_memory.buffer, harmonics, 4)),

  storage_read: (key) => attempt(() => answer(localStorage.getItem(text(key))), UNAVAILABLE),
  storage_write: (key, value) =>
    attempt(() => {
      localStorage.setItem(text(key), text(value));
      return true;
    }, false),
  storage_stamp: (key) => attempt(() => stampOf(text(key)), 0),
  storage_remove: (key) => attempt(() => localStorage.removeItem(text(key)), undefined),

  texture_write_svg: (texture, region, margin, svg) =>
    askForArt({ texture, region: [...new Uint32Array(wasm_memory.buffer, region, 4)], margin, svg: text(svg) }),
  texture_take_patches: (texture, x, y) => answer(takePatches(texture, x, y)),
  texture_write_art: writeArt,
  texture_write_lettering: (texture, region, words, layer, measures) => {
    const [pixels, outline, ...pen] = new Float32Array(wasm_memory.buffer, measures, 4);
    writeLettering({ texture, region: [...new Uint32Array(wasm_memory.buffer, region, 4)], text: text(words), layer, pixels, outline, pen });
  },
  text_measure: (words) => measureLettering(text(words)),
  text_character_starts: (words) => answer(JSON.stringify(characterStarts(text(words)))),
};
