import { PHONE, expect, test } from "./support/game.js";
import { listenToOutput, plugInGamepad } from "./support/probes.js";

async function endsAt(game, wave) {
  await game.until(game.heading("Game over"));
  await expect(game.text(new RegExp(`^The ${wave} wave tore the hull`))).toBeAttached();
}

test("by keyboard, into a wave and straight back for more", async ({ game, page }) => {
  await game.open("#/wormhole?seed=7");
  await game.key("Enter");
  await page.keyboard.down("ArrowUp");
  await game.run(0.4);
  expect(await game.reading("Energy")).toBeLessThan(100);
  await endsAt(game, "upper");
  await page.keyboard.up("ArrowUp");
  const score = await game.reading("Light years");
  await game.until(game.button("Play again"));
  await game.key("Space");
  await expect(game.text("Energy: 100")).toBeAttached();
  expect(await game.reading("Best")).toBe(score);
});

test("by mouse, from the hangar", async ({ game, page }) => {
  await game.store("wormhole");
  await game.open("#/wormhole?seed=7");
  for (const name of ["Hangar", "Tank: 160", "Back"]) await game.press(name);
  await game.reload();
  await game.press("Play");
  await expect(game.text("Energy: 140")).toBeAttached();
  await page.mouse.move(300, 355);
  await page.mouse.down();
  await endsAt(game, "lower");
});

test("by gamepad", async ({ game, page }) => {
  await page.addInitScript(plugInGamepad);
  await game.open("#/wormhole?seed=7");
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await game.until(game.text("Energy: 100"));
  await page.evaluate(() => (window.pad.axes[1] = 1));
  await endsAt(game, "lower");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the ship keeps to a finger that is held near the middle, and crosses to one at the side", async ({ game }) => {
    await game.open("#/wormhole?seed=7");
    await game.press("Play");
    await game.touch({ x: 170, y: 560 });
    await game.run(3);
    await expect(game.text("Hull: 5")).toBeAttached();
    await game.touch();
    await game.touch({ x: 10, y: 560 });
    await endsAt(game, "left");
  });
});

// The test holds the game's clock still while the browser's audio runs on, so the tone stays put to be measured.
test("the tone is higher and louder near each wave, and silent when paused", async ({ game, page }) => {
  await page.addInitScript(listenToOutput);
  await page.addInitScript(() => localStorage.setItem("sideshow.settings", '{"version":1,"music_volume":0}'));
  await game.open("#/wormhole?seed=7");
  const heard = (part) => expect.poll(async () => (await page.evaluate(() => window.strongestPitch()))[part], { intervals: [100] });
  await game.press("Play");
  for (const key of ["ArrowUp", "ArrowDown"]) {
    await expect.poll(async () => (await game.run(0.001, { hertz: 1000 }), (await page.evaluate(() => window.loudness())) > 0.01)).toBe(true);
    await heard("level").toBeLessThan(0.06);
    await heard("hertz").toBeLessThan(110);
    await page.keyboard.down(key);
    await game.run(0.6);
    await page.keyboard.up(key);
    await heard("hertz").toBeGreaterThan(170);
    await heard("level").toBeGreaterThan(0.09);
    await game.key("p");
    await expect.poll(() => page.evaluate(() => window.loudness())).toBe(0);
    for (const name of ["Restart", "Restart"]) await game.press(name);
  }
});
