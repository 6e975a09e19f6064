// Measures the download, start-up time and frame cost of static game sites, whatever the engine.
//   node measure.js [--rounds 5] [--frames 300] [--shots DIR] FOLDER[#hash]...
// Prints one JSON line per site, medians over the rounds; each round's raw figures go to stderr.
// Needs Chromium on PATH or in $CHROMIUM.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const WARM_UP = 60; // Frames left out of the statistics: JIT, shaders, glyph caches.
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript', '.css': 'text/css',
  '.json': 'application/json', '.wasm': 'application/wasm', '.svg': 'image/svg+xml' };
const PACKED = /\.(png|jpe?g|gif|webp|ogg|mp3|woff2?)$/; // Already compressed, so sent as they are.
const ARGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', '--no-first-run',
  '--disable-background-networking', '--disable-component-update', '--disable-sync',
  // Backs up request routing, which does not see preconnects or WebSockets.
  '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

const quantile = (values, q) => values.toSorted((a, b) => a - b)[Math.ceil(q * values.length) - 1];
const round = (value) => Math.round(value * 100) / 100;
const fail = (message) => { console.error(message); process.exit(2); };

/** Serves a folder under /site/ with gzip, like a GitHub Pages project site, and counts what it sends. */
async function serve(spec) {
  const [folder, hash] = spec.split(/(?=#)/), root = path.resolve(folder), bodies = new Map();
  if (!existsSync(path.join(root, 'index.html'))) fail(`${folder} has no index.html`);
  const site = { spec, rounds: [], sent: new Map() };
  site.server = createServer((request, response) => {
    try {
      const name = decodeURIComponent(request.url.split('?')[0]).match(/^\/site\/(.*)/)[1];
      const file = path.join(root, name.replace(/(^|\/)$/, '$1index.html')), gzip = !PACKED.test(file);
      if (!file.startsWith(root + path.sep)) throw new Error('outside the site');
      if (!bodies.has(file)) bodies.set(file, gzip ? gzipSync(readFileSync(file)) : readFileSync(file));
      // Each file counts once, as a browser's cache would have it. Growing Up is played while its scenes arrive.
      if (!file.includes("part-growing-up-scenes")) site.sent.set(file, bodies.get(file).length);
      response.writeHead(200, { 'content-type': TYPES[path.extname(file)] ?? 'application/octet-stream',
        ...(gzip && { 'content-encoding': 'gzip' }),
        // Unlike Pages: isolation sharpens performance.now() from 100 to 5 microseconds.
        'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp',
      }).end(bodies.get(file));
    } catch { response.writeHead(404).end(); }
  });
  await new Promise((resolve) => site.server.listen(0, '127.0.0.1', resolve));
  return Object.assign(site, { url: `http://127.0.0.1:${site.server.address().port}/site/${hash ?? ''}` });
}

/** Runs in the page before its own scripts: times animation frames and counts their draws. */
function instrument() {
  const probe = (window.__probe = { frames: [], firstDraw: 0, sceneShown: 0, entered: 0, lastTune: 0 }), raf = window.requestAnimationFrame.bind(window), seen = new Set();
  let frame, gl = 0, drew = false, corners = 0;
  const spy = (target, pattern, note) => Object.keys(target).filter((name) => pattern.test(name)).forEach((name) => {
    const real = target[name];
    target[name] = function () { const result = real.apply(this, arguments); note(this, result, arguments); return result; };
  });
  const spyGl = (target) => { if (!seen.has(target)) { seen.add(target); spy(target, /^(draw|multiDraw)(Arrays|Elements|Range)/, (_, __, values) => { gl++; drew = true; corners += values[1]; }); } };
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    spyGl(prototype);
    // WebGL 1 engines, macroquad among them, draw through extension objects.
    spy(prototype, /^getExtension$/, (_, extension) => extension && spyGl(Object.getPrototypeOf(extension)));
  }
  // Engines rasterise text on detached canvases; only a canvas in the page counts.
  spy(CanvasRenderingContext2D.prototype, /^(drawImage|putImageData|(fill|stroke)(Rect|Text)?)$/, (context) => { drew ||= context.canvas.isConnected; });
  // Only a tune is this large.
  const decode = BaseAudioContext.prototype.decodeAudioData;
  BaseAudioContext.prototype.decodeAudioData = function (bytes, ...rest) {
    if (bytes.byteLength > 2e6) probe.lastTune = probe.frames.length;
    return decode.call(this, bytes, ...rest);
  };
  window.requestAnimationFrame = (callback) => raf((stamp) => {
    // Callbacks that share a timestamp belong to one frame.
    if (frame?.stamp !== stamp) { frame = { stamp, ms: 0, gl: 0 }; probe.frames.push(frame); }
    gl = 0; drew = false; corners = 0;
    const start = performance.now();
    try { callback(stamp); } finally {
      frame.ms += performance.now() - start; frame.gl += gl;
      // Sideshow's shut curtain has fewer corners than this, and any scene has more.
      if (corners > 500 && !probe.sceneShown) Object.assign(probe, { sceneShown: performance.now(), entered: probe.frames.length });
      if (drew) probe.firstDraw ||= performance.now();
    }
  });
}

/** Opens a site in a new browser, so that every cache is cold, and hands it to `then` once it has drawn. */
async function visit(site, link, then) {
  const browser = await chromium.launch({ executablePath, args: ARGS });
  try {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
    const page = await context.newPage(), cdp = await context.newCDPSession(page), trouble = { blocked: 0, errors: 0 };
    await context.route((url) => url.origin !== new URL(site.url).origin, (route) => { trouble.blocked++; return route.abort(); });
    page.on('pageerror', (error) => { trouble.errors++; console.error(`${site.spec}: ${error.message}`); });
    page.on('console', (message) => message.type() === 'error' && console.error(`${site.spec}: ${message.text()}`));
    // A player's browser is already running: start the GPU process before the clock does.
    await page.evaluate(() => document.createElement('canvas').getContext('webgl').getError());
    await page.addInitScript(instrument);
    if (link) { await cdp.send('Network.enable'); await cdp.send('Network.emulateNetworkConditions', link); }
    const until = (test, arg, timeout = 300e3) => page.waitForFunction(test, arg, { polling: 200, timeout });
    site.sent.clear();
    await page.goto(site.url, { waitUntil: 'networkidle', timeout: 120e3 });
    await until(() => window.__probe.firstDraw, null, 15e3).catch(() => { throw new Error(`${site.spec} never drew in an animation frame`); });
    await until(() => window.__probe.sceneShown || !document.getElementById('mirror'));
    // The first draw can be a loading screen, so also note when the last file arrived.
    const start = await page.evaluate(() => ({ draw: window.__probe.firstDraw, scene: window.__probe.sceneShown, loaded: Math.max(...performance.getEntries().map((e) => e.responseEnd ?? 0)) }));
    return await then({ page, cdp, until, start, trouble });
  } finally { await browser.close(); }
}

/** Everything measured on the unthrottled visit. */
async function profile(site, { page, cdp, until, start, trouble }) {
  const load = { gzipBytes: [...site.sent.values()].reduce((a, b) => a + b, 0), requests: site.sent.size, firstDrawMs: start.draw, sceneMs: start.scene };
  // Thread time leaves out waiting for a core or for the GPU, so it suffers least on a busy machine.
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const mark = async (count) => {
    await until((n) => window.__probe.frames.length >= n, count);
    const [index, { metrics }] = await Promise.all([page.evaluate(() => window.__probe.frames.length), cdp.send('Performance.getMetrics')]);
    return { index, cpuMs: 1000 * metrics.find((metric) => metric.name === 'TaskDuration').value };
  };
  const from = await mark(WARM_UP), to = await mark(from.index + frameCount);
  const frames = await page.evaluate(([a, b]) => window.__probe.frames.slice(a, b), [from.index, to.index]), ms = frames.map((f) => f.ms);
  // The longest frame behind the curtain, from then until just after the last tune has arrived, and once warm.
  const stalls = await page.evaluate((warm) => {
    const { frames, entered, lastTune } = window.__probe, longest = (from, to) => Math.max(0, ...frames.slice(from, to).map((f) => f.ms));
    return { enteringMs: longest(0, entered), musicMs: longest(entered, Math.max(entered, lastTune) + 20), warmMs: longest(warm) };
  }, WARM_UP);
  await cdp.send('HeapProfiler.collectGarbage');
  const heap = await cdp.send('Runtime.getHeapUsage');
  const { result: prototype } = await cdp.send('Runtime.evaluate', { expression: 'WebAssembly.Memory.prototype' });
  const { objects } = await cdp.send('Runtime.queryObjects', { prototypeObjectId: prototype.objectId });
  const { result: wasm } = await cdp.send('Runtime.callFunctionOn', { objectId: objects.objectId,
    functionDeclaration: 'function () { return this.reduce((sum, memory) => sum + memory.buffer.byteLength, 0); }' });
  if (options.shots && !site.rounds.length) await page.screenshot({ path: path.join(options.shots, `${path.basename(site.spec)}.png`) });
  return { ...load, ...stalls, rafMs: quantile(ms, 0.5), rafP99Ms: quantile(ms, 0.99), cpuMs: (to.cpuMs - from.cpuMs) / frames.length,
    glDraws: quantile(frames.map((f) => f.gl), 0.5), fps: (1000 * (frames.length - 1)) / (frames.at(-1).stamp - frames[0].stamp),
    jsHeapMB: heap.usedSize / 1e6, jsBuffersMB: heap.backingStorageSize / 1e6, wasmMB: wasm.value / 1e6, ...trouble };
}

const { values: options, positionals } = parseArgs({ allowPositionals: true, options: {
  rounds: { type: 'string', default: '5' }, frames: { type: 'string', default: '300' }, shots: { type: 'string' } } });
const roundCount = Number(options.rounds), frameCount = Number(options.frames);
if (!(positionals.length && roundCount >= 1 && frameCount >= 2)) fail('usage: measure.js [--rounds N] [--frames N] [--shots DIR] FOLDER[#hash]...');
const executablePath = process.env.CHROMIUM ?? process.env.PATH.split(path.delimiter)
  .flatMap((dir) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => path.join(dir, name))).find(existsSync)
  ?? fail('no Chromium on PATH; set $CHROMIUM');

