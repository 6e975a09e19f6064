// Follow and Search through real input, with their files and the printed report.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { PHONE, SLOW, expect, test } from "./support/game.js";
import { TROUBLE } from "./support/site.js";

async function exported(game, name) {
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press(name)]);
  return download.path();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Search is done by touch, and another program finds the same Centre from its file", async ({ game, page }) => {
    await game.open("#/apples");
    for (const name of ["Training", "Search"]) await game.press(name);
    const shown = [];
    for (const [density, isNoticed] of [["Sparse", (x) => x > 120], ["Crowded", (x, y) => x < 200 && y < 300]]) {
      // Rounds are told apart by the second in which they began.
      await page.waitForTimeout(1100);
      for (const name of [density, "Start"]) await game.press(name);
      await game.run(0.7);
      for (const apple of await page.getByRole("checkbox", { name: /apple/ }).all()) {
        const { x, y } = await apple.boundingBox();
        if (!isNoticed(x, y)) continue;
        await apple.tap();
        await game.run(0.1);
      }
      await game.press("Done");
      shown.push(Number((await game.text(/^Centre: /).textContent()).slice("Centre: ".length)));
      await game.press("Done");
    }
    expect(shown.map(Math.sign)).toEqual([1, -1]);
    await game.press("Progress");
    for (const [delimiter, point] of [[",", "."], [";", ","]]) {
      const output = execFileSync("python3", ["tests/browser/support/centre.py", await exported(game, "Export CSV"), delimiter], { encoding: "utf8" });
      expect(output.trim().split("\n").map(Number)).toEqual(shown.map((centre) => expect.closeTo(centre, 3)));
      const history = (await readFile(await exported(game, "Export history"), "utf8")).trimEnd().split("\r\n").slice(1);
      expect(history.map((row) => row.split(delimiter).at(-1))).toEqual(shown.map((centre) => centre.toFixed(3).replace(".", point)));
      await game.press(page.getByRole("checkbox", { name: "Semicolons" }));
    }
  });
});

test("Follow's practice is done by keys alone", async ({ game, page }) => {
  await game.open("#/apples");
  for (const name of ["Training", "Follow", "1 worm", "Practice"]) await game.pressByKeys(name);
  for (let trial = 0; trial < 3; trial++) {
    await game.key("Space");
    await game.run(8, { hertz: 8 });
    await game.until(page.getByRole("checkbox", { name: "Apple 8" }));
    for (const key of ["ArrowRight", "Space", "Space"]) await game.key(key);
    await expect(game.text(/^(All right!|0 of 1 right\.)$/)).toBeAttached();
  }
  await game.key("Space");
  await expect(game.heading("Practice over")).toBeAttached();
});

test("a report takes the game's place on paper only, and a name in it stays text", async ({ game, page }) => {
  const name = "<img src=x> & Co";
  const save = (await readFile("tests/fixtures/apples-2-drills.json", "utf8")).replace("Grandad", name);
  await page.addInitScript((json) => {
    localStorage.setItem("sideshow.apples", json);
    window.print = () => (window.prints = (window.prints ?? 0) + 1);
  }, save);
  await game.open("#/apples");
  for (const button of ["Training", "Progress", "Print report"]) await game.press(button);
  const title = page.getByRole("heading", { name: `Catch the Apple training: ${name}` });
  expect(await page.evaluate(() => window.prints)).toBe(1);
  await expect(title).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(title).toBeVisible();
  await expect(page.locator("canvas")).toBeHidden();
  await expect(page.getByRole("table")).toHaveCount(3);
  await page.emulateMedia({ media: "screen" });
  await game.press("Back");
  await expect(page.locator("#sheet")).toHaveCount(0);
});

test("if Training cannot be downloaded it says so, and can be tried again", SLOW, async ({ game, site }) => {
  game.expected.push(/Failed to load resource/);
  await game.open("#/apples");
  site.spoil(/part-apples-training/, TROUBLE["answers 503"]);
  await game.press("Training");
  await game.until(game.text(/^Training could not be downloaded/));
  site.mend();
  for (const name of ["Back", "Training"]) await game.press(name);
  await game.until(game.button("Start"));
});
