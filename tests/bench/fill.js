// Measures what a site asks of a phone's GPU, exactly and whatever the engine: how many times a frame
// shades each pixel, and the most texture memory held at once.
//   node fill.js [--complete] FOLDER[#hash]...
// With --complete, the player has won every prize and medal, which fills the hub.
// Every fragment shader is made to add 1/255 to its pixel, so the picture becomes a count.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { COMPLETE } from '../browser/support/fair.js';
import { findProgram } from '../browser/support/site.js';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true, serviceWorkers: 'block' };
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm' };

function countFragments() {
  let now = 0, fills = false, context, bound, peak = 0;
  const queue = [], textures = new Map(), gated = new Set();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => queue.push(callback);
  const wrap = (target, name, around) => { const real = target[name]; target[name] = function (...values) { return around(this, values, () => real.apply(this, values)); }; };
  const gate = (target) => Object.keys(target).filter((name) => /^draw(Arrays|Elements)/.test(name)).forEach((name) => wrap(target, name, (_, __, real) => {
    if (!fills) return;
    context.enable(context.BLEND);
    context.blendFunc(context.ONE, context.ONE);
    real();
  }));
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    gate(prototype);
    wrap(prototype, 'getExtension', (_, __, real) => {
      const extension = real(), kind = extension && Object.getPrototypeOf(extension);
      if (kind && !gated.has(kind)) { gated.add(kind); gate(kind); }
      return extension;
    });
    wrap(prototype, 'shaderSource', (gl, values, real) => {
      const output = values[1].match(/\bout\s+(?:\w+\s+)?vec4\s+(\w+)/)?.[1] ?? 'gl_FragColor';
      if (gl.getShaderParameter(values[0], gl.SHADER_TYPE) === gl.FRAGMENT_SHADER) {
        values[1] = `${values[1].replace(/void\s+main\s*\(/, 'void shade(')}\nvoid main() { shade(); ${output} = ${output} * 0.000001 + vec4(1.0 / 255.0); }`;
      }
      return real();
    });
    wrap(prototype, 'useProgram', (gl, _, real) => { context = gl; return real(); });
    wrap(prototype, 'clear', () => {});
    wrap(prototype, 'bindTexture', (_, values, real) => { bound = values[1]; return real(); });
    wrap(prototype, 'deleteTexture', (_, values, real) => { textures.delete(values[0]); return real(); });
    wrap(prototype, 'texImage2D', (_, values, real) => {
      const [width, height] = values.length > 6 ? values.slice(3, 5) : [values[5].width, values[5].height];
      textures.set(bound, 4 * width * height);
      peak = Math.max(peak, [...textures.values()].reduce((sum, bytes) => sum + bytes, 0));
      return real();
    });
  }
  window.__step = (frames) => { for (let frame = 0; frame < frames; frame++) { now += 1000 / 15; queue.splice(0).forEach((callback) => callback(now)); } };
  window.__count = () => {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = context, pixels = new Uint8Array(4 * width * height);
    const total = () => { context.readPixels(0, 0, width, height, context.RGBA, context.UNSIGNED_BYTE, pixels); return pixels.reduce((sum, value, index) => (index % 4 ? sum : sum + value), 0); };
    const before = total();
    fills = true; window.__step(1); fills = false;
    return { megafragments: (total() - before) / 1e6, megapixels: (width * height) / 1e6, textureMB: peak / 1e6 };
  };
}

const { values: options, positionals: sites } = parseArgs({ allowPositionals: true, options: { complete: { type: 'boolean' } } });
const browser = await chromium.launch({
  executablePath: findProgram('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', '--no-first-run', '--disable-background-networking',
    '--disable-component-update', '--disable-sync', '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
});
for (const site of sites) {
  const [folder, hash = ''] = site.split(/(?=#)/);
  const server = createServer((request, response) => {
    const file = path.join(folder, request.url.split('?')[0].replace(/\/$/, '/index.html'));
    if (!existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': TYPES[path.extname(file)] ?? 'application/octet-stream' }).end(readFileSync(file));
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  const page = await browser.newPage(PHONE), samples = [];
  await page.addInitScript(countFragments);
  const saves = Object.entries(options.complete ? COMPLETE : {});
  await page.addInitScript((all) => all.forEach(([name, json]) => localStorage.setItem(`sideshow.${name}`, JSON.stringify(json))), saves);
  await page.goto(`http://127.0.0.1:${server.address().port}/${hash}`, { waitUntil: 'networkidle' });
  for (let sample = 0; sample < 3; sample++) {
    // Real time between the steps lets art be painted.
    for (let step = 0; step < 20; step++) { await page.evaluate(() => window.__step(3)); await page.waitForTimeout(100); }
    samples.push(await page.evaluate(() => window.__count()));
  }
  const { megafragments, megapixels } = samples.toSorted((a, b) => a.megafragments - b.megafragments)[1], round = (value) => Math.round(value * 100) / 100;
  console.log(JSON.stringify({ site, megafragments: round(megafragments), overdraw: round(megafragments / megapixels), textureMB: round(samples[2].textureMB) }));
  await page.close();
  server.close();
}
await browser.close();
