// Names in any script: input methods, and what the browser draws and counts for the game.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/game.js";

/** Opens Growing Up with the child's name selected. `compose` and `commit` are an input method's two steps. */
async function naming(game) {
  await game.open("#/growing-up");
  const field = game.page.getByRole("textbox", { name: "Child's name" });
  await field.selectText();
  const devtools = await game.page.context().newCDPSession(game.page);
  const send = async (method, values) => {
    await devtools.send(method, values);
    await game.run(0.1);
  };
  return {
    field,
    compose: (text) => send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length }),
    commit: (text) => send("Input.insertText", { text }),
  };
}

test("an input method keeps its keys and its unfinished syllable, and its name outlives a reload", async ({ game }) => {
  const { field, compose, commit } = await naming(game);
  for (const step of ["ㅁ", "미", "민"]) await compose(step);
  await commit("민");
  await compose("주");
  for (const key of ["ArrowDown", "Enter", "Escape"]) await field.dispatchEvent("keydown", { key, code: key, isComposing: true });
  await game.run(0.1);
  await expect(field).toBeFocused();
  await compose("준");
  await commit("준");
  await expect(field).toHaveValue("민준");
  for (const name of ["Play", "Skip"]) await game.press(name);
  await game.reload();
  await game.press("Play");
  await expect(game.heading("At home with 민준")).toBeAttached();
});

test("the limit waits until an input method has finished", async ({ game, page }) => {
  const { field, compose, commit } = await naming(game);
  const start = "山".repeat(22);
  await commit(start);
  for (const step of ["xiao", "xiao ming"]) await compose(step);
  await expect(field).toHaveValue(`${start}xiao ming`);
  await commit("小明");
  await expect(field).toHaveValue(`${start}小明`);
  await expect(page.getByRole("status")).toHaveCount(0);
  await compose("ya");
  await commit("呀");
  await expect(field).toHaveValue(`${start}小明`);
  await expect(page.getByRole("status")).toHaveText("A name can be 24 characters at most.");
});

test("a button that changes the field does so in the middle of a word", async ({ game }) => {
  const { field, compose } = await naming(game);
  await compose("みん");
  await game.press("Another name");
  await expect(field).toHaveValue(/^[A-Z]/);
});

test("a field follows its name's direction, and never holds part of a character", async ({ game, page }) => {
  const { field, commit } = await naming(game);
  await commit("أحمد علي");
  await expect(field).toHaveCSS("direction", "rtl");
  await field.fill("👨‍👩‍👧‍👦".repeat(5));
  await game.run(0.1);
  await expect(field).toHaveValue("👨‍👩‍👧‍👦".repeat(4));
  await field.evaluate((input) => {
    input.value = "Bo\ud83c";
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  await game.run(0.1);
  await expect(field).toHaveValue("Bo");
  await expect(page.getByRole("status")).toHaveText("A name cannot have a damaged character.");
});

test("the browser draws a whole name once, in its own direction, and nothing else", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.lettered = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.lettered.push(`${this.direction} ${text}`);
      fillText.call(this, text, ...place);
    };
  });
  const save = JSON.parse(readFileSync("tests/fixtures/striker-2.json"));
  const board = save.standings.boards.find(({ id }) => id === save.progress.mode);
  board.entries = ["أحمد علي", "Łucja", "Zoë"].map((name) => ({ ...board.entries[0], name }));
  await page.addInitScript((json) => localStorage.setItem("sideshow.striker", json), JSON.stringify({ ...save, standings: { boards: [board] } }));
  await game.open("#/striker");
  await game.press("Top ten");
  await game.screenshot();
  await expect(game.text(/^1\. أحمد علي: \d+/)).toBeAttached();
  const lettered = await page.evaluate(() => window.lettered.splice(0));
  expect(new Set(lettered)).toEqual(new Set(["rtl أحمد علي", "ltr Łucja"]));
  await game.screenshot();
  expect(await page.evaluate(() => window.lettered)).toEqual([]);
});

test("a browser with no segmenter finds the same characters", async ({ game, page }) => {
  const characters = ["Ł", "e\u0323\u0302", "민", "\u1106\u1175\u11ab", "क्षि", "น้ำ", "حَ", "ی\u200c", " ", "👨‍👩‍👧‍👦", "🇺🇦", "🇵🇱", "👍🏽", "#\ufe0f\u20e3", "🏴\u{e0067}\u{e0062}\u{e007f}"];
  await game.open();
  const found = await page.evaluate(
    async ([script, text]) => {
      const bySegmenter = (await import(script)).characterStarts(text);
      delete Intl.Segmenter;
      return [bySegmenter, (await import(`${script}#afresh`)).characterStarts(text)];
    },
    [`data:text/javascript,${encodeURIComponent(readFileSync("web/characters.js", "utf8"))}`, characters.join("")],
  );
  const starts = characters.map((_, index) => Buffer.byteLength(characters.slice(0, index).join("")));
  expect(found).toEqual([starts, starts]);
});