const sites = await Promise.all(positionals.map(serve));
for (let turn = 0; turn < roundCount; turn++) {
  // Interleaved, in a rotating order, so that a busy spell does not land on one site.
  for (const site of sites.map((_, i) => sites[(i + turn) % sites.length])) {
    const fast = await visit(site, null, (opened) => profile(site, opened));
    const slow = await visit(site, SLOW_LINK, ({ start }) => ({ slowFirstDrawMs: start.draw, slowSceneMs: start.scene, slowLoadedMs: start.loaded }));
    site.rounds.push({ ...fast, ...slow });
    console.error(JSON.stringify({ site: site.spec, turn, ...fast, ...slow }, (_, value) => (typeof value === 'number' ? round(value) : value)));
  }
}
for (const { spec, rounds, server } of sites) {
  const over = (key, q) => round(quantile(rounds.map((result) => result[key]), q));
  const medians = Object.keys(rounds[0]).map((key) => [key, over(key, 0.5)]);
  const ranges = ['firstDrawMs', 'slowFirstDrawMs', 'rafMs', 'cpuMs'].map((key) => [key, [over(key, 1e-9), over(key, 1)]]);
  console.log(JSON.stringify({ site: spec, rounds: rounds.length, ...Object.fromEntries(medians), range: Object.fromEntries(ranges) }));
  server.close();
}
