// In real time, since the browser's audio has a clock of its own.

import puppeteer from "puppeteer-core";
import { SLOW, expect, test } from "./support/game.js";
import { listenToOutput } from "./support/probes.js";

test.use({ realTime: true, viewport: { width: 480, height: 270 } });
test.beforeEach(({ page }) => page.addInitScript(listenToOutput));

const loudness = (page) => expect.poll(() => page.evaluate(() => window.loudness()), { intervals: [50], timeout: 60_000 });

test("the hub's tune plays after a click, and M silences it", async ({ game, page }) => {
  await page.goto(game.url);
  await game.button("Settings").click();
  await loudness(page).toBeGreaterThan(0.02);
  await page.keyboard.press("m");
  await loudness(page).toBe(0);
});

test("where workers are forbidden the tune still plays", SLOW, async ({ game, page }) => {
  await page.addInitScript(() => delete window.Worker);
  await page.goto(game.url);
  await game.button("Settings").click();
  await loudness(page).toBeGreaterThan(0.02);
});

test("a tune that cannot be decoded is done without, and the next one plays", SLOW, async ({ game, page }) => {
  game.expected.push(/A sound could not be made/);
  await page.addInitScript(() => {
    const { decodeAudioData } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.decodeAudioData = function (bytes, ...rest) {
      // Only a tune is this large.
      return decodeAudioData.call(this, bytes.byteLength > 2e6 && !location.hash.includes("wormhole") ? new ArrayBuffer(8) : bytes, ...rest);
    };
  });
  const warned = page.waitForEvent("console", (message) => message.text().includes("could not be made"));
  await page.goto(game.url);
  await warned;
  await game.button("Wormhole").click();
  await game.button("Hangar").waitFor();
  // Until the click itself has died away.
  await page.waitForTimeout(1500);
  await loudness(page).toBeGreaterThan(0.02);
});

test("a tune is made by a worker, which then ends", async ({ game, page }) => {
  const ended = page.waitForEvent("worker", (worker) => worker.url().endsWith("job.js")).then((worker) => worker.waitForEvent("close"));
  await page.goto(game.url);
  await ended;
  // The tune's 7 MB file never passed through the game's own memory.
  expect(await page.evaluate(() => window.wasm_memory.buffer.byteLength)).toBeLessThan(12e6);
});

test("a pause is silent, and the music comes back", async ({ game, page }) => {
  await page.goto(`${game.url}#/striker`);
  await game.button("Play").click();
  await loudness(page).toBeGreaterThan(0.05);
  await game.button("Pause").click();
  await loudness(page).toBe(0);
  await game.button("Resume").click();
  await loudness(page).toBeGreaterThan(0.05);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a strike is heard with the music off", async ({ game, page }) => {
    await page.addInitScript(() => localStorage.setItem("sideshow.settings", '{"version":1,"music_volume":0}'));
    await page.goto(`${game.url}#/striker`);
    for (const name of ["Lucky", "Play"]) await game.button(name).tap();
    await expect(game.button("Strike!")).toBeAttached();
    await page.waitForTimeout(500);
    await loudness(page).toBe(0);
    await game.button("Strike!").tap();
    await loudness(page).toBeGreaterThan(0.05);
  });
});

// Playwright keeps every page visible, so this one is opened without it.
test("a hidden tab calls nothing in the game and makes no sound, and wakes paused", SLOW, async ({ site, launchOptions }) => {
  const args = [...launchOptions.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const browser = await puppeteer.launch({ ...launchOptions, args, defaultViewport: { width: 480, height: 270 } });
  try {
    const page = await browser.newPage();
    const state = () => page.evaluate("[document.visibilityState, audio_context.state, document.title]");
    await page.goto(`${site.url}#/striker`);
    await page.waitForSelector("button::-p-text(Play)");
    await page.keyboard.press("Enter");
    await page.waitForSelector("button::-p-text(Pause)");
    await expect.poll(state).toEqual(["visible", "running", "High Striker - Sideshow"]);
    await page.evaluate(() => {
      const game = window.wasm_exports;
      window.calls = 0;
      window.wasm_exports = new Proxy({}, { get: (_, name) => (window.calls++, game[name]) });
    });
    await browser.newPage().then((other) => other.bringToFront());
    await expect.poll(state).toEqual(["hidden", "suspended", expect.any(String)]);
    const calls = await page.evaluate("calls");
    await new Promise((resolve) => setTimeout(resolve, 2500));
    expect(await page.evaluate("calls")).toBe(calls);
    await page.bringToFront();
    await expect.poll(() => page.evaluate("calls")).toBeGreaterThan(calls + 5);
    await expect.poll(state).toEqual(["visible", "running", "Paused - Sideshow"]);
  } finally {
    await browser.close();
  }
});
