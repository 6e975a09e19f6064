// Records what Circuit sends to the speakers, and reads the rules' own account of the same run, to compare the two.

/**
 * Runs in the page. `recording.blocks` gets the loudness of each 128 frames of output, for the tune and for the cues,
 * with the time at which the browser says that they were heard. `recording.presses` gets the time of each key.
 */
export function recordOutput() {
  const recording = (window.recording = { blocks: [], presses: [] });
  const processor = `registerProcessor("meter", class extends AudioWorkletProcessor {
    blocks = [];
    process(inputs) {
      const movement = ([left = []]) => left.reduce((sum, sample, at) => sum + Math.abs(sample - (left[at - 1] ?? sample)), 0);
      this.blocks.push([currentTime, ...inputs.map(movement)]);
      if (this.blocks.length === 16) this.port.postMessage(this.blocks.splice(0));
      return true;
    }
  })`;
  let meter;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      void this.audioWorklet.addModule(URL.createObjectURL(new Blob([processor], { type: "text/javascript" }))).then(() => {
        meter = new AudioWorkletNode(this, "meter", { numberOfInputs: 2 });
        meter.connect(this.destination);
        meter.port.onmessage = ({ data }) => {
          const { contextTime, performanceTime } = this.getOutputTimestamp();
          for (const [time, tune, cues] of data) recording.blocks.push({ heard: performanceTime / 1000 + time - contextTime, tune, cues });
        };
      });
    }
  };
  const { connect } = AudioNode.prototype;
  AudioBufferSourceNode.prototype.connect = function (amplifier) {
    this.amplifier = amplifier;
    return connect.call(this, amplifier);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, ...rest) {
    // What answers a strike starts at once, and is left out.
    if (when > 0 && meter) this.amplifier.connect(meter, 0, this.buffer.duration > 20 ? 0 : 1);
    start.call(this, when, ...rest);
  };
  addEventListener("keydown", (event) => event.code === "Space" && recording.presses.push(event.timeStamp / 1000), { capture: true });
}

/** The seconds since the run began at which the rules had each strike, from the code of a run. docs/sharing.md has the format. */
export function strikesIn(code) {
  const bytes = [...Buffer.from(code.slice(0, -1), "base64url")].slice(23, -4);
  for (let part = 0; part < 2; part++) bytes.splice(0, 1 + bytes[0]);
  bytes.splice(0, 4);
  const strikes = [];
  let [tick, number, shift] = [0, 0, 0];
  for (const byte of bytes) {
    number += (byte & 0x7f) << shift;
    shift += 7;
    if (byte >= 0x80) continue;
    tick += number >> 6;
    strikes.push({ tick: tick / 60, time: (4 * tick + (number & 63) - 28) / 240 });
    [number, shift] = [0, 0];
  }
  return strikes;
}

/** The seconds, within a third of a beat either way, by which one channel's sounds begin after these times. */
export function latenessOf(channel, times, blocks) {
  const sum = (from, to) => blocks.slice(from, to).reduce((total, block) => total + block[channel], 0);
  const attack = (time) => {
    const at = blocks.findIndex(({ heard }) => heard >= time);
    return at < 2 ? 0 : sum(at, at + 2) - sum(at - 2, at);
  };
  const shifts = Array.from({ length: 151 }, (_, step) => (step - 75) / 500);
  const strengths = shifts.map((shift) => times.reduce((total, time) => total + attack(time + shift), 0));
  const strongest = Math.max(...strengths);
  return strongest > 0.5 ? shifts[strengths.indexOf(strongest)] : NaN;
}
