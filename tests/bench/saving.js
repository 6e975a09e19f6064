// Measures what Catch the Apple's presses and saves cost, with no training stored and with 1.27 MB of it.
// Prints a line of JSON for each: the median milliseconds of the frames that do each thing.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import config from "../../playwright.config.js";
import { Game } from "../browser/support/game.js";
import { trawl } from "../browser/support/orchard.js";
import { takeOverTime } from "../browser/support/probes.js";
import { serveSite } from "../browser/support/site.js";

const TIMES = 7;

function saveWith(rounds) {
  const save = JSON.parse(readFileSync("tests/fixtures/apples-2.json"));
  const [profile] = save.progress.profiles;
  profile.rounds = Array.from({ length: rounds }, (_, index) => [1.5e9 + 10_000 * index, ...profile.rounds[0].slice(1)]);
  profile.details = [];
  save.progress.taught = true;
  return JSON.stringify(save);
}

/** Runs in the page, before its clock is taken over. Notes the longest frame, and the longest that wrote the game's save. */
function timeFrames() {
  const now = performance.now.bind(performance);
  const { setItem } = Storage.prototype;
  let hasSaved;
  Storage.prototype.setItem = function (key, value) {
    hasSaved ||= key.startsWith("sideshow.apples");
    setItem.call(this, key, value);
  };
  window.startTiming = () => {
    // Each part that arrives brings new exports.
    const frame = window.wasm_exports.untimed ?? window.wasm_exports.frame;
    window.longest = { frame: 0, saving: 0 };
    const timed = () => {
      const start = now();
      hasSaved = false;
      frame();
      for (const kind of hasSaved ? ["frame", "saving"] : ["frame"]) window.longest[kind] = Math.max(window.longest[kind], now() - start);
    };
    // gl.js declares it with `var`.
    window.wasm_exports = { ...window.wasm_exports, frame: timed, untimed: frame };
  };
}

const site = await serveSite();
const browser = await chromium.launch(config.use.launchOptions);
for (const rounds of [0, 22_000]) {
  const page = await browser.newPage({ viewport: config.use.viewport, serviceWorkers: "block" });
  const [game, save] = [new Game(page, site.url, false), saveWith(rounds)];
  await page.addInitScript((json) => localStorage.getItem("sideshow.apples") ?? localStorage.setItem("sideshow.apples", json), save);
  await page.addInitScript(timeFrames);
  await page.addInitScript(takeOverTime);
  const median = async (kind, action) => {
    const times = [];
    for (let time = 0; time < TIMES; time++) {
      await page.evaluate(() => window.startTiming());
      await action(time);
      times.push((await page.evaluate(() => window.longest))[kind]);
    }
    return Math.round(10 * times.toSorted((a, b) => a - b)[TIMES >> 1]) / 10;
  };
  await game.open("#/apples?seed=7");
  await game.run(2);
  await game.press("Play");
  const pressInPlay = await median("frame", () => page.mouse.click(320, 300).then(() => game.run(0.1)));
  const endOfRun = await median("saving", async () => {
    await trawl(game, game.button("Play again"), 0.25);
    await game.press("Play again");
  });
  for (const name of ["Pause", "Leave"]) await game.press(name);
  await game.open("#/apples");
  await game.press("Training");
  const pressInMenu = await median("saving", (time) => game.press(time % 2 ? "1 minute" : "3 minutes"));
  await game.press("1 minute");
  const endOfRound = await median("saving", async () => {
    await game.press("Start");
    while (!(await game.button("Export CSV").count())) await game.run(10, { hertz: 10 });
    await game.press("Done");
  });
  console.log(JSON.stringify({ "save kB": Math.round(save.length / 1000), pressInPlay, pressInMenu, endOfRun, endOfRound }));
  await page.close();
}
await browser.close();
site.close();
