// Keeping time: sounds that start at a set moment, and the moment at which an input happened.

/** No input waits this long to be reported, so a time that says so is from another clock. */
const LONGEST_WAIT_MS = 600;
/** The device may mix another buffer between the reading of its clock and the start of a sound. */
const MARGIN_SECONDS = 0.02;

/** When the next sound to be played is to start, and how much of it to skip. @type {[number, number] | undefined} */
let nextStart;
/** @type {number | undefined} */
let eventTime;

/** @returns {number} Seconds from `currentTime` to the speaker. Safari has had `outputLatency` only since 18.4. */
export function soundLatency() {
  return (audio_context?.baseLatency ?? 0) + (audio_context?.outputLatency ?? 0);
}

/** @type {(time: number, skipped: number) => void} */
export function timeNextSound(time, skipped) {
  nextStart = [time, skipped];
}

/**
 * audio.js starts every sound at once. This one keeps the same records, so that audio.js can stop it or set its volume.
 * @param {number} sound
 * @param {number} volume
 * @param {number} isLooped
 * @returns {number} The key of the playback.
 */
export function playSound(sound, volume, isLooped) {
  if (!nextStart || !audio_context) return audio_play_buffer(sound, volume, isLooped);
  const [time, skipped] = nextStart;
  nextStart = undefined;
  const playback = Object.assign(recycle_playback(), { sound_key: sound, playback_key: playback_key_next++ });
  const { source, gain_node, playback_key } = playback;
  playback.ended = () => audio_playback_stop(playback_key);
  source.addEventListener("ended", playback.ended);
  source.buffer = sounds.get(sound) ?? null;
  source.connect(gain_node).connect(audio_context.destination);
  gain_node.gain.value = volume;
  // A tune that is joined late must skip what it has missed. A short sound is better heard whole.
  const late = skipped > 0 ? Math.max(0, audio_context.currentTime + MARGIN_SECONDS - time) : 0;
  source.start(Math.max(0, time + late), skipped + late);
  return playback_key;
}

/**
 * As `stopSound` in sound.js, for one playback.
 * @param {number} key
 */
export function stopPlayback(key) {
  playbacks.find(({ playback_key }) => playback_key === key)?.source.stop();
  audio_playback_stop(key);
}

/**
 * Makes a listener, during which the game can ask when its event happened.
 * @template {Event} Kind
 * @param {(event: Kind) => void} listener
 * @returns {(event: Kind) => void}
 */
export function timed(listener) {
  return (event) => {
    const waited = performance.now() - event.timeStamp;
    eventTime = waited >= 0 && waited < LONGEST_WAIT_MS ? event.timeStamp : undefined;
    listener(event);
    eventTime = undefined;
  };
}

/** @returns {number} In seconds, on the clock of `performance.now()`. */
export function timeOfEvent() {
  return (eventTime ?? performance.now()) / 1000;
}
