// The site as an app: offline, across releases, in a frame and as an archive.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { expect, test } from "./support/game.js";
import { GAMES, releaseIn } from "./support/site.js";

test.use({ serviceWorkers: "allow" });

const isKept = (page, release) =>
  expect.poll(() => page.evaluate(async () => navigator.serviceWorker.controller && caches.keys())).toContainEqual(expect.stringContaining(release));

/** Returns to the page until it has been told of this release. A check is ignored while the last is still going on. */
async function lookForUpdate(page, release) {
  await page.evaluate(() => (navigator.serviceWorker.onmessage = ({ data }) => (window.told = data.release)));
  await expect.poll(() => page.evaluate(() => (document.dispatchEvent(new Event("visibilitychange")), window.told))).toBe(release);
}

/** The next release: the same site with one word of the game changed. */
function nextRelease(folder, name = "next") {
  const old = releaseIn("dist");
  cpSync("dist", folder, { recursive: true });
  renameSync(`${folder}/${old}`, `${folder}/${name}`);
  const replace = (file, from, to) => writeFileSync(file, readFileSync(file, "latin1").replaceAll(from, to), "latin1");
  for (const file of ["index.html", "sw.js"]) replace(`${folder}/${file}`, old, name);
  replace(`${folder}/${name}/sideshow.wasm`, "Ring the bell", "Ring the gong");
  return folder;
}

test("after one visit it can be installed, and every game plays with the server gone", async ({ game, page, site }) => {
  await game.open();
  await isKept(page, releaseIn("dist"));
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  await devtools.send("Network.clearBrowserCache");
  site.close();
  for (const name of GAMES) {
    await game.open(`?visit=${name}#/${name}`);
    await game.press("Play");
    await expect(game.button("Pause")).toBeAttached();
  }
});

test("a new release waits for the hub, then arrives whole with saves intact", async ({ game, page, site }, info) => {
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
  // Frames go on until the reload, which may come in the middle of one.
  let hasReloaded = false;
  page.once("load", () => (hasReloaded = true));
  await game.press("Leave").catch(() => {});
  await expect.poll(async () => (await game.run(0.3).catch(() => {}), hasReloaded), { intervals: [50] }).toBe(true);
  await game.until(game.text("Ring the gong"));
  await expect(game.text("Best: 124")).toBeAttached();
  site.close();
  await game.reload();
  await expect(game.text("Ring the gong")).toBeAttached();
});

test("only this release and the one before are kept", async ({ game, page, site }, info) => {
  await game.open("#/striker");
  await isKept(page, releaseIn("dist"));
  for (const name of ["second", "third"]) {
    site.folder = nextRelease(info.outputPath(name), name);
    await lookForUpdate(page, name);
  }
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual(["second", "third"].map((name) => expect.stringContaining(name)));
});

test("an ordinary reload gets a new release despite the browser's cache", async ({ game, page, site }, info) => {
  await game.open("#/striker");
  await isKept(page, releaseIn("dist"));
  site.folder = nextRelease(info.outputPath("site"));
  await game.open("index.html");
  await expect(game.text("Ring the gong")).toBeAttached();
});

test("the archive has index.html at its root, and plays inside another site's frame", async ({ game, page, site }, info) => {
  execFileSync("bash", ["-c", 'source scripts/site.sh && zip_site dist "$0"', info.outputPath("site.zip")]);
  execFileSync("python3", ["-m", "zipfile", "--extract", info.outputPath("site.zip"), (site.folder = info.outputPath("site"))]);
  site.pages["shop.html"] = `<body style="height:3000px"><iframe sandbox="allow-scripts allow-same-origin" width="620" height="340" src="index.html#/wormhole"></iframe>`;
  game.expected.push(/can escape its sandboxing/);
  await page.goto(`${site.url}shop.html`);
  const framed = game.inside(page.frames()[1]);
  await framed.started();
  await framed.press("Play");
  await page.mouse.wheel(0, 300);
  for (const key of ["Space", "PageDown", "End"]) await page.keyboard.press(key);
  await page.keyboard.down("ArrowDown");
  await framed.until(framed.heading("Game over"));
  await expect(framed.text(/^The lower wave/)).toBeAttached();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
