// A bad network, with no service worker to help.

import { readFileSync } from "node:fs";
import { looksAlike } from "./support/art.js";
import { SLOW, expect, test } from "./support/game.js";
import { letGameWait } from "./support/probes.js";
import { nextRelease } from "./support/releases.js";
import { TROUBLE, releaseIn } from "./support/site.js";

/** The game's own part, and not those of its modes. */
const WORMHOLE = /part-wormhole\./;
const NOTICE = "That part of the fair could not be downloaded. Check your connection, and try again.";
const HANGS = ["never answers", "stalls half way"];
const FAILURES = Object.keys(TROUBLE).filter((trouble) => !HANGS.includes(trouble));

test.beforeEach(async ({ game, page }) => {
  game.expected.push(/Failed to load resource|integrity|Fetch API cannot load|preloaded using link preload|module script/);
  await page.addInitScript(letGameWait);
  // While any request is intercepted, the browser's cache is off.
  await page.context().unrouteAll();
});

const passTime = (page, milliseconds) => page.evaluate((value) => window.passTime(value), milliseconds);
const isCached = (page, file) =>
  page.evaluate((name) => fetch(name, { cache: "only-if-cached", mode: "same-origin" }).then(() => true, () => false), `${releaseIn("dist")}/${file}`);

/** Lets time limits run out, one after another, until something is on the page. */
async function outwait(game, locator) {
  await expect.poll(async () => (await passTime(game.page, 8000), await game.run(0.5), locator.count()), { intervals: [100] }).toBe(1);
}

/** Has all that Wormhole needs but its own part, so that only that one is ever on its way. */
async function openBesideWormhole(game) {
  await game.open("#/striker");
  await game.press("Leave");
  await game.until(game.button("Wormhole"));
  await game.run(1);
}

