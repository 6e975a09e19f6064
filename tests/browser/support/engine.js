// Starts and plays every game in Firefox, which Playwright cannot drive. It has WebGL only with a display.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { allArt, misdrawn } from "./support/art.js";
import { takeOverTime } from "./support/probes.js";
import { findProgram, serveSite } from "./support/site.js";

const site = await serveSite();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
  headless: false,
  extraPrefsFirefox: { "webgl.force-enabled": true, "network.dns.disabled": true },
});
after(() => browser.close().then(site.close));

async function visit(route, play) {
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.evaluateOnNewDocument(takeOverTime);
  await page.setViewport({ width: 640, height: 360 });
  await page.goto(site.url + route);
  const until = async (pattern, frames = 4) => {
    for (let tries = 0; tries < 2000; tries++) {
      await page.evaluate((count) => window.runFrames(count, 8, false), frames);
      const text = await page.evaluate(() => [...document.querySelectorAll("#mirror > :not([aria-disabled]), [role=alert]")].map((element) => element.textContent).join("\n"));
      if (pattern.test(text)) return;
      assert.doesNotMatch(text, /Sideshow has stopped/);
    }
    assert.fail(`never saw ${pattern}`);
  };
  await play(page, until);
  assert.deepEqual(errors, []);
  await page.close();
}

/** How many different colours a frame has, roughly. Without its art it has few. */
function colours() {
  window.runFrames(1, 1000, true);
  const pen = Object.assign(document.createElement("canvas"), { width: 160, height: 90 }).getContext("2d");
  pen.drawImage(document.querySelector("canvas"), 0, 0, 160, 90);
  return new Set(new Uint32Array(pen.getImageData(0, 0, 160, 90).data.buffer).map((colour) => colour & 0xf0f0f0)).size;
}

const GAMES = {
  striker: [" ", /Attempts: 1/],
  "growing-up": [" ", /The couple/],
  wormhole: ["ArrowUp", /The upper wave/],
  apples: [" ", /Game over/],
  abduction: ["h", /Cloak: 7/],
};

for (const [name, [key, result]] of Object.entries(GAMES)) {
  test(`${name} starts, draws and plays`, () =>
    visit(`#/${name}?seed=7`, async (page, until) => {
      await until(/^Play$/m);
      await page.keyboard.press("Enter");
      await until(/^Pause$/m, 8);
      await page.keyboard.down(key);
      await until(result);
      assert.ok((await page.evaluate(colours)) > 100);
    }));
}

test("every picture is painted as Firefox's own renderer draws it", () =>
  visit("licences.txt", async (page) => assert.deepEqual(await misdrawn(page, site.url, allArt()), {})));

test("a recording has the same checksum as elsewhere", () => {
  const { code, checksum } = JSON.parse(readFileSync("tests/fixtures/recordings.json")).findLast(({ game }) => game === "wormhole");
  return visit(`#/replay/${code}`, (page, until) => until(new RegExp(`Checksum: ${checksum}`), 20));
});
