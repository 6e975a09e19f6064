// The site as an app: offline, across releases, in a frame and as an archive.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { SLOW, expect, test } from "./support/game.js";
import { letGameWait } from "./support/probes.js";
import { firstRelease, nextRelease } from "./support/releases.js";
import { MODES, TROUBLE, releaseIn, serveSite } from "./support/site.js";

test.use({ serviceWorkers: "allow" });

const isKept = (page, release) =>
  expect.poll(() => page.evaluate(async () => navigator.serviceWorker.controller && caches.keys())).toContainEqual(expect.stringContaining(release));

/** Returns to the page until it has been told of this release. A check is ignored while the last is still going on. */
async function lookForUpdate(page, release) {
  await page.evaluate(() => (navigator.serviceWorker.onmessage = ({ data }) => (window.told = data.release)));
  await expect.poll(() => page.evaluate(() => (document.dispatchEvent(new Event("visibilitychange")), window.told))).toBe(release);
}

/** Runs frames until the page has reloaded itself, which it may do in the middle of one. */
async function reloadsItself(game, cause) {
  let hasReloaded = false;
  game.page.once("load", () => (hasReloaded = true));
  await cause().catch(() => {});
  await expect.poll(async () => (await game.run(0.3).catch(() => {}), hasReloaded), { intervals: [50] }).toBe(true);
}

async function install(game, route = "#/striker") {
  await game.open(route);
  await isKept(game.page, releaseIn("dist"));
}

/** Has the browser look for a new release, and says how its install ended. */
function tryToUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    while (!registration.installing) await registration.update();
    const worker = registration.installing;
    while (worker.state === "installing") await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
}

/** The scopes of the service workers and the names of the caches. */
const leftBehind = (page) =>
  page.evaluate(async () => [...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope), ...(await caches.keys())]);

test("after one visit it can be installed, and every mode plays with the server gone", async ({ game, page, site }) => {
  await game.open();
  await isKept(page, releaseIn("dist"));
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  await devtools.send("Network.clearBrowserCache");
  site.close();
  for (const { name, game: id, query } of MODES) {
    await game.open(`?visit=${name}#/${id}${query}`);
    await game.press("Play");
    await expect(game.button("Pause")).toBeAttached();
  }
});

test("a new release waits for the hub, then arrives whole with saves intact", SLOW, async ({ game, page, site }, info) => {
  await game.store("wormhole");
  await game.open("#/striker");
  await isKept(page, releaseIn("dist"));
  for (const name of ["Lucky", "Play", "Strike!"]) await game.press(name);
  site.folder = nextRelease(info.outputPath("site"));
  await lookForUpdate(page, "next");
  await game.press("Resume");
  await game.press("Strike!");
  await expect(game.text("Attempts: 2")).toBeAttached();

  // This needs every game of the old release, which the host no longer has.
  for (const name of ["Pause", "Settings"]) await game.press(name);
  await Promise.all([page.waitForEvent("download"), game.press("Export save").then(() => game.run(0.5))]);

  for (const name of ["Done", "Leave"]) await game.press(name);
  await reloadsItself(game, () => game.press("Leave"));
  await game.until(game.text("Ring the gong"));
  await expect(game.text("Best: 124")).toBeAttached();
  site.close();
  await game.reload();
  await expect(game.text("Ring the gong")).toBeAttached();
});

test("only this release and the one before are kept", SLOW, async ({ game, page, site }, info) => {
  await game.open("#/striker");
  await isKept(page, releaseIn("dist"));
  for (const name of ["second", "third"]) {
    site.folder = nextRelease(info.outputPath(name), name);
    await lookForUpdate(page, name);
  }
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual(["second", "third"].map((name) => expect.stringContaining(name)));
});

test("a visit plays the release in hand, and moves on to a new one despite the browser's cache", SLOW, async ({ game, page, site }, info) => {
  await page.context().unrouteAll();
  await install(game);
  site.folder = nextRelease(info.outputPath("site"));
  await game.open("index.html#/wormhole");
  await expect(page.locator("#wasm")).toHaveAttribute("href", `${releaseIn("dist")}/sideshow.wasm`);
  await lookForUpdate(page, "next");
  await reloadsItself(game, () => game.press("Leave"));
  await game.until(game.text("Ring the gong"));
});

