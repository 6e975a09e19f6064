// Steers Surf through real input, and listens to each part of its music.

import { takeOverSoundClock } from "./probes.js";

/** The music paces the game, so it too must run on the test's clock. */
export async function openSurf(game) {
  await game.page.addInitScript(takeOverSoundClock);
  await game.open("#/wormhole?mode=surf&seed=7");
}

/** Holds a finger or the mouse this many units from the middle of the tunnel, towards the right or the floor. */
export async function holdAcross(game, units) {
  const { width, height } = game.page.viewportSize();
  const at = width < height ? { x: width * (0.5 + units / 520), y: 0.8 * height } : { x: width / 2, y: height * (0.5 + units / 600) };
  if (game.hasTouch) return game.touch(at);
  await game.page.mouse.move(at.x, at.y);
  await game.page.mouse.down();
}

/**
 * Runs in the page. Twice a second, `parts` gets for each part of the tune that is running: the multiplier on show, the
 * peak that the part sent to the speakers, and the most by which its gain changed from one sample to the next.
 */
export function listenToParts() {
  window.parts = [];
  const processor = `registerProcessor("part", class extends AudioWorkletProcessor {
    heard = { peak: 0, jump: 0, change: 0 };
    process([[before], [after]]) {
      if (!before || !after) return true;
      for (const [at, sample] of before.entries()) {
        this.heard.peak = Math.max(this.heard.peak, Math.abs(after[at]));
        this.samples++;
        if (Math.abs(sample) < 1e-4) continue;
        const gain = after[at] / sample;
        const change = Math.abs(gain - (this.gain ?? gain));
        this.heard.change += change;
        this.heard.jump = Math.max(this.heard.jump, change / this.samples || 0);
        [this.gain, this.samples] = [gain, 0];
      }
      const slot = Math.floor(2 * currentTime);
      if (slot !== (this.slot ??= slot)) {
        this.port.postMessage({ slot: this.slot, ...this.heard });
        [this.slot, this.heard] = [slot, { peak: 0, jump: 0, change: 0 }];
      }
      return true;
    }
  })`;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      void this.audioWorklet.addModule(URL.createObjectURL(new Blob([processor], { type: "text/javascript" })));
    }
  };
  const { connect } = AudioNode.prototype;
  AudioBufferSourceNode.prototype.connect = function (amplifier) {
    this.amplifier = amplifier;
    return connect.call(this, amplifier);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, ...rest) {
    // Effects are short, and the start screen's tune is looped.
    if (this.buffer.duration > 5 && !this.loop) {
      const meter = new AudioWorkletNode(this.context, "part", { numberOfInputs: 2 });
      connect.call(this, meter, 0, 0);
      this.amplifier.connect(meter, 0, 1);
      meter.connect(this.context.destination);
      const shown = () => Number(document.querySelector("#mirror").textContent.match(/Surf: x(\d)/)?.[1]);
      meter.port.onmessage = ({ data }) => window.parts.push({ ...data, multiplier: shown(), began: when - (rest[0] ?? 0) });
    }
    start.call(this, when, ...rest);
  };
}
