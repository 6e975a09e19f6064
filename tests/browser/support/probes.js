// Functions that run in the page before its own scripts. The game knows nothing of them.

/** Hands the clock and the frames to the test, so that a slow machine changes no result. */
export function takeOverTime() {
  const waiting = [];
  let [now, drawing] = [0, true];
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.requestAnimationFrame = (callback) => waiting.push(callback);

  // Software WebGL is slow, so only frames that someone will look at are filled in. A picture to be shared always is.
  let isOffScreen = false;
  const whenDrawing = (target, name) => {
    const real = target[name];
    target[name] = function (...values) {
      if (drawing || isOffScreen) real.apply(this, values);
    };
  };
  const { prototype } = WebGLRenderingContext;
  const { bindFramebuffer, getExtension } = prototype;
  prototype.bindFramebuffer = function (target, framebuffer) {
    isOffScreen = Boolean(framebuffer);
    bindFramebuffer.call(this, target, framebuffer);
  };
  whenDrawing(prototype, "clear");
  prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (extension && name === "ANGLE_instanced_arrays") whenDrawing(extension, "drawElementsInstancedANGLE");
    return extension;
  };

  // No game time passes while a part of the game is on its way, unless `letGameWait` is at work.
  let loading = false;
  const [fetch, instantiate] = [window.fetch, WebAssembly.instantiate];
  window.fetch = (url, ...rest) => {
    loading ||= /part-.*wasm/.test(url) && !window.gameMayWait;
    const answer = fetch(url, ...rest);
    answer.then(({ ok }) => (loading &&= ok), () => (loading = false));
    return answer;
  };
  WebAssembly.instantiate = (...values) => instantiate(...values).finally(() => (loading = false));
  addEventListener("sideshow-fault", () => (loading = false));

  // Nor while art is being painted.
  let painting = false;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message[0]?.svg) {
      painting = true;
      // The page's own listener is first, and may already have sent the next lot.
      const lot = (this.latestLot = message);
      for (const type of ["message", "error"]) this.addEventListener(type, () => (painting &&= this.latestLot !== lot), { once: true });
    }
    post.call(this, message);
  };
  const terminate = Worker.prototype.terminate;
  Worker.prototype.terminate = function () {
    painting &&= !this.latestLot;
    terminate.call(this);
  };

  window.runFrames = async (count, hertz, draw) => {
    // The page takes the last frame that was not filled in to be showing, and would not draw a still screen again.
    if (draw) dispatchEvent(new Event("resize"));
    drawing = draw;
    for (let frame = 0; frame < count; frame++) {
      now += 1000 / hertz;
      // A dozing page waits on a real timer. This wakes it, and means nothing to the game.
      if (waiting.length === 0) dispatchEvent(new Event("focusin"));
      waiting.splice(0).forEach((callback) => callback(now));
      while (loading || painting) await new Promise((resolve) => setTimeout(resolve, 5));
    }
    // Lets sounds finish decoding.
    await new Promise((resolve) => setTimeout(resolve));
  };
}

/** Makes the sound device's clock the test's too, for a game that keeps time by it. */
export function takeOverSoundClock() {
  Object.defineProperty(BaseAudioContext.prototype, "currentTime", { get: () => performance.now() / 1000 });
  for (const name of ["baseLatency", "outputLatency"]) Object.defineProperty(AudioContext.prototype, name, { value: 0 });
}

/**
 * For tests of a bad network. Frames run while a part is on its way. A wait of under five seconds ends at once, and is
 * noted in `waits`. A longer one, which is a time limit, runs only by `passTime(milliseconds)`.
 */