test("a release that took over while the page was starting is not missed", SLOW, async ({ game, page, site, context }, info) => {
  await install(game);
  // With no frames run, this page is listening for nothing yet.
  const slow = await game.beside(await context.newPage());
  await slow.page.goto(game.url);
  await page.bringToFront();
  site.folder = nextRelease(info.outputPath("site"));
  await lookForUpdate(page, "next");
  await reloadsItself(slow, async () => {});
  await slow.until(slow.text("Ring the gong"));
});

for (const trouble of ["never answers", "stalls half way", "drops the connection", "answers 404", "answers 503", "answers with a portal's page"]) {
  test(`installed, it plays when the host ${trouble}`, SLOW, async ({ game, site }) => {
    game.expected.push(/Failed to load resource|fetching the script|unsupported MIME type/);
    await install(game);
    site.spoil(/./, TROUBLE[trouble]);
    await game.open("?again#/wormhole");
    await game.press("Play");
    await expect(game.button("Pause")).toBeAttached();
    expect(await leftBehind(game.page)).toEqual([game.url, `sideshow ${game.url} ${releaseIn("dist")}`]);
  });
}

for (const [trouble, file] of [
  ["drops the connection", /^next\//],
  ["answers with a portal's page", /part-wormhole/],
  ["answers with a portal's page", /page\.txt/],
  ["cuts it short", /sideshow\.wasm/],
  ["alters a byte", /main\.js/],
]) {
  test(`a new release is not taken while the host ${trouble} for ${file}, and then is`, SLOW, async ({ game, page, site }, info) => {
    await page.context().unrouteAll();
    await install(game);
    site.folder = nextRelease(info.outputPath("site"));
    site.spoil(file, TROUBLE[trouble]);
    expect(await tryToUpdate(page)).toBe("redundant");
    const kept = await page.evaluate(async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url), `sideshow ${game.url} next`);
    expect(kept.filter((url) => file.test(url.slice(game.url.length)))).toEqual([]);
    await game.open("?again");
    await expect(game.text("Ring the bell")).toBeAttached();

    await game.open("#/wormhole");
    site.mend();
    await lookForUpdate(page, "next");
    site.close();
    game.expected.push(/Failed to load resource|fetching the script/);
    await game.open("?offline");
    await expect(game.text("Ring the gong")).toBeAttached();
  });
}

test("an install that stalls is given up, so that another can be tried", SLOW, async ({ game, page, site }, info) => {
  await install(game);
  site.folder = nextRelease(info.outputPath("site"));
  site.pages["sw.js"] = `self.window = self; (${letGameWait})(); ${readFileSync(`${site.folder}/sw.js`)}`;
  site.spoil(/part-wormhole/, TROUBLE["stalls half way"]);
  const started = page.context().waitForEvent("serviceworker");
  let ending;
  void tryToUpdate(page).then((state) => (ending = state));
  const worker = await started;
  await expect.poll(() => site.asked(/^next.part-wormhole/)).toBeGreaterThan(0);
  await expect.poll(async () => (await worker.evaluate(() => self.passTime(20_000)).catch(() => {}), ending)).toBe("redundant");
});

test("a first install that fails is tried again when the network returns", SLOW, async ({ game, page, site }) => {
  site.spoil(/part-apples/, TROUBLE["answers 503"]);
  await game.open("#/striker");
  await expect.poll(() => site.asked(/part-apples/)).toBeGreaterThan(0);
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  site.mend();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await isKept(page, releaseIn("dist"));
});

test("a cache that another site has deleted is filled again", SLOW, async ({ game, page }) => {
  await install(game);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await game.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.match("index.html"))?.ok)).toBe(true);
});

test("a release that never arrived whole does not take the place of the one before", SLOW, async ({ game, page, site }, info) => {
  await install(game);
  site.folder = nextRelease(info.outputPath("second"), "second");
  site.spoil(/^second.part-wormhole/, TROUBLE["answers 404"]);
  expect(await tryToUpdate(page)).toBe("redundant");
  site.folder = nextRelease(info.outputPath("third"), "third");
  await lookForUpdate(page, "third");
  expect(await page.evaluate(() => caches.keys())).toEqual([releaseIn("dist"), "third"].map((name) => `sideshow ${game.url} ${name}`));
});

