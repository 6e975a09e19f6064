// The tests for the engines that Playwright cannot drive: each game starts, draws and plays by keyboard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { allArt, misdrawn } from "./art.js";
import { forbidWorkers, takeOverTime } from "./probes.js";
import { serveSite } from "./site.js";

/** A key to hold at each route, and what that leads to. */
const ROUTES = {
  "striker?seed=7": [" ", /Attempts: 1/],
  "striker?seed=7&mode=circuit": [" ", /your turn/],
  "growing-up?seed=7": [" ", /The couple/],
  "wormhole?seed=7": ["ArrowUp", /The upper wave/],
  "wormhole?seed=7&mode=surf": ["ArrowUp", /The upper wave/],
  "apples?seed=7": [" ", /Game over/],
  "apples?seed=7&mode=harvest": [" ", /Game over/],
  "abduction?seed=7": ["h", /Cloak: 7/],
  "abduction?seed=7&mode=heist": [" ", /Chain: 1/],
  "night?seed=7": [" ", /Lives: 3/],
};

function noteTrouble() {
  window.trouble = [];
  addEventListener("error", ({ message }) => window.trouble.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.trouble.push(String(reason)));
  window.alert = (message) => window.trouble.push(message);
}

/** The site's page, with these functions run before its own scripts. */
function pageWith(...probes) {
  return readFileSync("dist/index.html", "utf8").replace("<title>", () => `<script>${probes.map((probe) => `(${probe})();`).join("")}</script><title>`);
}

/** A small copy of the next frame, as RGBA. */
function thumbnail() {
  window.runFrames(1, 1000, true);
  const pen = Object.assign(document.createElement("canvas"), { width: 160, height: 90 }).getContext("2d");
  pen.drawImage(document.querySelector("canvas"), 0, 0, 160, 90);
  return [...pen.getImageData(0, 0, 160, 90).data];
}

/** Roughly. A frame without its art has few. */
const coloursIn = (rgba) => new Set(new Uint32Array(new Uint8Array(rgba).buffer).map((colour) => colour & 0xf0f0f0)).size;

/** `browser` has `close` and `newPage`, whose page has Puppeteer's `goto`, `evaluate`, `keyboard` and `close`. */
export async function testIn(browser) {
  const site = await serveSite();
  site.pages = { "usual.html": pageWith(takeOverTime, noteTrouble), "alone.html": pageWith(takeOverTime, noteTrouble, forbidWorkers) };
  after(() => browser.close().finally(site.close));

  async function visit(address, play) {
    const page = await browser.newPage();
    await page.goto(site.url + address);
    const until = async (pattern, frames = 4) => {
      for (let tries = 0; tries < 2000; tries++) {
        await page.evaluate((count) => window.runFrames(count, 8, false), frames);
        const text = await page.evaluate(() => [...document.querySelectorAll("#mirror > :not([aria-disabled]), [role=alert]")].map((element) => element.textContent).join("\n"));
        if (pattern.test(text)) return;
        assert.doesNotMatch(text, /Sideshow has stopped/);
      }
      assert.fail(`never saw ${pattern}`);
    };
    const result = await play(page, until);
    assert.deepEqual(await page.evaluate(() => window.trouble), []);
    await page.close();
    return result;
  }

  for (const [route, [key, result]] of Object.entries(ROUTES)) {
    test(`${route} starts, draws and plays`, () =>
      visit(`usual.html#/${route}`, async (page, until) => {
        await until(/^Play$/m);
        await page.keyboard.press("Enter");
        await until(/^Pause$/m, 8);
        await page.keyboard.down(key);
        await until(result);
        assert.ok(coloursIn(await page.evaluate(thumbnail)) > 100);
      }));
  }

  test("a recording has the same checksum as elsewhere", () => {
    const { code, checksum } = JSON.parse(readFileSync("tests/fixtures/recordings.json")).find(({ game }) => game === "wormhole");
    return visit(`usual.html#/replay/${code}`, (page, until) => until(new RegExp(`Checksum: ${checksum}`), 20));
  });

  test("every picture is painted as the engine's own renderer draws it", () =>
    visit("usual.html", async (page) => assert.deepEqual(await misdrawn(page, site.url, allArt()), {})));

  test("the hub looks the same whether a worker paints it or the page does", async () => {
    const look = async (page, until) => {
      await page.evaluate(() => localStorage.setItem("sideshow.settings", '{"version":1,"reduced_motion":true}'));
      await page.goto(`${await page.evaluate(() => location.href)}?again`);
      await until(/^Wormhole$/m);
      for (let second = 0; second < 6; second++) await page.evaluate(() => window.runFrames(8, 8, false));
      return page.evaluate(thumbnail);
    };
    const [usual, alone] = [await visit("usual.html", look), await visit("alone.html", look)];
    assert.ok(coloursIn(alone) > 300);
    assert.equal(usual.filter((value, at) => Math.abs(value - alone[at]) > 8).length, 0);
  });
}
