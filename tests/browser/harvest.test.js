// Harvest through real input.

import { PAD, PHONE, SLOW, expect, test } from "./support/game.js";
import { atFirstWave, sweep } from "./support/harvest.js";
import { plugInGamepad } from "./support/probes.js";

async function expectBanked(game, letGo, least) {
  const apples = await game.reading("String");
  expect([apples >= least, await game.reading("Score")]).toEqual([true, 0]);
  await letGo();
  await game.run(0.1);
  expect([await game.reading("String"), await game.reading("Score")]).toEqual([0, (apples * (apples + 1)) / 2]);
}

/** `hold` takes a way, or none. */
async function steerThroughWave(game, hold) {
  for (const [way, seconds] of [["UP", 0.13], ["LEFT", 0.35], ["RIGHT", 0.6]]) {
    await hold(way);
    await game.run(seconds, { hertz: 60 });
  }
  await hold();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger threads a wave and banks it, and the run's replay comes to the same score", async ({ game, page, stranger }) => {
    const place = await atFirstWave(game);
    await sweep(game, place, (at) => game.touch(at));
    await expectBanked(game, () => game.touch(), 6);
    await game.run(20, { hertz: 4 });
    await game.until(game.button("Play again"));
    for (const name of ["Top ten", "Share replay"]) await game.press(name);
    const link = await page.getByRole("textbox").inputValue();
    await stranger.open(link.slice(link.indexOf("#")));
    await stranger.press("4x");
    await stranger.until(stranger.button("Watch again"));
    expect(await stranger.reading("Score")).toBe(21);
  });
});

test("a mouse threads while its button is down", async ({ game, page }) => {
  const place = await atFirstWave(game);
  await page.mouse.move(...Object.values(place(10, 310)));
  await page.mouse.down();
  await sweep(game, place, ({ x, y }) => page.mouse.move(x, y));
  await expectBanked(game, () => page.mouse.up(), 6);
});

test("keys steer the ring, which threads while Space is held", async ({ game, page }) => {
  await atFirstWave(game, (name) => game.pressByKeys(name));
  await page.keyboard.down("Space");
  const keys = { UP: "ArrowUp", LEFT: "ArrowLeft", RIGHT: "ArrowRight" };
  await steerThroughWave(game, async (way) => {
    for (const [name, key] of Object.entries(keys)) await page.keyboard[name === way ? "down" : "up"](key);
  });
  await expectBanked(game, () => page.keyboard.up("Space"), 3);
});

test("and so does a gamepad", SLOW, async ({ game, page }) => {
  await page.addInitScript(plugInGamepad);
  await atFirstWave(game);
  await steerThroughWave(game, (way) => game.holdPad(PAD.A, PAD[way]));
  await expectBanked(game, () => game.holdPad(), 3);
});
