// One continuous tone, which glides to each pitch and gain that it is given.

/** The time constant of a glide, in seconds. */
const GLIDE = 0.03;

/** @type {{ oscillator: OscillatorNode, amplifier: GainNode } | undefined} */
let voice;

/**
 * @param {number} hertz
 * @param {number} gain At 0 the tone fades out and its nodes are let go.
 * @param {Float32Array} harmonics
 */
export function holdTone(hertz, gain, harmonics) {
  // Glides would pile up in a context that is not running.
  if (!audio_context || (gain > 0 ? audio_context.state !== "running" : !voice)) return;
  const now = audio_context.currentTime;
  if (!voice) {
    const periodicWave = new PeriodicWave(audio_context, { imag: [0, ...harmonics], disableNormalization: true });
    const oscillator = new OscillatorNode(audio_context, { periodicWave, frequency: hertz });
    const amplifier = new GainNode(audio_context, { gain: 0 });
    oscillator.connect(amplifier).connect(audio_context.destination);
    oscillator.addEventListener("ended", () => amplifier.disconnect());
    oscillator.start();
    voice = { oscillator, amplifier };
  }
  voice.oscillator.frequency.setTargetAtTime(hertz, now, GLIDE);
  voice.amplifier.gain.setTargetAtTime(gain, now, GLIDE);
  if (gain === 0) {
    voice.oscillator.stop(now + 10 * GLIDE);
    voice = undefined;
  }
}
