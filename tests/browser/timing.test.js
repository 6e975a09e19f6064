// What is heard and what is judged, in real time. `docs/timing.md` gives the method and the figures.

import { BEAT, LEAD_IN } from "./support/circuit.js";
import { SLOW, expect, test } from "./support/game.js";
import { drawNothing } from "./support/probes.js";
import { latenessOf, recordOutput, strikesIn } from "./support/recorder.js";

test.use({ realTime: true, viewport: { width: 480, height: 270 } });

const MOST_APART = 0.02;

async function begin({ game, page }, settings = {}) {
  for (const script of [recordOutput, drawNothing]) await page.addInitScript(script);
  await page.addInitScript((json) => localStorage.setItem("sideshow.settings", json), JSON.stringify({ version: 2, ...settings }));
  await page.goto(`${game.url}#/striker?mode=circuit&seed=7`);
  await game.button("Play").click();
  await game.text("Bruno").waitFor();
  // The tune is made meanwhile.
  await page.waitForTimeout(3000);
  await page.keyboard.press("Space");
}

/**
 * Listens for a few bars, with one strike in the middle, and then pauses. The run's recording says when that strike
 * was by the rules, and so when the rules put each beat. The tune and the cues must have been heard then.
 */
async function checkBars({ game, page }, name, { speed = 1, offset = 0, settling = 1 } = {}) {
  const span = (2 * 4 * BEAT) / speed;
  await page.waitForTimeout(1000 * (settling + span / 2));
  await page.keyboard.press("Space");
  await page.waitForTimeout(1000 * (span / 2 + 0.3));
  await page.keyboard.press("p");
  await game.button("Resume").waitFor();
  const { blocks, presses } = await page.evaluate(() => window.recording);
  const strikes = strikesIn(await page.evaluate(() => JSON.parse(localStorage.getItem("sideshow.runs")).runs[0].run.code));
  const inTune = strikes.at(-1).time - strikes[0].tick - LEAD_IN;
  const beats = Array.from({ length: 96 }, (_, beat) => presses.at(-1) + (beat * BEAT - inTune) / speed - offset);
  const near = beats.filter((time) => Math.abs(time - presses.at(-1)) < span / 2);
  const recent = blocks.filter(({ heard }) => heard > near[0] - 1);
  const [tune, cues] = ["tune", "cues"].map((channel) => latenessOf(channel, near, recent));
  console.log(`${name}: the tune is heard ${1000 * tune} ms after the rules' beats, and the cues ${1000 * cues} ms`);
  expect(Math.max(Math.abs(tune), Math.abs(cues)), name).toBeLessThanOrEqual(MOST_APART);
}

/** The run-up is at most three bars, and takes no strikes. */
const resume = (game) => game.button("Resume").click();
const AFTER_RUN_UP = { settling: 3.5 };

test("the beats are heard where the rules put them, and after a pause too", async ({ game, page }) => {
  await begin({ game, page });
  await checkBars({ game, page }, "at first", { settling: 2 });
  await resume(game);
  await checkBars({ game, page }, "after a pause", AFTER_RUN_UP);
});

test("and after a hitch, a long stall and a closed page", SLOW, async ({ game, page }) => {
  const block = (milliseconds) =>
    page.evaluate((length) => {
      for (const end = performance.now() + length; performance.now() < end; );
    }, milliseconds);
  await begin({ game, page });
  await page.waitForTimeout(1500);
  await block(300);
  await checkBars({ game, page }, "after a hitch", { settling: 0 });
  await resume(game);
  await page.waitForTimeout(5000);
  await block(1500);
  await checkBars({ game, page }, "after a stall", AFTER_RUN_UP);
  await page.reload();
  await game.button("Go on").click();
  await page.waitForTimeout(1000);
  await resume(game);
  await checkBars({ game, page }, "after a closed page", AFTER_RUN_UP);
});

test("and at the end of a whole tune", SLOW, async ({ game, page }) => {
  await begin({ game, page });
  await checkBars({ game, page }, "after 37 s", { settling: 37 });
});

for (const percent of [50, 70]) {
  test(`and at a game speed of ${percent}%`, SLOW, async ({ game, page }) => {
    await begin({ game, page }, { game_speed: percent });
    await checkBars({ game, page }, `at ${percent}%`, { speed: percent / 100, settling: 4 });
  });
}

test("a timing offset has the sound leave that much sooner", SLOW, async ({ game, page }) => {
  await begin({ game, page }, { timing_offset: 200 });
  await checkBars({ game, page }, "with an offset of 200 ms", { offset: 0.2, settling: 2 });
});
