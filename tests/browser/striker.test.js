import { PAD, PHONE, SLOW, WAITING, expect, test } from "./support/game.js";
import { plugInGamepad } from "./support/probes.js";
import { strikeToResults } from "./support/tours.js";

/** Rings the bell twice with `strike`, which is given the moment at which the meter is full. */
async function twoBells(game, strike) {
  await expect(game.text(WAITING)).toBeAttached();
  for (const bells of [1, 2]) {
    while (!(await game.button("Strike!").count())) await game.run(2 / 60, { hertz: 60 });
    // A first run waits with the meter full.
    await game.run(40 / 60, { hertz: 60 });
    await strike();
    await game.until(game.text(`Bells: ${bells}`));
    await game.run(1);
  }
  await game.until(game.heading("Congratulations"));
  await expect(game.text("Points: 10")).toBeAttached();
  await expect(game.text("Attempts: 2")).toBeAttached();
}

test("by mouse, to the congratulations and on", async ({ game }) => {
  await game.open("#/striker?seed=7");
  game.heedsFirstHold = true;
  await game.press("Play");
  await twoBells(game, () => game.press("Strike!"));
  await game.press("Go on");
  await game.press("Clear");
  await expect(game.text("This run will be lost: 10 points from 2 strikes.")).toBeAttached();
  await game.press("Clear");
  await expect(game.text("Points: 0")).toBeAttached();
});

test("by the space bar alone, which acts once a press", async ({ game }) => {
  await game.open("#/striker?seed=7");
  await game.key("Space");
  await expect(game.text("Attempts: 0")).toBeAttached();
  await twoBells(game, () => game.key("Space"));
  await game.until(game.button("Go on"));
  await game.key("Space");
  await expect(game.button("Strike!")).toBeFocused();
  await expect(game.text("Attempts: 2")).toBeAttached();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("by touch, anywhere on the screen", async ({ game, page }) => {
    await game.open("#/striker?seed=7");
    await expect(game.text("Tap anywhere to strike.")).toBeAttached();
    game.heedsFirstHold = true;
    await game.press("Play");
    await twoBells(game, async () => {
      await page.touchscreen.tap(250, 250);
      await game.run(0.07);
    });
    for (const name of ["Start again", "Start again"]) await game.press(name);
    await expect(game.text("Attempts: 0")).toBeAttached();
  });

  test("turning the phone keeps the run and lays it out afresh", async ({ game, page }) => {
    await game.open("#/striker");
    for (const name of ["Lucky", "Play", "Strike!"]) await game.press(name);
    await page.setViewportSize({ width: 640, height: 360 });
    await game.run(0.1);
    await game.press("Strike!");
    await expect(game.text("Attempts: 2")).toBeAttached();
    expect((await game.button("Pause").boundingBox()).x).toBe(588);
  });
});

test("by gamepad alone", async ({ game, page }) => {
  await page.addInitScript(plugInGamepad);
  await game.open("#/striker?seed=7");
  await game.pushPad(PAD.A);
  await twoBells(game, () => game.pushPad(PAD.A));
  await game.pushPad(PAD.START);
  await expect(game.heading("Paused")).toBeAttached();
  await page.evaluate(() => (window.pad.axes[1] = 1));
  await game.run(0);
  await expect(game.button("Restart")).toBeFocused();
});

test("by screen reader in Lucky mode, with neither pointer nor keys", SLOW, async ({ game, page }) => {
  const activate = async (name) => {
    await (await game.until(game.button(name))).evaluate((button) => button.click());
    await game.run(0.07);
  };
  await game.open();
  for (const name of ["High Striker", "Lucky"]) await activate(name);
  await expect(game.button("Lucky")).toHaveAttribute("aria-pressed", "true");
  for (const name of ["Play", "Strike!"]) await activate(name);
  await game.until(game.button("Strike!"));
  const points = await game.reading("Points");
  await expect(page.locator("[aria-live=polite]")).toContainText(`Plus ${points} makes ${points}.`);
  await strikeToResults(game, activate);
  await expect(page.locator("[aria-live=polite]")).toContainText(`Player 1 scored ${await game.reading("Score")}.`);
});

test("a record and its name, which stays text, outlive a reload", SLOW, async ({ game, page }) => {
  const name = "<i>M & P</i> é";
  await game.open("#/striker?seed=7");
  for (const choice of ["Lucky", "Play"]) await game.press(choice);
  await strikeToResults(game);
  const [score, field] = [await game.reading("Score"), page.getByRole("textbox", { name: "Your name" })];
  await game.press("Top ten");
  await game.press(field);
  await page.keyboard.type(`${name}\u202e`);
  await game.run(0.1);
  await expect(field).toHaveValue(name);
  await expect(page.getByRole("status")).toHaveText("A name cannot have direction code U+202E.");
  await game.key("Enter");
  await expect(game.button("Back")).toBeFocused();

  await game.reload();
  await game.press("Top ten");
  await expect(game.text(`1. ${name}: ${score}`)).toBeAttached();
  for (const way of ["Back", "Leave"]) await game.press(way);
  await game.until(game.button("Mute"));
  await expect(game.text(`Best: ${score}`)).toBeAttached();
});

test("losing the focus pauses", async ({ game, page }) => {
  await game.open("#/striker");
  await game.press("Play");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await game.run(0.1);
  await expect(game.heading("Paused")).toBeAttached();
});
