// What audio.js lacks: a context that runs exactly when it should, and sounds made in the background.

import { whenPainted } from "./art.js";
import { hasFailed } from "./fault.js";
import { runInBackground } from "./job.js";

/** The time constant of a change of volume. */
const GLIDE_SECONDS = 0.015;

/** What has come of the latest job. @type {{ made?: AudioBuffer }} */
let latest = {};

export function settleSound() {
  // A refusal only means that the player has yet to touch the page.
  const change = document.hidden || hasFailed() ? audio_context?.suspend() : audio_context?.resume();
  change?.catch(() => {});
}

/** @returns {AudioContext} audio.js would make two of its own, and leave the second running for ever. */
export function openSound() {
  if (!audio_context) {
    audio_context = new AudioContext();
    if (document.hidden || hasFailed()) settleSound();
  }
  return audio_context;
}

/** Every input tries to unlock the sound, since browsers differ in which may. */
export function manageSound() {
  for (const type of ["mousedown", "pointerup", "touchend", "keydown", "click", "visibilitychange", "sideshow-fault"]) {
    addEventListener(type, settleSound, { capture: true });
  }
}

/**
 * audio.js only disconnects what it stops, and a loop would play on unheard for ever, holding its tune.
 * @param {number} sound
 */
export function stopSound(sound) {
  for (const { sound_key, source } of playbacks) if (sound_key === sound) source.stop();
  audio_source_stop(sound);
}

/**
 * audio.js jumps to a new volume, which clicks.
 * @param {number} sound
 * @param {number} volume
 */
export function glideVolume(sound, volume) {
  for (const { sound_key, gain_node } of playbacks) {
    if (sound_key === sound) gain_node.gain.setTargetAtTime(volume, gain_node.context.currentTime, GLIDE_SECONDS);
  }
}

/** @param {import("./job.js").Job} job Any job before it is abandoned. */
export function startJob(job) {
  const started = (latest = /** @type {typeof latest} */ ({}));
  // The curtain waits for the art, so with few cores that goes first.
  whenPainted()
    .then(() => runInBackground(job))
    .then(async (wav) => (started.made = await openSound().decodeAudioData(wav)))
    .catch((cause) => {
      console.warn("A sound could not be made, so the game goes on without it.", cause);
      started.made = new AudioBuffer({ length: 128, sampleRate: 44_100 });
    });
}

/** @returns {boolean} */
export function isJobDone() {
  return latest.made !== undefined;
}

/**
 * @param {number} start
 * @param {number} length Of a WAV file in the game's memory. With none, the sound just made is meant.
 * @returns {number} The key by which audio.js knows the sound.
 */
export function addSound(start, length) {
  openSound();
  if (length > 0 || !latest.made) return audio_add_buffer(start, length);
  sounds.set(sound_key_next, latest.made);
  latest = {};
  return sound_key_next++;
}