test.describe("a part", () => {
  for (const trouble of FAILURES) {
    test(`for which the host ${trouble} ends in a notice, is kept nowhere, and can be had later`, SLOW, async ({ game, page, site }) => {
      await game.open();
      site.spoil(WORMHOLE, TROUBLE[trouble]);
      await game.press("Wormhole");
      await game.until(game.text(NOTICE));
      await expect(game.heading("Sideshow")).toBeAttached();
      expect(await isCached(page, "part-wormhole.wasm")).toBe(false);
      site.mend();
      await game.run(1);
      await game.press("Wormhole");
      await game.until(game.button("Hangar"));
    });
  }

  test("is tried four times over five seconds, and reported once", SLOW, async ({ game, page, site }) => {
    await game.open();
    site.spoil(WORMHOLE, TROUBLE["answers 503"]);
    await game.press("Wormhole");
    await game.until(game.text(NOTICE));
    await game.run(30, { hertz: 4 });
    expect(site.asked(WORMHOLE)).toBe(4);
    expect(await page.evaluate(() => window.waits)).toEqual(expect.arrayContaining([500, 1500, 3000]));
    await expect(page.locator("#live").getByText(NOTICE)).toHaveCount(1);
  });

  test("that comes at the third try opens with no word", async ({ game, page, site }) => {
    await game.open();
    site.spoil(WORMHOLE, (response) => {
      if (site.asked(WORMHOLE) === 2) site.mend();
      TROUBLE["answers 503"](response);
    });
    await game.press("Wormhole");
    await game.until(game.button("Hangar"));
    expect(site.asked(WORMHOLE)).toBe(3);
    await expect(page.getByText(NOTICE)).toHaveCount(0);
  });

  for (const trouble of HANGS) {
    test(`for which the host ${trouble} has a time limit`, SLOW, async ({ game, site }) => {
      await openBesideWormhole(game);
      site.spoil(WORMHOLE, TROUBLE[trouble]);
      await game.press("Wormhole");
      await game.until(game.heading("Loading"));
      await outwait(game, game.text(NOTICE));
      await expect(game.heading("Sideshow")).toBeAttached();
    });
  }

  test("that hangs has a way back, and holds up no other", SLOW, async ({ game, site }) => {
    await game.open();
    site.spoil(WORMHOLE, TROUBLE["never answers"]);
    for (const name of ["Wormhole", "Back"]) await game.press(name);
    await game.until(game.button("Abduction"));
    await game.run(1);
    await game.press("Abduction");
    await game.until(game.heading("Abduction"));
    expect(site.asked(WORMHOLE)).toBe(1);
  });

  test("that fails once the player has turned back is not reported, even on their return", SLOW, async ({ game, page, site }) => {
    await openBesideWormhole(game);
    const held = new Promise((resolve) => site.spoil(WORMHOLE, resolve));
    for (const name of ["Wormhole", "Back"]) await game.press(name);
    await game.until(game.button("Wormhole"));
    site.spoil(WORMHOLE, TROUBLE["answers 503"]);
    let refusals = 0;
    page.on("response", (response) => (refusals += response.status() === 503));
    TROUBLE["answers 503"](await held);
    await expect.poll(() => refusals).toBe(4);
    await game.run(1);
    site.mend();
    await game.press("Wormhole");
    await game.until(game.button("Hangar"));
    await expect(page.getByText(NOTICE)).toHaveCount(0);
  });

  test("of the hub that fails leaves the player in their game", SLOW, async ({ game, site }) => {
    await game.open("#/wormhole");
    site.spoil(/part-/, TROUBLE["drops the connection"]);
    await game.press("Leave");
    await game.until(game.text(NOTICE));
    await expect(game.button("Hangar")).toBeAttached();
  });

  test("that fails on a first load leads to the hub", async ({ game, site }) => {
    site.spoil(WORMHOLE, TROUBLE["answers 503"]);
    await game.open("#/wormhole");
    await game.until(game.text(NOTICE));
    await expect(game.button("High Striker")).toBeAttached();
  });

  test("that hangs on a first load has a way back", SLOW, async ({ game, page, site }) => {
    site.spoil(WORMHOLE, TROUBLE["never answers"]);
    await page.goto(`${game.url}#/wormhole`);
    await game.press("Back");
    await game.until(game.button("High Striker"));
  });

  test("that fails with nowhere to go can be tried again", SLOW, async ({ game, site }) => {
    site.spoil(/part-hub\./, TROUBLE["cuts it short"]);
    await game.open();
    await game.until(game.text(NOTICE));
    site.mend();
    await game.press("Try again");
    await game.until(game.button("High Striker"));
  });

  test("that went with its release brings the new release", SLOW, async ({ game, page, site }, info) => {
    await game.open();
    site.folder = nextRelease(info.outputPath("site"));
    await game.press("Wormhole");
    await expect.poll(async () => (await game.run(0.3).catch(() => {}), game.text("Ring the gong").count()), { intervals: [50] }).toBe(1);
    await expect(page.locator("#wasm")).toHaveAttribute("href", "next/sideshow.wasm");
  });

  test("that a page from the browser's cache can no longer get brings the new release", SLOW, async ({ game, page, site }, info) => {
    await game.open();
    await page.goto("about:blank");
    site.folder = nextRelease(info.outputPath("site"));
    await page.goto(game.url);
    await expect(page.locator("#wasm")).toHaveAttribute("href", `${releaseIn("dist")}/sideshow.wasm`);
    await expect.poll(async () => (await game.run(0.3).catch(() => {}), game.text("Ring the gong").count()), { intervals: [50] }).toBe(1);
  });
});

