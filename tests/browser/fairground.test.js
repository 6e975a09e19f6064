import AxeBuilder from "@axe-core/playwright";
import { PHONE, SLOW, expect, test } from "./support/game.js";
import { TOURS } from "./support/tours.js";

test("Back and Forward follow the player's way through the fairground", async ({ game, page }) => {
  await game.open();
  await game.press("High Striker");
  await game.until(game.button("Play"));
  await expect(page).toHaveURL(/#\/striker$/);
  await expect(page).toHaveTitle("High Striker - Sideshow");
  await page.goBack();
  await game.until(game.heading("Sideshow"));
  await page.goForward();
  await game.until(game.heading("High Striker"));
});

test("an unknown route opens the hub with a notice", async ({ game, page }) => {
  await game.open("#/dodgems");
  await expect(game.heading("Sideshow")).toBeAttached();
  await expect(page.getByRole("status")).toContainText("no such page");
  await expect(page).toHaveURL(/#\/$/);
});

test("the demo plays by itself and stores nothing", async ({ game, page }) => {
  await game.open("#/striker/demo");
  await game.until(game.text("Attempts: 3"));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("settings take a drag, keys and a screen reader's value, and outlive a reload", async ({ game, page }) => {
  const slider = (name) => page.getByRole("slider", { name });
  await game.open();
  await game.pressByKeys("Settings");
  const box = await slider("Music volume").boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + 30);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.22, box.y + 120, { steps: 3 });
  await page.mouse.up();
  await game.run(0.1);
  await slider("Effects volume").focus();
  await game.key("ArrowLeft");
  await slider("Game speed").fill("60");
  await page.getByRole("checkbox", { name: "Reduced motion" }).check();
  await game.key("m");

  await game.reload();
  await game.press("Settings");
  await expect(slider("Music volume")).toHaveValue("20");
  await expect(slider("Effects volume")).toHaveValue("80");
  await expect(slider("Game speed")).toHaveValue("60");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["sideshow.settings"]);
});

test("reduced motion starts as the system has it, and then the picture is still", SLOW, async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open();
  const before = await game.screenshot();
  await game.run(1);
  expect((await game.screenshot()).equals(before)).toBe(true);
  await game.press("Settings");
  await expect(page.getByRole("checkbox", { name: "Reduced motion" })).toBeChecked();
});

test("the heading and the live region have a size, since some screen readers skip what has none", SLOW, async ({ game, page }) => {
  await game.open();
  for (const part of ["#mirror h1", "#live"]) await expect(page.locator(part)).toBeVisible();
});

test.describe("at three pixels to the point", () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test("the canvas has every pixel, the art is on it, and taps land", async ({ game, page }) => {
    await game.open();
    expect(await page.locator("canvas").evaluate(({ width, height }) => [width, height])).toEqual([1080, 1920]);
    // The booth's sign is cream, and only its SVG makes it so.
    const booth = await game.button("High Striker").boundingBox();
    await game.screenshot();
    const pixel = await page.evaluate(([x, y]) => {
      window.runFrames(1, 60, true);
      const [gl, rgba] = [document.querySelector("canvas").getContext("webgl"), new Uint8Array(4)];
      gl.readPixels(3 * x, 1920 - 3 * y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
      return [...rgba];
    }, [booth.x + booth.width / 2, booth.y + booth.height * 0.84]);
    expect(Math.min(...pixel)).toBeGreaterThan(190);
    await game.press("High Striker");
    await game.until(game.button("Play"));
  });
});

/** These two are short, and take in the screens that all games share. */
const QUICK_TOURS = ["fairground", "wormhole"];

for (const [name, tour] of Object.entries(TOURS)) {
  test(`axe finds nothing wrong on the ${name} screens`, QUICK_TOURS.includes(name) ? {} : SLOW, async ({ game, page }) => {
    await tour(game, async (screen) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html}`)).toEqual([]);
    });
  });
}
