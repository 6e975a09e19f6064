// The art as the page paints it.

import { execFileSync } from "node:child_process";
import { allArt, looksAlike, misdrawn, patchesOfAll } from "./support/art.js";
import { SLOW, expect, test } from "./support/game.js";
import { forbidWorkers } from "./support/probes.js";

test("every picture is painted as the browser's own renderer draws it", async ({ game, page }) => {
  await page.goto(`${game.url}licences.txt`);
  expect(await misdrawn(page, game.url, allArt())).toEqual({});
});

test("a picture that needs more than the painter knows is caught", async ({ game, page }) => {
  await page.goto(`${game.url}licences.txt`);
  const svg = (shape) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90">${shape}</svg>`;
  const pictures = { known: svg('<path d="M9 9h5v5z"/>'), unknown: svg('<polygon points="9 9 14 9 14 14"/>') };
  expect(Object.keys(await misdrawn(page, game.url, pictures))).toEqual(["unknown"]);
});

test("a picture's patches leave out nothing that shows, and hide nothing that should", async ({ game, page }) => {
  await page.goto(`${game.url}licences.txt`);
  const { wrong, solid, trimmed } = await patchesOfAll(page, game.url, allArt());
  expect(wrong).toEqual([]);
  expect(Math.min(solid, trimmed)).toBeGreaterThan(300);
});

test("on a phone the hub and three modes fit in 36 MB of texture, and shade few pixels twice", SLOW, () => {
  const mostShadings = { "#/": 2, "#/striker/demo?mode=circuit&seed=3": 2, "#/growing-up/demo?seed=3": 2, "#/abduction/demo?mode=heist&seed=3": 2.2 };
  const lines = execFileSync("node", ["tests/bench/fill.js", ...Object.keys(mostShadings).map((route) => `dist${route}`)], { encoding: "utf8" });
  const results = lines.trim().split("\n").map((line) => JSON.parse(line));
  expect(results).toHaveLength(4);
  for (const { site, overdraw, textureMB } of results) {
    expect(overdraw, site).toBeGreaterThan(1);
    expect(overdraw, site).toBeLessThan(mostShadings[site.slice("dist".length)]);
    expect(textureMB, site).toBeLessThan(36);
  }
});

const inWorker = (code) => (page) =>
  page.route("**/painter/worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${code};\n${await response.text()}` });
  });

const WITHOUT_A_WORKER = {
  "workers are forbidden": (page) => page.addInitScript(forbidWorkers),
  "the worker's script is missing": (page) => page.route("**/painter/worker.js", (route) => route.fulfill({ status: 404 })),
  "a worker has no canvas": inWorker("delete self.OffscreenCanvas"),
  "a canvas reads as white": inWorker("OffscreenCanvasRenderingContext2D.prototype.getImageData = (x, y, w, h) => ({ data: new Uint8ClampedArray(4 * w * h).fill(255) })"),
};

for (const [state, arrange] of Object.entries(WITHOUT_A_WORKER)) {
  test(`where ${state} the page paints the same picture itself`, SLOW, async ({ game, page }) => {
    game.expected.push(/Failed to load resource/);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await game.open();
    const usual = await game.screenshot();
    await arrange(page);
    await game.reload();
    await expect.poll(async () => (await game.run(0.5), looksAlike(page, usual, await game.screenshot()))).toBe(true);
    expect(page.workers().filter((worker) => worker.url().includes("painter"))).toEqual([]);
  });
}

test("going to full screen leaves no frame without its art", SLOW, async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => addEventListener("resize", () => (window.hasResized = true)));
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect.poll(() => page.evaluate(() => window.hasResized)).toBe(true);
  // The booth's sign is cream, and only its SVG makes it so.
  const sign = await page.evaluate(() => {
    window.runFrames(1, 2, true);
    const { x, y, width, height } = [...document.querySelectorAll("button")].find((button) => button.textContent === "High Striker").getBoundingClientRect();
    const [gl, rgba] = [document.querySelector("canvas").getContext("webgl"), new Uint8Array(4)];
    gl.readPixels(x + width / 2, 1080 - y - height * 0.84, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
    return { rgba: [...rgba], across: gl.drawingBufferWidth };
  });
  expect(sign.across).toBe(1920);
  expect(Math.min(...sign.rgba)).toBeGreaterThan(190);
});
