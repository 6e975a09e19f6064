// From empty storage and the hub to a second run, by touch alone. No key is pressed, and no name is dealt with.

import { PHONE, WAITING, expect, test } from "./support/game.js";
import { pickApples } from "./support/orchard.js";
import { strikeToResults } from "./support/tours.js";

test.use(PHONE);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each has its score's name, and a way to score that begins with what the ghost hand shows. */
const GAMES = {
  "High Striker": ["Score", (game) => strikeToResults(game)],
  Wormhole: ["Light years", (game) => game.touch({ x: 324, y: 604 })],
  "Catch the Apple": ["Score", (game) => pickApples(game, game.text("Score: 20").or(game.heading("Game over")))],
  Abduction: [
    "Total",
    async (game) => {
      const [left, ray] = [await middleOf(game.button("Left")), await middleOf(game.button("Ray"))];
      await game.touch(left);
      await game.run(0.3);
      await game.touch();
      await game.touch(ray);
      await game.until(game.text("Score: 1"));
      await game.touch();
      await game.press("Continue");
    },
  ],
};

for (const [name, [score, play]] of Object.entries(GAMES)) {
  test(name, async ({ game }) => {
    game.heedsFirstHold = true;
    await game.open();
    await game.press(name);
    await game.until(game.button("Play"));
    // The same luck every time.
    await game.page.evaluate(() => (location.hash += "?seed=7"));
    await game.until(game.text("Seed: 7"));
    await game.press("Play");
    await game.run(5);
    await expect(game.text(WAITING)).toBeAttached();

    await play(game);
    await game.until(game.button("Play again"));
    await game.touch();
    expect(await game.reading(score)).toBeGreaterThan(0);
    expect(await game.reading("Best")).toBe(await game.reading(score));
    await expect(game.page.getByRole("button")).toHaveCount(4);
    await expect(game.page.getByRole("textbox")).toHaveCount(0);

    await game.press("Play again");
    await expect(game.button("Pause")).toBeAttached();
    await expect(game.text(WAITING)).toHaveCount(0);
  });
}

test("the controls keep clear of a notch and a home bar, and still answer where they are", async ({ game, page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await game.open("#/abduction");
  for (const name of ["Play", "Hide"]) await game.press(name);
  await expect(game.button("Show")).toBeAttached();
  const [pause, ray] = [await game.button("Pause").boundingBox(), await game.button("Ray").boundingBox()];
  expect(pause.y).toBeGreaterThan(47);
  expect(ray.y + ray.height).toBeLessThan(640 - 34);
});
