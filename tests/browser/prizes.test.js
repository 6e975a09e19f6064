// Tickets, missions, the stall and the hub's amusements, through real input.

import { AFTER_AN_HOUR, openWith } from "./support/fair.js";
import { PAD, PHONE, SLOW, expect, test } from "./support/game.js";
import { plugInGamepad } from "./support/probes.js";
import { TROUBLE } from "./support/site.js";
import { strikeToResults } from "./support/tours.js";

const purse = (earned) => ({ fair: { version: 1, welcome: 0, earned } });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a run pays tickets, which buy a hat that outlives a reload", async ({ game }) => {
    await openWith(game, purse(23), "#/striker");
    await game.press(game.button(/^Swap mission: Ring the bell/));
    await expect(game.text(/Ring the bell 2 times/)).toHaveCount(0);
    for (const name of ["Lucky", "Play"]) await game.press(name);
    await strikeToResults(game);
    expect(await game.reading("Tickets won")).toBe(2);
    for (const name of ["Menu", "Leave", "Prizes", "Buy for 25"]) await game.press(name);
    await game.reload();
    await game.until(game.button("Party hat: in use"));
    await game.press("Leave");
    await game.until(game.button("High Striker"));
    expect(await game.reading("Tickets")).toBe(0);
  });

  test("the hub answers a poke, and the bandstand a request", async ({ game, page }) => {
    await openWith(game, { fair: { ...AFTER_AN_HOUR.fair, owned: [{ id: "bandstand", price: 0 }], in_use: [] } });
    await game.press("Molehill");
    await expect(page.locator("[aria-live]")).toContainText("A mole in a helmet pops up.");
    await game.press("Bandstand");
    const first = await (await game.until(game.text(/\(\d\/4\)$/))).textContent();
    await game.press("Next tune");
    await expect(game.text(/\(\d\/4\)$/)).not.toHaveText(first);
  });
});

test("a pad alone buys a prize", async ({ game, page }) => {
  await page.addInitScript(plugInGamepad);
  await openWith(game, purse(100), "#/prizes");
  await game.until(game.button("Buy for 25"));
  for (const button of [PAD.RIGHT, PAD.A, PAD.A, PAD.A]) await game.pushPad(button);
  await game.until(game.button("Bunny ears: in use"));
  expect(await game.reading("Tickets")).toBe(40);
});

test("a purchase in one tab shows in another", SLOW, async ({ game, context }) => {
  await openWith(game, purse(100));
  const other = await game.beside(await context.newPage());
  await other.open("#/prizes");
  await other.press("Buy for 25");
  await game.until(game.text("Tickets: 75"));
});

test("a game plays without the ticket office, says nothing of it, and pays when it comes", async ({ game, page, site }) => {
  game.expected.push(/503/);
  site.spoil(/part-office\./, TROUBLE["answers 503"]);
  await game.open("#/striker");
  for (const name of ["Lucky", "Play"]) await game.press(name);
  await strikeToResults(game);
  await expect(page.getByText(/could not be downloaded/)).toHaveCount(0);
  await expect(game.text(/^Tickets won/)).toHaveCount(0);
  // It is asked for again every ten seconds, and not in every frame.
  expect(site.asked(/part-office\./)).toBeLessThan(16);
  site.mend();
  await game.until(game.text("Tickets won: 2"));
});
