// What each route downloads, and what happens when a part cannot be had.

import { expect, test } from "./support/game.js";
import { GAMES, gzipped, releaseIn } from "./support/site.js";

/** The site's files that the page asks for from now on. */
function fetchedBy({ page, url }) {
  const names = [];
  page.on("request", (request) => request.url().startsWith(url) && names.push(request.url().slice(url.length) || "index.html"));
  return names;
}

test("the hub, with its settings, is under 380 kB", async ({ game }) => {
  const fetched = fetchedBy(game);
  await game.open();
  for (const name of ["Today's challenge", "Back", "Settings", "Keys"]) await game.press(name);
  await game.run(30, { hertz: 4 });
  expect(gzipped(fetched)).toBeLessThan(380_000);
});

for (const name of GAMES) {
  const kilobytes = name === "growing-up" ? 520 : 450;
  test(`${name}, with its demo, is under ${kilobytes} kB`, async ({ game }) => {
    const fetched = fetchedBy(game);
    await game.open(`#/${name}/demo`);
    await game.run(60, { hertz: 4 });
    await game.press("Play");
    await game.until(game.button("Top ten"));
    await game.press("Play");
    await game.until(game.button("Pause"));
    expect(gzipped(fetched)).toBeLessThan(kilobytes * 1000);
  });
}

for (const [from, button] of [["#/", "Wormhole"], ["#/wormhole", "Leave"]]) {
  test(`a part that cannot be downloaded from ${from} says so`, async ({ game, page }) => {
    game.expected.push(/Failed to load resource/);
    await game.open(from);
    await page.route(`**/${releaseIn("dist")}/part-*`, (route) => route.abort());
    await game.press(button);
    await expect(await game.until(page.getByRole("alert"))).toContainText("could not be downloaded");
  });
}

test("a download that fails once the player has turned back stops nothing, and is tried again", async ({ game, page }) => {
  game.expected.push(/Failed to load resource/);
  await game.open("#/striker");
  await page.route("**/part-wormhole.wasm", (route) => route.abort(), { times: 1 });
  // One frame asks for it, and the next has already left.
  for (const hash of ["#/wormhole", "#/striker"]) {
    await page.evaluate((value) => new Promise((resolve) => ((onhashchange = () => resolve()), (location.hash = value))), hash);
    await game.run(0);
  }
  await game.run(1);
  await game.press("Play");
  await expect(game.button("Strike!")).toBeAttached();
  await game.open("#/wormhole");
  await game.until(game.button("Hangar"));
});