test("it installs and opens with no AbortSignal.timeout, on a host that adds to its page", SLOW, async ({ game, site }) => {
  game.expected.push(/Failed to load resource|fetching the script/);
  site.pages["sw.js"] = `delete AbortSignal.timeout; ${readFileSync("dist/sw.js")}`;
  site.pages["index.html"] = `${readFileSync("dist/index.html")}<script src="host.js"></script>`;
  await install(game);
  site.close();
  await game.open("?again#/apples");
  await expect(game.button("Play")).toBeAttached();
});

test("a page with the first release's worker moves on, and keeps its files meanwhile", SLOW, async ({ game, page, site }, info) => {
  site.folder = firstRelease(info.outputPath("site"));
  await game.open("#/striker");
  await isKept(page, "r1");
  site.folder = "dist";
  await lookForUpdate(page, releaseIn("dist"));
  site.close();
  game.expected.push(/Failed to load resource|fetching the script/);
  await game.open("#/wormhole");
  await game.until(game.button("Hangar"));
  await reloadsItself(game, () => game.press("Leave"));
  await game.until(game.text("Ring the bell"));
});

test("another site in a folder under this one is left alone", SLOW, async ({ game, page, site }) => {
  await install(game);
  site.pages["other/index.html"] = "<h1>Another site</h1>";
  await page.goto(`${game.url}other/index.html`);
  await expect(game.heading("Another site")).toBeAttached();
});

test("another site that takes this address is not hidden for ever", SLOW, async ({ game, page, site }) => {
  game.expected.push(/Failed to load resource|fetching the script/);
  await install(game);
  Object.assign(site, { folder: "nowhere", pages: { "index.html": "<h1>Another site</h1>" } });
  await game.reload();
  await expect.poll(() => leftBehind(page)).toEqual([]);
  await page.reload();
  await expect(game.heading("Another site")).toBeAttached();
});

test("inside another site's frame it installs nothing, and clears what earlier uploads did", SLOW, async ({ game, page, site }) => {
  const shop = await serveSite();
  shop.pages["index.html"] = `<link rel="icon" href="data:,"><iframe width="620" height="340" src="${game.url}licences.txt"></iframe>`;
  site.pages["earlier/sw.js"] = "// An earlier upload's.";
  await page.context().unrouteAll();
  await page.goto(shop.url);
  const frame = page.frames()[1];
  await frame.evaluate(async () => {
    const { scope } = await navigator.serviceWorker.register("earlier/sw.js");
    await caches.open(`sideshow ${scope} r1`);
    await caches.open("another game's");
  });
  await frame.goto(game.url);
  await game.inside(frame).started();
  await expect.poll(() => leftBehind(frame)).toEqual(["another game's"]);
  expect(site.asked(/^sw\.js/)).toBe(0);
  shop.close();
});

test("the archive has index.html at its root, and plays inside another site's frame", SLOW, async ({ game, page, site }, info) => {
  execFileSync("bash", ["-c", 'source scripts/site.sh && zip_site dist "$0"', info.outputPath("site.zip")]);
  execFileSync("python3", ["-m", "zipfile", "--extract", info.outputPath("site.zip"), (site.folder = info.outputPath("site"))]);
  site.pages["shop.html"] = `<body style="height:3000px"><iframe sandbox="allow-scripts allow-same-origin" width="620" height="340" src="index.html#/wormhole"></iframe>`;
  game.expected.push(/can escape its sandboxing/);
  await page.goto(`${site.url}shop.html`);
  const framed = game.inside(page.frames()[1]);
  await framed.started();
  // The keys below set it going.
  framed.heedsFirstHold = true;
  await framed.press("Play");
  await page.mouse.wheel(0, 300);
  for (const key of ["Space", "PageDown", "End"]) await page.keyboard.press(key);
  await page.keyboard.down("ArrowDown");
  await framed.until(framed.heading("Game over"));
  await expect(framed.text(/^The lower wave/)).toBeAttached();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
