// `./build.sh bench`: measures the hub, every mode's demo and the night beside the reference scenes, and holds them to the targets.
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

/** Runs one of the measuring scripts, which prints a line of JSON for each site. */
function measure(script, ...values) {
  const lines = execFileSync("node", [`${HERE}/${script}`, ...values], { stdio: ["ignore", "pipe", "inherit"], encoding: "utf8" });
  return lines.trim().split("\n").map((line) => JSON.parse(line));
}

const peers = [buildPeer("phaser", "<script src=phaser.min.js></script>"), buildPeer("pixi")];
copyFileSync(`${HERE}/node_modules/phaser/dist/phaser.min.js`, `${peers[0]}/phaser.min.js`);
const ours = ["dist#/", ...MODES.map(({ game, query }) => `dist#/${game}/demo${query}`), "dist#/night/demo"];
const names = ["Phaser", "PixiJS", "Hub", ...MODES.map(({ name }) => name), "night"];
const options = ["--rounds", process.env.BENCH_ROUNDS ?? "3", "--frames", process.env.BENCH_FRAMES ?? "300"];
const results = measure("measure.js", ...options, ...peers, ...ours);
measure("fill.js", ...ours).forEach((fill, index) => Object.assign(results[peers.length + index], fill));
const [phaser, pixi, hub, ...demos] = results;
const [fullHub] = measure("fill.js", "--complete", ours[0]);

const row = (result) => ({
  "gzip kB": Math.round(result.gzipBytes / 1000),
  "fast first draw ms": Math.round(result.firstDrawMs),
  "slow first draw ms": Math.round(result.slowFirstDrawMs),
  "slow scene ms": Math.round(result.slowSceneMs),
  "CPU ms": result.cpuMs,
  draws: result.glDraws,
  "entering ms": result.enteringMs,
  "music ms": result.musicMs,
  "warm ms": result.warmMs,
  "wasm MB": result.wasmMB,
  fps: result.fps,
  shadings: result.overdraw,
  "texture MB": result.textureMB,
});
console.table(Object.fromEntries(results.map((result, index) => [names[index], row(result)])));

console.table(measure("saving.js"));

const worst = (key) => Math.max(...[hub, ...demos].map((result) => result[key]));
const targets = [
  ["Hub, kB", hub.gzipBytes / 1000, 380],
  ...MODES.map(({ name, game }, index) => [`${name}, kB`, demos[index].gzipBytes / 1000, game === "growing-up" ? 520 : 450]),
  ["Hub's first draw on a fast link, over Phaser's", hub.firstDrawMs / phaser.firstDrawMs, 1],
  ["Hub's first draw on the slow link, over Phaser's", hub.slowFirstDrawMs / phaser.slowFirstDrawMs, 0.95],
  ["Hub's scene on the slow link, over Phaser's", hub.slowSceneMs / phaser.slowSceneMs, 1.05],
  ["Dearest demo's CPU over PixiJS's", Math.max(...demos.map((demo) => demo.cpuMs)) / pixi.cpuMs, 0.8],
  ["Most times that a frame shades each pixel", worst("overdraw"), 2],
  ["The same in the hub with every prize", fullHub.overdraw, 2],
  ["Most texture memory, MB", Math.max(worst("textureMB"), fullHub.textureMB), 36],
  ["Most draw calls", worst("glDraws"), 12],
  ["Most wasm memory, MB", worst("wasmMB"), 48],
];
console.table(Object.fromEntries(targets.map(([name, value, most]) => [name, { measured: Number(value.toFixed(2)), target: most, met: value <= most }])));
