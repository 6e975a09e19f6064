import { PAD, PHONE, expect, test } from "./support/game.js";
import { plugInGamepad } from "./support/probes.js";

/** Takes what the live region has said since this was last called. */
const news = (page) => page.locator("#live").evaluate((live) => [...live.children].map((line) => (line.remove(), line.textContent)).join(" "));

test("level 1 by keyboard, going by what a screen reader would say", async ({ game, page }) => {
  await game.open("#/abduction?seed=7");
  await game.key("Enter");
  let way = "ArrowLeft";
  for (let step = 0; !(await game.heading("Level completed!").count()); step++) {
    await expect(game.heading("Game over")).toHaveCount(0, { timeout: 1 });
    if (await game.heading("How to hide").count()) {
      await page.keyboard.up("Space");
      await expect(game.text("Press H to hide, and again to come out.")).toBeAttached();
      await game.pressByKeys("Continue");
    }
    const said = await news(page);
    if (/Hide!|All clear/.test(said)) await page.keyboard.press("h");
    if (/Lifting a (?!person)/.test(said)) {
      await page.keyboard.up("Space");
      await game.run(0.3);
    }
    if (step % 11 === 10) {
      await page.keyboard.up(way);
      way = way === "ArrowLeft" ? "ArrowRight" : "ArrowLeft";
    }
    await page.keyboard.down(way);
    await page.keyboard.down("Space");
    await game.run(0.2, { hertz: 10 });
  }
  await page.keyboard.up("Space");
  await game.pressByKeys("Continue");
  for (const text of ["Level: 2", "Score: 0", "Total: 10"]) await expect(game.text(text)).toBeAttached();
});

test("by gamepad alone: someone is beamed up, and the saucer hides and pauses", async ({ game, page }) => {
  await page.addInitScript(plugInGamepad);
  await game.open("#/abduction?seed=7");
  await game.pushPad(PAD.A);
  await game.until(game.button("Pause"));
  for (let step = 0; (await game.reading("Score")) < 1; step++) {
    expect(step).toBeLessThan(60);
    await game.holdPad(PAD.A, step % 22 < 11 ? PAD.LEFT : PAD.RIGHT);
    await game.run(0.2, { hertz: 10 });
  }
  await game.pushPad(PAD.X);
  await game.until(game.button("Show"));
  await game.pushPad(PAD.START);
  await expect(game.heading("Paused")).toBeAttached();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  /** Where the ray is across the canvas, from 0 to 1, if it is on. */
  function findRay() {
    window.runFrames(1, 1000, true);
    const canvas = document.querySelector("canvas");
    const pen = Object.assign(document.createElement("canvas"), { width: 90, height: 160 }).getContext("2d");
    pen.drawImage(canvas, 0, 0, 90, 160);
    const { data } = pen.getImageData(0, 44, 90, 1);
    const lit = [...Array(90).keys()].filter((x) => data[4 * x + 1] > 130 && data[4 * x + 1] > data[4 * x + 2] + 25);
    return lit.length > 0 ? lit[lit.length >> 1] / 90 : null;
  }

  test("two fingers move while beaming, and lifting them stops both", async ({ game, page }) => {
    await game.open("#/abduction?seed=7");
    await game.press("Play");
    const middle = async (name) => {
      const { x, y, width, height } = await game.button(name).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const [ray, left] = [await middle("Ray"), await middle("Left")];
    await game.touch(ray);
    await game.run(0.2);
    expect(await page.evaluate(findRay)).toBeCloseTo(0.5, 1);
    await game.touch(ray, left);
    await game.run(0.5);
    expect(await page.evaluate(findRay)).toBeCloseTo(0.41, 1);
    await game.touch();
    await game.run(0.2);
    expect(await page.evaluate(findRay)).toBeNull();
    await game.run(1);
    await game.touch(ray);
    await game.run(0.2);
    expect(await page.evaluate(findRay)).toBeCloseTo(0.4, 1);
  });
});