export function letGameWait() {
  const [set, clear] = [window.setTimeout, window.clearTimeout];
  const limits = new Map();
  let now = 0;
  Object.assign(window, { gameMayWait: true, waits: [] });
  window.setTimeout = (callback, delay = 0, ...values) => {
    if (delay < 5000) {
      if (delay >= 100) window.waits.push(delay);
      return set(callback, Math.min(delay, 5), ...values);
    }
    const id = set(() => {});
    limits.set(id, { due: now + delay, run: () => callback(...values) });
    return id;
  };
  window.clearTimeout = (id) => (limits.delete(id), clear(id));
  window.passTime = (milliseconds) => {
    now += milliseconds;
    for (const [id, { due, run }] of limits) if (due <= now && limits.delete(id)) run();
  };
}

/** Refuses every worker, as a strict page that embeds the game would. */
export function forbidWorkers() {
  window.Worker = function () {
    throw new DOMException("Refused", "SecurityError");
  };
}

/** Listens to all that reaches the speakers. `loudness()` gives the present peak, from 0 to 1. */
export function listenToOutput() {
  const analysers = new Map();
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      if (!analysers.has(this.context)) analysers.set(this.context, new AnalyserNode(this.context, { fftSize: 16384 }));
      connect.call(this, analysers.get(this.context));
    }
    return connect.call(this, target, ...rest);
  };
  window.loudness = () => {
    const samples = new Float32Array(16384);
    const running = [...analysers].filter(([context]) => context.state === "running");
    const peaks = running.map(([, analyser]) => {
      analyser.getFloatTimeDomainData(samples);
      return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    });
    return Math.max(0, ...peaks);
  };
  /** The strongest pitch in the last twentieth of a second, with its amplitude. */
  window.strongestPitch = () => {
    const samples = new Float32Array(16384);
    let best = { hertz: 0, level: 0 };
    for (const [{ sampleRate }, analyser] of analysers) {
      analyser.getFloatTimeDomainData(samples);
      const recent = samples.slice(-2048);
      for (let hertz = 60; hertz <= 400; hertz += 4) {
        const sum = (wave) => recent.reduce((total, sample, at) => total + sample * wave((2 * Math.PI * hertz * at) / sampleRate), 0);
        const level = (2 * Math.hypot(sum(Math.sin), sum(Math.cos))) / recent.length;
        if (level > best.level) best = { hertz, level };
      }
    }
    return best;
  };
}

/** Connects a gamepad whose state is `window.pad`. */
export function plugInGamepad() {
  window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [null, window.pad];
}

/** Keeps count of what could leak. `resources()` gives the counts. */
export function countResources() {
  const [textures, voices] = [new Set(), new Set()];
  const after = (prototype, name, note) => {
    const real = prototype[name];
    prototype[name] = function (...values) {
      const result = real.apply(this, values);
      note(this, result, values[0]);
      return result;
    };
  };
  after(WebGLRenderingContext.prototype, "createTexture", (gl, texture) => textures.add(texture));
  after(WebGLRenderingContext.prototype, "deleteTexture", (gl, result, texture) => textures.delete(texture));
  for (const prototype of [AudioBufferSourceNode.prototype, AudioScheduledSourceNode.prototype]) {
    after(prototype, "start", (voice) => {
      voices.add(voice);
      voice.addEventListener("ended", () => voices.delete(voice));
    });
  }
  after(AudioScheduledSourceNode.prototype, "stop", (voice) => voices.delete(voice));
  window.resources = () => ({
    megabytes: window.wasm_memory.buffer.byteLength / 1e6,
    textures: textures.size,
    elements: document.querySelectorAll("body *:not(#live *)").length + Math.max(4, document.querySelectorAll("#live *").length),
    voices: voices.size,
    /* global sounds -- audio.js keeps its decoded sounds there. */
    tunes: [...sounds.values()].filter((sound) => sound.duration > 20).length,
  });
}

/** For tests that listen in real time. Software WebGL would starve the sound of its share of two cores. */
export function drawNothing() {
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name === "ANGLE_instanced_arrays") extension.drawElementsInstancedANGLE = () => {};
    return extension;
  };
}
