// A Night at the Fair, through real input.

import { PAD, PHONE, SLOW, expect, test } from "./support/game.js";
import { blunderUntil, cornersOf } from "./support/night.js";
import { plugInGamepad } from "./support/probes.js";
import { TROUBLE } from "./support/site.js";

test.describe("by touch", () => {
  test.use(PHONE);

  test("three play a night to its podium, with a reload in the middle and two fingers down at once", async ({ game, page }) => {
    await game.open("#/night?seed=7");
    for (const name of ["Fox", "Grandad", "Play"]) await game.press(name);
    await blunderUntil(game, game.heading("All together!"));
    await game.run(0.7);
    await game.press("Ready!");
    await game.run(2);

    // A corner's button sinks for as long as a finger is on it.
    const [first, second, third] = await cornersOf(game);
    const looks = async () => {
      const around = ({ x, y }) => game.screenshot({ clip: { x: x - 30, y: y - 30, width: 60, height: 60 } });
      return [await around(first), await around(second), await around(third)];
    };
    const before = await looks();
    await game.touch(first, third);
    await game.run(0.1);
    expect((await looks()).map((look, index) => !look.equals(before[index]))).toEqual([true, false, true]);
    await game.touch();

    await blunderUntil(game, game.button("Round 5 of 9"));
    const scores = await game.text(/: \d+ stars?$/).allTextContents();
    await game.reload();
    await game.press("Go on");
    await game.until(game.button("Round 5 of 9"));
    expect(await game.text(/: \d+ stars?$/).allTextContents()).toEqual(scores);

    await blunderUntil(game, game.heading("Podium"));
    await expect(game.text(/Nights won: 1\.$/)).toHaveCount(1);
    expect(await game.reading("Tickets won")).toBeGreaterThan(0);
    await game.press("Share");
    const [picture] = await Promise.all([page.waitForEvent("download"), game.press("Save picture")]);
    expect(picture.suggestedFilename()).toBe("sideshow-night.png");
    for (const name of ["Back", "Another night"]) await game.press(name);
    await game.until(game.text("Round 1 of 9"));
  });
});

test("a friend who opens the link of a show plays it, and sees both results", SLOW, async ({ game, stranger, page }) => {
  await game.open("#/night/daily");
  await game.press("Play");
  await game.run(150, { hertz: 5 });
  await game.press("Share");
  const link = await page.getByRole("textbox").inputValue();
  await stranger.open(link.slice(link.indexOf("#")));
  await stranger.press("Play");
  await stranger.run(150, { hertz: 5 });
  await stranger.until(stranger.text(/^Your first try: 0 of 7/));
  await expect(stranger.text(/^Player 1: 0 of 7/)).toBeAttached();
});

test("an act that is late shows its progress, and one that fails can be tried again", async ({ game, site }) => {
  game.expected.push(/503|ERR_/);
  await game.page.addInitScript(() => (window.gameMayWait = true));
  site.spoil(/-acts\./, TROUBLE["answers 503"]);
  await game.open("#/night?seed=7");
  for (const name of ["Fox", "Play"]) await game.press(name);
  await game.until(game.button("Try again"));
  site.spoil(/-acts\./, TROUBLE["stalls half way"]);
  await game.press("Try again");
  await game.until(game.text(/^Fetching the act: [1-9]\d%$/));
});

test("a pad alone sets a night going, and pauses it", SLOW, async ({ game, page }) => {
  await page.addInitScript(plugInGamepad);
  await game.open("#/night");
  await game.pushPad(PAD.A);
  await game.until(game.text("Lives: 3"));
  await game.pushPad(PAD.START);
  await game.until(game.heading("Paused"));
});
