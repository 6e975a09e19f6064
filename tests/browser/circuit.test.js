// Circuit through real input. `timing.test.js` has how it keeps time with the sound.

import { FIRST, SECOND, beginBout, openCircuit, tapSky } from "./support/circuit.js";
import { PAD, PHONE, SLOW, expect, test } from "./support/game.js";
import { plugInGamepad } from "./support/probes.js";

const CLIMB = [...FIRST, ...SECOND];

/** Banks two climbs of two perfect phrases, which is enough for the first rival. */
async function beatBruno(game, strike) {
  const bout = await beginBout(game, strike);
  await bout.play(CLIMB);
  await bout.waitFor(42);
  expect(await game.reading("Height")).toBe(100);
  await bout.play(CLIMB.map((beat) => beat + 24));
  await game.until(game.text("You win!"));
  await game.until(game.text("Rival: 2"));
  expect(await game.reading("Height")).toBe(200);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Circuit is chosen by its card, and its first rival beaten by touch", async ({ game }) => {
    await openCircuit(game, "#/striker?seed=7");
    await game.press("Circuit");
    await game.until(game.button("Rivals"));
    await game.press("Play");
    await beatBruno(game, tapSky(game));
  });
});

test("a run by keyboard ends after three lost bouts, and its replay comes to the same height", SLOW, async ({ game, page, stranger }) => {
  await openCircuit(game);
  await game.pressByKeys("Play");
  await beatBruno(game, () => page.keyboard.press("Space"));
  await game.run(160, { hertz: 4 });
  await game.until(game.button("Play again"));
  await expect(game.text("Captain Pepper had the last word.")).toBeAttached();
  for (const name of ["Top ten", "Share replay"]) await game.press(name);
  const link = await page.getByRole("textbox").inputValue();
  await stranger.open(link.slice(link.indexOf("#")));
  await stranger.press("4x");
  await stranger.run(56, { hertz: 4 });
  await stranger.until(stranger.button("Watch again"));
  expect(await stranger.reading("Height")).toBe(200);
});

test("a gamepad strikes", SLOW, async ({ game, page }) => {
  await page.addInitScript(plugInGamepad);
  await openCircuit(game);
  await game.press("Play");
  const strike = async () => {
    for (const pressed of [true, false]) {
      await page.evaluate(([button, isDown]) => (window.pad.buttons[button].pressed = isDown), [PAD.A, pressed]);
      await game.run(0, { hertz: 100_000 });
    }
  };
  await beatBruno(game, strike);
});
