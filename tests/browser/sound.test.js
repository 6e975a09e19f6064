// In real time, since the browser's audio has a clock of its own.

import { expect, test } from "./support/game.js";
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
