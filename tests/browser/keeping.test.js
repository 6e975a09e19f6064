// Nothing that a player made is lost: the cases that need a real browser.

import { readFile } from "node:fs/promises";
import { SLOW, expect, test } from "./support/game.js";

const loseContext = () => document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext();

function fillStorage() {
  Storage.prototype.setItem = new Proxy(Storage.prototype.setItem, {
    apply(setItem, storage, values) {
      if (storage === localStorage) throw new DOMException("Full", "QuotaExceededError");
      setItem.apply(storage, values);
    },
  });
}

async function train(game, seconds) {
  await game.open("#/apples");
  for (const name of ["Training", "Start"]) await game.press(name);
  await game.run(seconds);
}

async function choose(game, buffer) {
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.press("Import save")]);
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
  await chooser.setFiles({ name: "save.json", mimeType: "application/json", buffer });
}

test("an old tab takes up the child that another has begun", async ({ game, context }) => {
  await game.open("#/growing-up");
  const other = await game.beside(await context.newPage());
  await other.open("#/growing-up");
  await other.page.getByRole("textbox", { name: "Child's name" }).fill("Mia");
  for (const name of ["Play", "Skip"]) await other.press(name);
  await other.page.close();
  await game.until(game.text("Mia is waiting for you. Early childhood."));
});

test("a tab that is killed forty seconds into a run loses three at most", SLOW, async ({ game, context }) => {
  await train(game, 40);
  // The first tab gets no word and no more frames.
  const next = await game.beside(await context.newPage());
  await next.open("#/apples");
  for (const name of ["Go on", "Resume"]) await next.press(name);
  expect(await next.reading("Time")).toBeLessThanOrEqual(23);
});

test("after a lost graphics context the page comes back by itself, paused, and stops if it is lost again at once", SLOW, async ({ game, page }) => {
  game.expected.push(/CONTEXT_LOST_WEBGL/);
  await train(game, 40);
  const time = await game.reading("Time");
  await Promise.all([page.waitForEvent("load"), page.evaluate(loseContext)]);
  await game.until(game.heading("Paused"));
  await game.press("Resume");
  expect([time, time - 1]).toContain(await game.reading("Time"));

  await page.evaluate(loseContext);
  await expect(page.getByRole("alert")).toContainText("graphics context");
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await game.until(game.heading("Go on?"));
});

test("with something unsaved, a lost context offers it as a file instead of reloading", SLOW, async ({ game, page }) => {
  game.expected.push(/CONTEXT_LOST_WEBGL/);
  await page.addInitScript(fillStorage);
  await train(game, 62);
  await game.until(game.heading("Report"));
  await page.evaluate(loseContext);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("alert").getByRole("button", { name: "Export save" }).click()]);
  const { saves } = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(saves.find(({ name }) => name === "apples").save.progress.profiles[0].rounds).toHaveLength(1);
});

test("Export save downloads nothing, and says when it is done", async ({ game, page, site }) => {
  await game.store("wormhole");
  await game.open();
  await game.press("Settings");
  const asked = site.asked(/part-/);
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Export save")]);
  expect(await readFile(await download.path(), "utf8")).toContain('"bumble"');
  await game.until(game.text(`Exported as ${download.suggestedFilename()}. Look in your downloads.`));
  expect(site.asked(/part-/)).toBe(asked);
});

test("a file is read by its byte order mark, and one in Latin-1 is refused", SLOW, async ({ game }) => {
  const text = await readFile("tests/fixtures/export-1.json", "utf8");
  await game.open();
  await game.press("Settings");
  await choose(game, Buffer.from(text, "latin1"));
  await game.until(game.text(/save it as UTF-8\. Nothing has changed/));
  await choose(game, Buffer.from(`\ufeff${text}`, "utf16le").swap16());
  await game.press("Import");
  expect(await game.page.evaluate(() => JSON.parse(localStorage.getItem("sideshow.settings")).names[0])).toBe("Zoë");
});

test("a flood of values is refused in little memory, and ten years of training are taken", SLOW, async ({ game, page }) => {
  const megabytes = () => page.evaluate(() => window.wasm_memory.buffer.byteLength / 1e6);
  await game.open();
  await game.press("Settings");
  await choose(game, Buffer.from(`[${"[0],".repeat(2_000_000)}0]`));
  await game.until(game.text(/holds more values than a save can/));
  expect(await megabytes()).toBeLessThan(24);

  const save = JSON.parse(await readFile("tests/fixtures/apples-1.json", "utf8"));
  save.progress.profiles[0].rounds = Array(8 * 3650).fill(save.progress.profiles[0].rounds[0]);
  await choose(game, Buffer.from(JSON.stringify({ sideshow: 1, saves: [{ name: "apples", save }] }, null, 4)));
  await game.press("Import");
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem("sideshow.apples")).progress.profiles[0].rounds.length)).toBe(8 * 3650);
});

const BROWSERS = [
  ["Chrome", "Google Inc.", false, undefined],
  ["Safari", "Apple Computer, Inc.", false, /after a week away\. Add Sideshow to your home screen/],
  ["Safari, having agreed to keep it", "Apple Computer, Inc.", true, undefined],
  ["Safari, in another site's frame", "Apple Computer, Inc.", true, /when it closes\. Use Export save/, ["https://arcade.example"]],
];

for (const [name, vendor, grants, warning, ancestors = []] of BROWSERS) {
  test(`once there is something to keep, ${name} is asked to keep it`, SLOW, async ({ game, page }) => {
    await page.addInitScript(
      ([vendor, grants, ancestors]) => {
        Object.defineProperty(navigator, "vendor", { value: vendor });
        DOMStringList.prototype[Symbol.iterator] = () => ancestors.values();
        window.asked = 0;
        navigator.storage.persist = async () => (window.asked++, grants);
      },
      [vendor, grants, ancestors],
    );
    await game.open("#/growing-up");
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await game.press("Play");
    await game.run(0.2);
    expect(await page.evaluate(() => window.asked)).toBe(1);
    await expect(game.text(warning ?? /erases your saves/)).toHaveCount(warning ? 1 : 0);
  });
}
