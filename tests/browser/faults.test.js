// Each fault is brought about from the test's side: the build has no hook for any of them.

import { readFileSync } from "node:fs";
import { SLOW, expect, test } from "./support/game.js";
import { letGameWait } from "./support/probes.js";
import { releaseIn } from "./support/site.js";
import { strikeToResults } from "./support/tours.js";

const WASM = "**/sideshow.wasm";
const wasm = () => readFileSync(`dist/${releaseIn("dist")}/sideshow.wasm`);

/** Saves a setting, brings a fault about, and checks the message, `Reload` and the save. */
async function survives(game, message, cause, mend = async () => {}) {
  const { page } = game;
  await game.open();
  await game.press("Mute");
  await cause();
  await expect(page.getByRole("alert")).toContainText(message);
  // Input after a fault must not set off another.
  await page.mouse.click(5, 5);
  await page.keyboard.press("p");
  await game.run(0.1);
  await expect(page.getByRole("alert")).toHaveCount(1);
  await mend();
  await Promise.all([page.waitForEvent("load"), page.getByRole("alert").getByRole("button", { name: "Reload" }).click()]);
  await game.until(game.button("Unmute"));
}

const DOWNLOADS = [
  ["a missing wasm file", WASM, "could not be downloaded", (route) => route.fulfill({ status: 404 })],
  ["a dropped connection", WASM, "could not be downloaded", (route) => route.abort()],
  ["a wasm file cut short", WASM, "file is damaged", (route) => route.fulfill({ body: wasm().subarray(0, 9000) })],
  ["a page in place of the wasm", WASM, "file is damaged", (route) => route.fulfill({ body: "<!doctype html>" })],
];

for (const [name, file, message, answer] of DOWNLOADS) {
  test(name, SLOW, async ({ game, page }) => {
    game.expected.push(/Failed to load resource/, /integrity|Fetch API cannot load/, /preloaded using link preload/);
    await page.addInitScript(letGameWait);
    const cause = () => page.route(file, answer).then(() => page.reload());
    await survives(game, message, cause, () => page.unroute(file));
  });
}

test("no WebGL", SLOW, async ({ game, page }) => {
  game.expected.push(/preloaded using link preload/);
  await page.addInitScript(() => {
    if (window.name === "no WebGL") HTMLCanvasElement.prototype.getContext = () => null;
  });
  const call = (name) => page.evaluate((value) => (window.name = value), name);
  await survives(game, "no WebGL", () => call("no WebGL").then(() => page.reload()), () => call(""));
});

/** Takes away the WebGL extension that the window is named after. */
function hideExtension() {
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    return name === window.name ? null : getExtension.call(this, name);
  };
}

test("WebGL without an extension that the game needs", SLOW, async ({ game, page }) => {
  game.expected.push(/preloaded using link preload/);
  await page.addInitScript(hideExtension);
  const call = (name) => page.evaluate((value) => (window.name = value), name);
  await survives(game, "lacks OES_vertex_array_object", () => call("OES_vertex_array_object").then(() => page.reload()), () => call(""));
});

test("WebGL without depth textures plays, and raises no dialog", async ({ game, page }) => {
  await page.addInitScript(hideExtension);
  await page.addInitScript(() => (window.name = "WEBGL_depth_texture"));
  await game.open();
  await expect(game.button("High Striker")).toBeAttached();
});

test("a panic", async ({ game, page }) => {
  // An event in the middle of a frame makes miniquad borrow its handler twice.
  const provoke = () => {
    navigator.getGamepads = () => [window.wasm_exports.mouse_move(0, 0)];
    dispatchEvent(new Event("gamepadconnected"));
  };
  await survives(game, /The game crashed.*panicked at/, () => page.evaluate(provoke).then(() => game.run(0.1)));
});

test("a wrong MIME type still loads", SLOW, async ({ game, page }) => {
  await page.route(WASM, (route) => route.fulfill({ body: wasm(), contentType: "text/plain" }));
  await game.open();
  await expect(game.button("High Striker")).toBeAttached();
});

test("the progress bar shows during the download, fills, and goes", async ({ game, page }) => {
  const held = new Promise((resolve) => page.route(WASM, resolve));
  await page.goto(game.url, { waitUntil: "domcontentloaded" });
  const bar = page.getByRole("progressbar", { name: "Loading Sideshow" });
  await expect.poll(() => bar.evaluate(({ position }) => position > 0 && position < 0.5)).toBe(true);
  await (await held).fallback();
  await expect(bar).toHaveJSProperty("position", 1);
  await game.started();
  await expect(bar).toHaveCount(0);
});

const STORAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  full: () => {
    for (let [size, key] = [1 << 22, 0]; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [state, arrange] of Object.entries(STORAGE)) {
  test(`with storage ${state} the game plays and says that nothing is being saved`, SLOW, async ({ game, page }) => {
    await page.addInitScript(arrange);
    await game.open("#/striker?seed=7");
    await expect(page.getByRole("status")).toContainText("nothing is being saved");
    for (const name of ["Lucky", "Play"]) await game.press(name);
    await strikeToResults(game);
    expect(await game.reading("Best")).toBeGreaterThan(0);
    await expect(page.getByRole("status")).toContainText("nothing is being saved");
  });
}
