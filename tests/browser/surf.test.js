// Surf through real input, and its music as it is heard.

import { PAD, PHONE, SLOW, WAITING, expect, test } from "./support/game.js";
import { drawNothing, plugInGamepad } from "./support/probes.js";
import { holdAcross, listenToParts, openSurf } from "./support/surf.js";

const said = (game, words) => game.until(game.page.locator("#live").getByText(words));

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger surfs, crosses over and wipes out, and the replay comes to the same score", async ({ game, page, stranger }) => {
    await openSurf(game);
    await game.press("Play");
    await holdAcross(game, 130);
    await game.until(game.text("Surf: x2"));
    await holdAcross(game, -130);
    await said(game, /Crossover \+/);
    await holdAcross(game, -250);
    await game.until(game.button("Play again"));
    await game.touch();
    await expect(game.text(/^The left wave tore the hull/)).toBeAttached();
    const score = await game.reading("Score");
    for (const name of ["Top ten", "Share replay"]) await game.press(name);
    const link = await page.getByRole("textbox").inputValue();
    await stranger.open(link.slice(link.indexOf("#")));
    await stranger.press("4x");
    await stranger.until(stranger.button("Watch again"));
    expect([await stranger.reading("Score"), score > 400]).toEqual([score, true]);
  });
});

test("a mouse surfs", async ({ game }) => {
  await openSurf(game);
  await game.press("Play");
  await holdAcross(game, 130);
  await game.until(game.text("Surf: x2"));
  expect(await game.reading("Hull")).toBe(5);
});

test("a key and a gamepad each steer into their own wave", SLOW, async ({ game, page }) => {
  await page.addInitScript(plugInGamepad);
  await openSurf(game);
  await game.pressByKeys("Play");
  await page.keyboard.down("ArrowDown");
  await game.until(game.text(/^The lower wave tore the hull/));
  await page.keyboard.up("ArrowDown");
  await game.until(game.button("Play again"));
  await game.pushPad(PAD.A);
  await game.holdPad(PAD.UP);
  await game.until(game.text(/^The upper wave tore the hull/));
});

test.describe("in real time", () => {
  test.use({ realTime: true });

  test("the music has more parts at a high multiplier than at x1, and none clicks as it comes or goes", async ({ game, page }) => {
    for (const script of [listenToParts, drawNothing]) await page.addInitScript(script);
    await page.goto(`${game.url}#/wormhole?mode=surf&seed=7`);
    await game.button("Play").click();
    await game.text(WAITING).waitFor();
    // The tune is made meanwhile.
    await page.waitForTimeout(2000);
    await holdAcross(game, 130);
    await game.text("Surf: x2").waitFor();
    await page.waitForTimeout(700);
    await holdAcross(game, 250);
    await game.heading("Game over").waitFor();
    await page.mouse.up();
    // A steadier hand is needed for the rest.
    await page.goto(`${game.url}#/wormhole/demo?mode=surf&seed=7`);
    await game.text("Surf: x5").waitFor({ timeout: 60_000 });
    await page.waitForTimeout(2500);

    const parts = await page.evaluate(() => window.parts);
    // While one phrase rings on into the next, each is counted by itself.
    const heardAt = (multiplier) => {
      const sounding = parts.filter((part) => part.multiplier === multiplier && part.peak > 0.005);
      const counts = sounding.map((one) => sounding.filter(({ slot, began }) => slot === one.slot && Math.abs(began - one.began) < 1).length);
      return counts.sort()[Math.floor(counts.length / 2)];
    };
    const steepest = Math.max(...parts.map(({ jump }) => jump));
    console.log(`Parts heard from x1 to x5: ${[1, 2, 3, 4, 5].map(heardAt)}. The steepest change of gain: ${steepest} a sample`);
    expect([heardAt(1), heardAt(5) >= 4]).toEqual([1, true]);
    expect(parts.filter(({ change }) => change > 0.1).length).toBeGreaterThanOrEqual(6);
    // A part that was switched on or off would jump by all of its gain.
    expect(steepest).toBeLessThan(0.005);
  });
});
