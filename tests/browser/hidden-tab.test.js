import { SLOW, expect, test } from "./support/game.js";

test("there is one audio context, which is the one that a hidden tab suspends", SLOW, async ({ game, page }) => {
  await page.addInitScript(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
  });
  const states = () => expect.poll(() => page.evaluate(() => window.contexts.map(({ state }) => state)));
  await game.open();
  await game.press("Settings");
  await states().toEqual(["running"]);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await states().toEqual(["suspended"]);
});
