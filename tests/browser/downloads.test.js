// What each route downloads.

import { expect, test } from "./support/game.js";
import { GAMES, gzipped } from "./support/site.js";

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

for (const [name, mode = ""] of [...GAMES.map((id) => [id]), ["striker", "?mode=circuit"]]) {
  const kilobytes = name === "growing-up" ? 520 : 450;
  test(`${name}${mode}, with its demo, is under ${kilobytes} kB`, async ({ game }) => {
    const fetched = fetchedBy(game);
    await game.open(`#/${name}/demo${mode}`);
    await game.run(60, { hertz: 4 });
    await game.press("Play");
    await game.until(game.button("Top ten"));
    await game.press("Play");
    await game.until(game.button("Pause"));
    expect(gzipped(fetched)).toBeLessThan(kilobytes * 1000);
  });
}
