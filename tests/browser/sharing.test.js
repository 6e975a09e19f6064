import { readFileSync } from "node:fs";
import { SLOW, expect, test } from "./support/game.js";
import { RECORDINGS } from "./support/site.js";

async function crash(game, key = "ArrowUp") {
  await game.press("Play");
  await game.page.keyboard.down(key);
  await game.until(game.button("Share"));
  await game.page.keyboard.up(key);
  return game.reading("Light years");
}

for (const { game: id, mode, score, checksum, code } of new Map(RECORDINGS.map((each) => [each.mode ?? each.game, each])).values()) {
  test(`the recording of ${mode ?? id} has the same checksum in wasm as natively`, async ({ game }) => {
    await game.open(`#/replay/${code}`);
    await game.press("4x");
    while (!(await game.button("Watch again").count())) await game.run(5, { hertz: 4 });
    await expect(game.text(`Checksum: ${checksum}`)).toBeAttached();
    await expect(game.text(new RegExp(`^[A-Za-z ]+: ${score}$`))).toBeAttached();
  });
}

test("a run shared from one profile is played in another, and its name stays text", async ({ game, page, context, stranger }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("#/wormhole");
  const score = await crash(game);
  await game.press("Top ten");
  await page.getByRole("textbox", { name: "Your name" }).fill("<img src=x>");
  await game.run(0.1);
  await game.press("Back");
  await game.press("Share");
  const field = page.getByRole("textbox", { name: "Link" });
  const link = await field.inputValue();
  expect(link.startsWith(game.url) && link.length - game.url.length < 120).toBe(true);
  await game.until(game.text("Copied to the clipboard."));
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`I scored ${score} in Sideshow's Wormhole. Can you beat it? ${link}`);
  await field.focus();
  expect(await field.evaluate((input) => input.selectionEnd - input.selectionStart)).toBe(link.length);

  await stranger.open(`?utm_source=chat${link.slice(game.url.length)}).`);
  await expect(stranger.text(`<img src=x> scored ${score}. Can you beat it?`)).toBeAttached();
  expect(await crash(stranger)).toBe(score);
  await expect(stranger.text(`<img src=x>: ${score}`)).toBeAttached();
  await expect(stranger.page.locator("#mirror img")).toHaveCount(0);
});

test("the share sheet is opened during the click, where there is one", SLOW, async ({ game, page }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = { url, during: window.event?.type })));
  await game.open("#/wormhole");
  await crash(game);
  for (const name of ["Top ten", "Share replay"]) await game.press(name);
  expect(await page.evaluate(() => window.shared)).toEqual({ url: expect.stringContaining("#/replay/"), during: "click" });
});

/** The size of a PNG, how many colours it roughly has, and whether the gold of the score is near its foot. */
async function lookAt(bytes) {
  const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const pen = Object.assign(document.createElement("canvas"), { width: 96, height: 128 }).getContext("2d");
  pen.drawImage(picture, 0, 0, 96, 128);
  const pixels = new Uint32Array(pen.getImageData(0, 0, 96, 128).data.buffer);
  const isGold = (pixel) => (pixel & 0xff) > 220 && ((pixel >> 8) & 0xff) > 160 && ((pixel >> 16) & 0xff) < 170;
  const gold = (from, to) => pixels.slice(96 * from, 96 * to).filter(isGold).length;
  return { size: [picture.width, picture.height], colours: new Set(pixels.map((pixel) => pixel & 0xf0f0f0)).size, isScoreAtFoot: gold(100, 115) > gold(13, 28) + 20 };
}

const UPRIGHT_PICTURE = { size: [960, 1280], colours: expect.any(Number), isScoreAtFoot: true };

test("the picture of a result is saved as a PNG, the right way up and with its art", async ({ game, page }) => {
  await game.open("#/wormhole?seed=7");
  await crash(game);
  await game.press("Share");
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Save picture")]);
  expect(download.suggestedFilename()).toBe("sideshow-wormhole.png");
  const picture = await page.evaluate(lookAt, [...readFileSync(await download.path())]);
  expect(picture).toEqual(UPRIGHT_PICTURE);
  expect(picture.colours).toBeGreaterThan(250);
});

test("where files can be shared, the picture goes to the sheet with the link", SLOW, async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ url, files: [file] }) => (window.shared = { url, type: file.type, bytes: [...new Uint8Array(await file.arrayBuffer())] });
  });
  await game.open("#/wormhole?seed=7");
  await crash(game);
  for (const name of ["Share", "Share picture"]) await game.press(name);
  const { url, type, bytes } = await (await page.waitForFunction(() => window.shared, null, { polling: 50 })).jsonValue();
  expect([url, type]).toEqual([await page.getByRole("textbox", { name: "Link" }).inputValue(), "image/png"]);
  expect(await page.evaluate(lookAt, bytes)).toEqual(UPRIGHT_PICTURE);
});

test("a reload in mid-run goes on from that moment, paused", async ({ game }) => {
  await game.open("#/apples?seed=7");
  await game.press("Play");
  await game.until(game.text("Lives: 2"));
  await game.reload();
  await game.press("Go on");
  await expect(game.heading("Paused")).toBeAttached();
  await game.press("Resume");
  await expect(game.text("Lives: 2")).toBeAttached();
});

test("two tabs keep each other's records", SLOW, async ({ game, context }) => {
  const other = await game.beside(await context.newPage());
  for (const tab of [game, other]) await tab.open("#/wormhole");
  const scores = [await crash(game), await crash(other, "ArrowDown")];
  await game.reload();
  await game.press("Top ten");
  await expect(game.text(/^\d+\. Player 1/)).toHaveText(scores.sort((a, b) => b - a).map((score) => new RegExp(`: ${score}$`)));
});

test("a save moves to another browser as a file, re-saved on the way", SLOW, async ({ game, page, stranger }) => {
  await game.store("wormhole");
  await game.open();
  await game.press("Settings");
  let download;
  page.on("download", (started) => (download = started));
  await game.press("Export save");
  await expect.poll(() => game.run(0.1).then(() => download)).toBeDefined();
  const text = JSON.stringify(JSON.parse(readFileSync(await download.path())), null, 2).replaceAll("\n", "\r\n");

  await stranger.open();
  await stranger.press("Settings");
  const [chooser] = await Promise.all([stranger.page.waitForEvent("filechooser"), stranger.press("Import save")]);
  await chooser.setFiles({ name: download.suggestedFilename(), mimeType: "application/json", buffer: Buffer.from(`\ufeff${text}`, "utf16le") });
  await stranger.until(stranger.text("Wormhole: added, best 0 to 124"));
  await stranger.press("Import");
  await stranger.until(stranger.text("Best: 124"));
});

test("a remapped key plays, and the old one does not", SLOW, async ({ game, page }) => {
  await game.open("#/wormhole?seed=7");
  for (const name of ["Settings", "Keys", "Up: Up"]) await game.press(name);
  await game.key("w");
  for (const name of ["Back", "Done"]) await game.press(name);
  await game.key("Enter");
  await expect(game.text("Hold W or Down to thrust that way.")).toBeAttached();
  for (const [key, spends] of [["ArrowUp", false], ["w", true]]) {
    await page.keyboard.down(key);
    await game.run(0.7);
    expect((await game.reading("Energy")) < 100).toBe(spends);
  }
});

test("Fullscreen goes there and back", SLOW, async ({ game, page }) => {
  await game.open();
  await game.press("Settings");
  for (const expected of [true, false]) {
    await game.press("Fullscreen");
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(expected);
  }
});
