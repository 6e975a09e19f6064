// What each route downloads.

import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "./support/game.js";
import { FETCHED_IN_PLAY, MODES, TROUBLE, gzipped, releaseIn } from "./support/site.js";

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

for (const { name, game: id, query } of MODES) {
  const kilobytes = name === "growing-up" ? 520 : 450;
  test(`${name}, with its demo, is under ${kilobytes} kB`, async ({ game }) => {
    const fetched = fetchedBy(game);
    await game.open(`#/${id}/demo${query}`);
    await game.run(60, { hertz: 4 });
    await game.press("Play");
    await game.until(game.button("Top ten"));
    await game.press("Play");
    await game.until(game.button("Pause"));
    expect(gzipped(fetched.filter((file) => !FETCHED_IN_PLAY.test(file)))).toBeLessThan(kilobytes * 1000);
  });
}

test("the night's first screen is under 450 kB, and only its first act's game is fetched beside it", async ({ game }) => {
  const fetched = fetchedBy(game);
  await game.open("#/night?seed=7");
  await game.run(5, { hertz: 4 });
  expect(gzipped(fetched)).toBeLessThan(450_000);
  expect(fetched.filter((file) => /part-[a-z-]+-acts\./.test(file))).toHaveLength(1);
});

test("the ticket office is under 35 kB, and no prize is downloaded by a player who has none", async ({ game }) => {
  const fetched = fetchedBy(game);
  await game.open("#/striker");
  await game.until(game.text(/^Mission: Ring/));
  await game.press("Leave");
  await game.until(game.text("Tickets: 0"));
  await game.run(5, { hertz: 4 });
  expect(gzipped(fetched.filter((file) => FETCHED_IN_PLAY.test(file)))).toBeLessThan(35_000);
  expect(fetched.filter((file) => /prize-art|tunes|part-guests/.test(file))).toEqual([]);
});

test("no download has the code that formats floats, which src/sim/limited.rs says how to avoid", () => {
  const folder = `dist/${releaseIn("dist")}`;
  const holdsIt = (file) => file.endsWith(".wasm") && readFileSync(`${folder}/${file}`).includes("flt2dec");
  expect(readdirSync(folder).filter(holdsIt)).toEqual([]);
});

test("a booth asks for its game and its first mode at once", async ({ game, site }) => {
  await game.open();
  site.spoil(/part-(.*_)?striker[._]/, TROUBLE["stalls half way"]);
  await game.press("High Striker");
  await expect.poll(async () => (await game.run(0.1), site.asked(/part-striker-classic\./))).toBe(1);
  await expect(game.button("Play")).toHaveCount(0);
});