test.describe("a first visit", () => {
  const reload = (page) => page.getByRole("alert").getByRole("button", { name: "Reload" });

  async function recovers(game, site) {
    site.mend();
    await Promise.all([game.page.waitForEvent("load"), reload(game.page).click()]);
    await game.until(game.button("High Striker"));
  }

  test("on a slow link is never cut off", SLOW, async ({ game, page, site }) => {
    const asked = new Promise((resolve) => site.spoil(/sideshow\.wasm/, (...values) => resolve(values)));
    await page.goto(game.url, { waitUntil: "domcontentloaded" });
    const [response, body, headers] = await asked;
    const toCome = () => expect.poll(() => page.getByRole("progressbar").evaluate(({ max, value }) => max - value));
    await toCome().toBe(body.length);
    response.writeHead(200, headers);
    const piece = Math.floor(body.length / 10);
    for (let sent = piece; sent <= 9 * piece; sent += piece) {
      response.write(body.subarray(sent - piece, sent));
      await toCome().toBe(body.length - sent);
      await passTime(page, 7000);
    }
    response.end(body.subarray(9 * piece));
    await game.until(game.button("High Striker"));
    expect(site.asked(/sideshow\.wasm/)).toBe(1);
  });

  for (const [file, trouble] of [
    ["main.js", "answers 404"],
    ["gl.js", "answers 404"],
    ["audio.js", "drops the connection"],
    ["job.js", "answers 503"],
    ["painter/svg.js", "answers 404"],
    ["main.js", "answers with a portal's page"],
    ["gl.js", "cuts it short"],
    ["job.js", "alters a byte"],
    ["sideshow.wasm", "answers with a portal's page"],
    ["sideshow.wasm", "alters a byte"],
  ]) {
    test(`where for ${file} the host ${trouble} says so, and Reload gets past the browser's cache`, SLOW, async ({ game, page, site }) => {
      game.expected.push(/miniquad_add_plugin is not defined/);
      site.spoil(new RegExp(`/${file}`), TROUBLE[trouble]);
      await page.goto(game.url);
      await expect(page.getByRole("alert")).toContainText("could not be downloaded");
      await expect(page.getByRole("progressbar")).toHaveCount(0);
      await recovers(game, site);
    });
  }

  for (const file of ["gl.js", "job.js", "sideshow.wasm"]) {
    test(`where ${file} stalls says so`, SLOW, async ({ game, page, site }) => {
      site.spoil(new RegExp(`/${file}`), TROUBLE["stalls half way"]);
      await page.goto(game.url, { waitUntil: "commit" });
      await page.getByRole("progressbar").waitFor();
      await outwait(game, reload(page));
      await expect(page.getByRole("alert")).toContainText("could not be downloaded");
      await recovers(game, site);
    });
  }

  test("goes on if a script that had stalled comes after all", SLOW, async ({ game, page, site }) => {
    const asked = new Promise((resolve) => site.spoil(/job\.js/, (...values) => resolve(values)));
    await page.goto(game.url, { waitUntil: "commit" });
    const [response, body, headers] = await asked;
    await outwait(game, reload(page));
    response.writeHead(200, headers).end(body);
    await game.until(game.button("High Striker"));
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("where the painter's worker never comes is painted by the page", SLOW, async ({ game, page, site }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const held = new Promise((resolve) => site.spoil(/painter.worker/, resolve));
    await page.goto(game.url);
    await expect.poll(() => page.evaluate(() => (void window.runFrames(1, 30, false), document.querySelector("#mirror button") !== null))).toBe(true);
    await passTime(page, 10_000);
    await game.run(3);
    const alone = await game.screenshot();
    site.mend();
    (await held).destroy();
    await game.reload();
    await expect.poll(async () => (await game.run(0.5), looksAlike(page, alone, await game.screenshot()))).toBe(true);
  });

  const usual = () => readFileSync("dist/index.html", "utf8");

  test("needs no stylesheet to arrive", SLOW, async ({ game, page, site }) => {
    site.spoil(/\.css/, TROUBLE["never answers"]);
    await game.open();
    await expect(page.locator("main")).toHaveCSS("position", "fixed");
  });

  for (const [lack, pages] of Object.entries({
    "cannot parse a script": () => ({ "index.html": usual().replace(/ integrity=".*?"/g, ""), [`${releaseIn("dist")}/job.js`]: "a ?!? b" }),
    "has no modules": () => ({ "index.html": usual().replace('type="module"', 'type="unknown"') }),
  })) {
    test(`in a browser that ${lack} says that it is too old`, SLOW, async ({ game, page, site }) => {
      game.expected.push(/Unexpected token/);
      site.pages = pages();
      await page.goto(game.url);
      await expect(page.getByRole("alert")).toContainText("too old");
      await expect(reload(page)).toBeFocused();
    });
  }

  test("over plain HTTP plays, and still refuses a part that is wrong", SLOW, async ({ game, page, site }) => {
    const address = "http://fair.test/";
    await page.route(`${address}**`, async (route) => route.fulfill({ response: await route.fetch({ url: route.request().url().replace(address, site.url), maxRetries: 2 }) }));
    site.spoil(WORMHOLE, TROUBLE["alters a byte"]);
    await page.goto(address);
    expect(await page.evaluate(() => crypto.subtle)).toBeUndefined();
    await game.press("Wormhole");
    await game.until(game.text(NOTICE));
    await game.run(1);
    await game.press("Abduction");
    await game.until(game.heading("Abduction"));
    await page.unrouteAll({ behavior: "wait" });
  });
});
