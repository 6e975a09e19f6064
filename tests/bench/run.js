// `./build.sh bench`: measures the hub and every demo beside the reference scenes, and holds them to the targets.
// BENCH_ROUNDS and BENCH_FRAMES make it quicker, and rougher.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { MODES } from "../browser/support/site.js";

const HERE = import.meta.dirname;

function buildPeer(name, before = "") {
  const folder = `${HERE}/sites/${name}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/sprite.png`, execFileSync("node", [`${HERE}/peers/sprite.mjs`]));
  buildSync({ entryPoints: [`${HERE}/peers/${name}.js`], bundle: true, minify: true, outfile: `${folder}/game.js` });
  const style = "<style>body{margin:0;background:#000;overflow:hidden}canvas{display:block}</style>";
  writeFileSync(`${folder}/index.html`, `<!doctype html><meta charset=utf-8><link rel=icon href=data:,>${style}<body>${before}<script src=game.js></script>`);
  return folder;
}

function measureAll() {
  const peers = [buildPeer("phaser", "<script src=phaser.min.js></script>"), buildPeer("pixi")];
  copyFileSync(`${HERE}/node_modules/phaser/dist/phaser.min.js`, `${peers[0]}/phaser.min.js`);
  const options = ["--rounds", process.env.BENCH_ROUNDS ?? "3", "--frames", process.env.BENCH_FRAMES ?? "300"];
  const sites = [...peers, "dist#/", ...MODES.map(({ game, query }) => `dist#/${game}/demo${query}`)];
  const lines = execFileSync("node", [`${HERE}/measure.js`, ...options, ...sites], { stdio: ["ignore", "pipe", "inherit"], encoding: "utf8" });
  return lines.trim().split("\n").map((line) => JSON.parse(line));
}

const results = measureAll();
const [phaser, pixi, hub, ...demos] = results;
const names = ["Phaser", "PixiJS", "Hub", ...MODES.map(({ name }) => name)];
const row = (result) => ({
  "gzip kB": Math.round(result.gzipBytes / 1000),
  "first draw ms": Math.round(result.slowFirstDrawMs),
  "scene ms": Math.round(result.slowSceneMs),
  "CPU ms": result.cpuMs,
  draws: result.glDraws,
  "entering ms": result.enteringMs,
  "music ms": result.musicMs,
  "warm ms": result.warmMs,
  "wasm MB": result.wasmMB,
  fps: result.fps,
});
console.table(Object.fromEntries(results.map((result, index) => [names[index], row(result)])));

const worst = (key) => Math.max(...[hub, ...demos].map((result) => result[key]));
const targets = [
  ["Hub, kB", hub.gzipBytes / 1000, 380],
  ...MODES.map(({ name, game }, index) => [`${name}, kB`, demos[index].gzipBytes / 1000, game === "growing-up" ? 520 : 450]),
  ["Hub's first draw over Phaser's", hub.slowFirstDrawMs / phaser.slowFirstDrawMs, 0.9],
  ["Dearest demo's CPU over PixiJS's", Math.max(...demos.map((demo) => demo.cpuMs)) / pixi.cpuMs, 1],
  ["Most draw calls", worst("glDraws"), 12],
  ["Most wasm memory, MB", worst("wasmMB"), 48],
];
console.table(Object.fromEntries(targets.map(([name, value, most]) => [name, { measured: Number(value.toFixed(2)), target: most, met: value <= most }])));
