// A still screen draws nothing, and the page all but stops asking for frames.

import { PHONE, expect, test } from "./support/game.js";

test.use({ ...PHONE, realTime: true });

function countFramesAndDraws() {
  window.counts = { frames: 0, draws: 0 };
  const [request, clear] = [window.requestAnimationFrame, WebGLRenderingContext.prototype.clear];
  window.requestAnimationFrame = (callback) => request((time) => (window.counts.frames++, callback(time)));
  WebGLRenderingContext.prototype.clear = function (mask) {
    window.counts.draws++;
    clear.call(this, mask);
  };
  // Whether the page ever waits on a timer between two frames.
  const set = window.setTimeout;
  window.setTimeout = (callback, delay, ...values) => ((window.counts.dozes = (window.counts.dozes ?? 0) + (delay === 200)), set(callback, delay, ...values));
}

const counts = (page) => page.evaluate(() => window.counts);

/** Waits until the page has dozed between ten frames in a row, and gives how many of them were drawn. */
async function drawsWhileDozing(page) {
  let draws;
  await expect(async () => {
    const before = await counts(page);
    await page.waitForFunction((frames) => window.counts.frames >= frames + 10, before.frames, { polling: 100 });
    const after = await counts(page);
    expect(after.dozes - before.dozes).toBe(after.frames - before.frames);
    draws = after.draws - before.draws;
  }).toPass({ timeout: 60_000 });
  return draws;
}

test("a pause draws nothing and keeps its picture, and wakes for a resize and for a press", async ({ game, page }) => {
  await page.addInitScript(countFramesAndDraws);
  await page.goto(`${game.url}#/striker`);
  for (const name of ["Lucky", "Play"]) await game.button(name).tap();
  await expect(game.button("Pause")).toBeAttached();
  await expect(async () => (await page.keyboard.press("p"), expect(game.heading("Paused")).toBeAttached({ timeout: 3000 }))).toPass();
  await expect(game.text(/^Mission: Not by luck: Ring/).first()).toBeAttached();
  expect(await drawsWhileDozing(page)).toBe(0);
  // A blank screen would take a few kilobytes.
  expect((await page.screenshot()).length).toBeGreaterThan(40_000);

  const before = await counts(page);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(async () => (await counts(page)).draws).toBeGreaterThan(before.draws);
  expect(await drawsWhileDozing(page)).toBe(0);
  await game.button("Resume").tap();
  await expect(game.button("Strike!")).toBeAttached();
});
