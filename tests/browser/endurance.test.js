// Long play, random play, and the accidents of playing in a browser.

import { PHONE, SLOW, expect, test } from "./support/game.js";
import { countResources } from "./support/probes.js";
import { MODES } from "./support/site.js";

test.describe("resources stay level", () => {
  test.use({ viewport: { width: 320, height: 180 } });
  test.beforeEach(({ page }) => page.addInitScript(countResources));

  /** Counted at the hub, once the effects still playing have had real time to end. */
  async function atRest(game) {
    await game.open("#/");
    await game.until(game.heading("Sideshow"));
    await expect.poll(async () => (await game.run(0.3), (await game.page.evaluate(() => window.resources())).voices)).toBe(1);
    return game.page.evaluate(() => window.resources());
  }

  function expectLevel(before, after) {
    expect(after.megabytes).toBeLessThan(Math.min(48, before.megabytes + 3));
    expect([after.textures, after.elements]).toEqual([before.textures, before.elements]);
    expect(after.tunes).toBeLessThanOrEqual(2);
  }

  test("over 200 changes of scene", SLOW, async ({ game, page }) => {
    const tour = async (changes) => {
      for (let change = 0; change < changes; change++) {
        const { game: id, query } = MODES[Math.floor(change / 2) % MODES.length];
        await page.evaluate((hash) => (location.hash = hash), `#/${id}${change % 2 ? "/demo" : ""}${query}`);
        await game.run(change < 2 * MODES.length ? 25 : 1, { hertz: 4 });
      }
      return atRest(game);
    };
    await game.open();
    await game.key("a");
    expectLevel(await tour(2 * MODES.length), await tour(200));
  });

  for (const { name, game: id, query } of [...MODES, { name: "night", game: "night", query: "" }]) {
    test(`over 30 minutes of the ${name} demo`, SLOW, async ({ game }) => {
      const watch = async (minutes) => {
        await game.open(`#/${id}/demo${query}`);
        for (let minute = 0; minute < minutes; minute++) await game.run(60, { hertz: 4 });
        return atRest(game);
      };
      await game.open();
      await game.key("a");
      expectLevel(await watch(2), await watch(30));
    });
  }
});

/** Opens a game ten times, and shares the inputs among those. */
async function playAtRandom(game, inputs) {
  const { page } = game;
  let state = 7;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  const pick = (choices) => choices[below(choices.length)];
  const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space", "Enter", "Tab", "Escape", "h", "p", "3"];
  const INPUTS = [
    () => page.keyboard.press(pick(KEYS)),
    () => page.keyboard.down(pick(KEYS.slice(0, 5))),
    () => page.mouse.move(below(640), below(360)),
    () => page.mouse.click(below(640), below(360)),
    () => page.mouse[pick(["down", "up"])](),
  ];
  page.on("filechooser", () => {});
  await game.open();
  const perVisit = inputs / 10;
  for (let input = 0; input < inputs; input++) {
    if (input % perVisit === 0) {
      const { game: id, query } = MODES[(input / perVisit) % MODES.length];
      await game.open(`#/${id}${query}`);
    }
    if (input % 170 === 0 && !(await page.evaluate(() => document.fullscreenElement))) {
      await page.setViewportSize(pick([{ width: 360, height: 640 }, { width: 640, height: 360 }]));
    }
    await pick(INPUTS)();
    if (input % 3 === 0) await game.run(pick([0.02, 0.25]), { hertz: 4 });
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
}

test("a hundred random inputs bring no error", ({ game }) => playAtRandom(game, 100));
test("a thousand random inputs bring no error", SLOW, ({ game }) => playAtRandom(game, 1000));

test.describe("a control is not left held", () => {
  test.use(PHONE);
  const key = (page, type, init) => page.evaluate((values) => void dispatchEvent(new KeyboardEvent(...values)), [type, init]);
  const ACCIDENTS = {
    "when the focus is lost": async (game, page) => {
      await page.keyboard.down("ArrowLeft");
      await game.run(0.1);
      await page.evaluate(() => dispatchEvent(new Event("blur")));
      await game.press("Resume");
    },
    "by a cancelled touch": async (game) => {
      await game.touch({ x: 200, y: 150 });
      await game.run(0.1);
      await game.devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    },
    "by a button let go outside the window": async (game, page) => {
      await page.mouse.move(200, 150);
      await page.mouse.down();
      await game.run(0.1);
      await page.mouse.move(-50, -50);
      await page.mouse.up();
    },
    "by a key let go under Ctrl": async (game, page) => {
      await key(page, "keydown", { code: "ArrowLeft", key: "ArrowLeft" });
      await game.run(0.1);
      await key(page, "keyup", { code: "ArrowLeft", key: "ArrowLeft", ctrlKey: true });
    },
  };
  for (const [name, accident] of Object.entries(ACCIDENTS)) {
    test(name, SLOW, async ({ game, page }) => {
      await game.open("#/wormhole?seed=7");
      await game.press("Play");
      await accident(game, page);
      await game.run(1.5);
      expect([97, 98, 99]).toContain(await game.reading("Energy"));
    });
  }

  test("P pauses where the layout has it, and where it has no such letter", SLOW, async ({ game, page }) => {
    await game.open("#/wormhole");
    await game.press("Play");
    for (const [init, heading] of [[{ code: "KeyR", key: "p" }, "Paused"], [{ code: "KeyP", key: "з" }, "Wormhole"]]) {
      for (const type of ["keydown", "keyup"]) await key(page, type, init);
      await game.run(0.7);
      await expect(game.heading(heading)).toBeAttached();
    }
  });
});

test("turning, zooming and changing the clock in mid-run change no result", async ({ game, page }) => {
  const devtools = await page.context().newCDPSession(page);
  const fly = async (button, accidents) => {
    await game.press(button);
    for (const accident of accidents) await game.run(0.5).then(accident);
    await game.until(game.button("Play again"));
    return game.reading("Light years");
  };
  await game.open("#/wormhole?seed=7");
  const calm = await fly("Play", []);
  const shaken = await fly("Play again", [
    () => page.setViewportSize({ width: 360, height: 640 }),
    () => devtools.send("Emulation.setDeviceMetricsOverride", { width: 480, height: 270, deviceScaleFactor: 2, mobile: false }),
    () => page.evaluate(() => (Date.now = () => 5e12)),
    () => page.evaluate(() => (Date.now = () => 1e3)),
  ]);
  expect([shaken, await page.locator("canvas").evaluate(({ width }) => width)]).toEqual([calm, 960]);
});

test("the browser's own shortcuts are left alone, and the keys that scroll are not", SLOW, async ({ game, page }) => {
  await game.open("#/wormhole");
  await game.press("Play");
  const isTaken = (init) => page.evaluate((values) => !dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...values })), init);
  const browsers = [{ code: "F5" }, { code: "F11" }, { code: "Tab" }, { code: "ArrowLeft", altKey: true }, { code: "KeyP", key: "p", ctrlKey: true }];
  for (const init of browsers) expect(await isTaken(init), init.code).toBe(false);
  for (const code of ["Space", "ArrowDown", "PageDown", "End"]) expect(await isTaken({ code }), code).toBe(true);
  await game.run(0.1);
  await expect(game.heading("Wormhole")).toBeAttached();
});
