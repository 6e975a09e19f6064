// The browser's Back, odd gamepads, a thumb's double tap and the player's own clock.

import { PAD, PHONE, SLOW, expect, test } from "./support/game.js";
import { plugInGamepad } from "./support/probes.js";

const back = ({ page }) => page.evaluate(() => history.back());

test("Back closes each panel in turn, steps over one that was closed, and then leaves the game", async ({ game, page }) => {
  await game.open();
  await game.press("Wormhole");
  await game.until(game.button("Hangar"));
  for (const name of ["Settings", "Keys"]) await game.press(name);
  for (const heading of ["Settings", "Wormhole"]) {
    await back(game);
    await game.until(game.heading(heading));
  }
  for (const name of ["Hangar", "Back"]) await game.press(name);
  await back(game);
  await game.until(game.heading("Sideshow"));
  await page.goForward();
  await game.until(game.heading("Wormhole"));
});

test("a Back that closes nothing still leaves one for each panel", SLOW, async ({ game, page }) => {
  await game.open();
  for (const name of ["Settings", "Keys", "Hide: H"]) await game.press(name);
  for (const showing of [game.button("Hide: H"), game.heading("Settings"), game.heading("Sideshow")]) {
    await back(game);
    await game.until(showing);
    await game.run(0.2);
  }
  expect(page.url()).toBe(game.url);
});

test("Back after an import at the hub goes on to the route before, and Forward returns to a run", SLOW, async ({ game, page }) => {
  await game.open("#/striker");
  await game.press("Leave");
  await game.until(game.heading("Sideshow"));
  await game.press("Settings");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("Import save")]);
  await chooser.setFiles("tests/fixtures/export-1.json");
  await game.press("Import");
  await game.until(game.heading("Sideshow"));
  await back(game);
  await game.until(game.heading("High Striker"));

  for (const name of ["Leave", "Wormhole", "Play"]) await game.press(name);
  // A run is kept only once something has happened in it.
  await game.key("ArrowUp");
  await game.run(1);
  await back(game);
  await game.until(game.heading("Sideshow"));
  await page.goForward();
  await game.until(game.heading("Go on?"));
});

test("a route chosen on a panel takes that panel's place in the history", SLOW, async ({ game }) => {
  await game.open();
  for (const name of ["Today's challenge", "Abduction"]) await game.press(name);
  await game.until(game.button("Play"));
  await back(game);
  await game.until(game.heading("Sideshow"));
});

test("pedals neither thrust nor move the focus, and a hat is a d-pad", SLOW, async ({ game, page }) => {
  await page.addInitScript(plugInGamepad);
  await page.addInitScript(() => Object.assign(window.pad, { mapping: "", axes: [0, -1, 0, 0, 0, 0, 0, 0, 0, 9 / 7] }));
  await game.open("#/wormhole?seed=7");
  await game.run(1);
  await expect(game.button("Play")).toBeFocused();
  await page.evaluate(() => (window.pad.axes[9] = -3 / 7));
  await game.run(0.1);
  await expect(game.button("Settings")).toBeFocused();
  await page.evaluate(() => (window.pad.axes[9] = 9 / 7));
  await game.press("Play");
  await game.run(1);
  expect(await game.reading("Energy")).toBe(100);
});

test("a pad alone starts the sound, the screen stays awake in play, and unplugging it pauses", SLOW, async ({ game, page }) => {
  await page.addInitScript(plugInGamepad);
  await page.addInitScript(() => {
    Object.assign(window, { locks: 0, resumes: 0 });
    Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
    AudioContext.prototype.resume = async () => void window.resumes++;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  const seen = () => page.evaluate(() => [window.locks, window.resumes > 0]);
  await game.open("#/apples");
  expect(await seen()).toEqual([0, false]);
  await game.pushPad(PAD.A);
  expect(await seen()).toEqual([1, true]);
  await page.evaluate(() => (window.pad = null));
  await game.until(game.heading("Paused"));
  expect(await seen()).toEqual([0, true]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Play spends no strike", async ({ game, page }) => {
    await game.open("#/striker");
    const { x, y, width, height } = await game.button("Play").boundingBox();
    for (const [seconds, attempts] of [[0.15, 0], [0.6, 0], [0.2, 1]]) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await game.run(seconds);
      expect(await game.reading("Attempts")).toBe(attempts);
    }
  });
});

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("the day's challenge is the local date's", SLOW, async ({ game, page }) => {
    await page.addInitScript(() => (Date.now = () => Date.parse("2026-12-22T17:00:00-08:00")));
    await game.open("#/striker/daily");
    await expect(game.text(/for everyone on 2026-12-22/)).toBeAttached();
  });
});
