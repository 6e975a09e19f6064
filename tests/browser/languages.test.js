// The page in other languages: which one it opens in, what is fetched, and what happens when that fails.

import { readFileSync, readdirSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { PHONE, SLOW, expect, test } from "./support/game.js";
import { letGameWait } from "./support/probes.js";
import { nextRelease } from "./support/releases.js";
import { RECORDINGS, TROUBLE, releaseIn } from "./support/site.js";

const NETWORK_ERRORS = /Failed to load resource|integrity|Fetch API cannot load|preloaded using link preload|fetching the script/;
const prefer = (page, languages) =>
  page.addInitScript((list) => Object.defineProperty(navigator, "languages", { value: list }), languages);
const languageOf = (page) => page.evaluate(() => document.documentElement.lang);
const keptFiles = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url.split("/").slice(5).join("/"));
  });

test.use(PHONE);

for (const [languages, code, settings] of [
  [["es-MX", "en"], "es", "Ajustes"],
  [["pt-PT"], "pt-BR", "Ajustes"],
  [["nl", "de-CH", "fr"], "de", "Optionen"],
  [["zh-TW"], "zh-Hans", "设置"],
  [["en-GB", "uk"], "en", "Settings"],
  [["nl", "fy"], "en", "Settings"],
]) {
  test(`a browser that asks for ${languages} gets ${code}, and fetches no other language`, async ({ game, page, site }) => {
    await prefer(page, languages);
    await game.open();
    await game.until(game.button(settings));
    expect(await languageOf(page)).toBe(code);
    expect([site.asked(/lang\//), site.asked(new RegExp(`lang/${code}\\.`))]).toEqual(code === "en" ? [0, 0] : [2, 2]);
  });
}

test("a link opens in the language of whoever opens it, with no flash of English however late that comes", async ({ game, page, site }) => {
  await prefer(page, ["uk-UA"]);
  await page.addInitScript(() => {
    window.shown = new Set();
    const note = () => window.shown.add(`${document.title} ${document.getElementById("mirror")?.textContent ?? ""}`);
    new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
  });
  let send;
  site.spoil(/lang\/uk\.txt/, (response, body, headers) => (send = () => response.writeHead(200, headers).end(body)));
  const { code, checksum } = RECORDINGS.find((each) => each.game === "striker");
  await page.goto(`${game.url}#/replay/${code}`);
  await expect(page.getByRole("progressbar", { name: /Завантаж/ })).toBeAttached();
  await expect.poll(() => send && page.evaluate(() => globalThis.wasm_exports !== undefined)).toBe(true);
  await game.run(2);
  send();
  await game.press(page.getByRole("button", { name: /4/ }));
  await game.until(game.text(new RegExp(`: ${checksum}$`)));
  const words = (await page.evaluate(() => [...window.shown])).join(" ").match(/[A-Za-z]{2,}/g);
  expect([...new Set(words)].sort()).toEqual(["Bot", "Sideshow"]);
});

test("a language picked in the middle of a run takes effect at once, loses nothing, and is there next time", async ({ game, page }) => {
  await game.open("#/striker");
  for (const name of ["Lucky", "Play", "Strike!", "Pause", "Settings", "Language"]) await game.press(name);
  await expect(game.button("日本語")).toHaveAttribute("lang", "ja");
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await game.press("日本語");
  await game.until(game.heading("言語"));
  expect([await languageOf(page), await page.title()]).toEqual(["ja", expect.stringContaining("言語")]);
  for (const name of ["Français", "OK", "OK", "Reprendre"]) await game.press(name);
  await game.until(game.text(/^Coups\s: 1$/));
  await game.open("?again");
  await game.press("Langue");
  await expect(game.button("Français")).toHaveAttribute("aria-pressed", "true");
});

test.describe("when a language cannot be fetched", () => {
  test.beforeEach(async ({ game, page }) => {
    game.expected.push(NETWORK_ERRORS);
    await page.addInitScript(letGameWait);
  });

  for (const trouble of ["answers 404", "cuts it short"]) {
    test(`since the host ${trouble}, the game plays in English and says so`, async ({ game, page, site }) => {
      await prefer(page, ["de"]);
      site.spoil(/lang\/de\.txt/, TROUBLE[trouble]);
      await game.open();
      await game.until(game.text("Deutsch could not be downloaded, so the game stays in English."));
      expect(await languageOf(page)).toBe("en");
      site.mend();
      for (const name of ["Language", "Automatic"]) await game.press(name);
      await game.until(game.heading("Sprache"));
    });
  }

  test("from the list, the language in use stays, and is still the choice next time", async ({ game, page, site }) => {
    await game.open();
    for (const name of ["Language", "Español"]) await game.press(name);
    await game.until(game.heading("Idioma"));
    site.spoil(/lang\/uk/, TROUBLE["answers 503"]);
    await game.press("Українська");
    await game.until(game.text(/Українська, así que el juego sigue en español/));
    await game.reload();
    expect(await languageOf(page)).toBe("es");
  });
});

for (const [cause, file] of [["the game", /sideshow\.wasm/], ["a script", /main\.js/]]) {
  test(`a failure to download ${cause} is told in the player's language`, async ({ game, page, site }) => {
    game.expected.push(NETWORK_ERRORS);
    await page.addInitScript(letGameWait);
    await prefer(page, ["de"]);
    site.spoil(file, TROUBLE["answers 404"]);
    await page.goto(game.url);
    await expect(page.getByRole("alert").getByRole("button", { name: "Neu laden" })).toBeVisible();
    expect(await languageOf(page)).toBe("de");
  });
}

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  async function useGerman(game) {
    await prefer(game.page, ["de"]);
    await game.open();
    await expect.poll(async () => (await game.run(0.1), keptFiles(game.page)), { timeout: 30_000 }).toContain(`${releaseIn("dist")}/lang/de.txt`);
  }

  async function opensWithNoServer(game, site) {
    await (await game.page.context().newCDPSession(game.page)).send("Network.clearBrowserCache");
    site.close();
    game.expected.push(NETWORK_ERRORS);
    await game.open("?offline#/wormhole");
    await expect(game.button("Spielen")).toBeAttached();
  }

  test("a language that has been used works, and no other is kept", async ({ game, page, site }) => {
    await useGerman(game);
    expect((await keptFiles(page)).filter((name) => name.includes("lang/")).map((name) => name.split("/").at(-1))).toEqual(["de.js", "de.txt"]);
    await opensWithNoServer(game, site);
  });

  test("a new release brings that language with it", SLOW, async ({ game, page, site }, info) => {
    await useGerman(game);
    await game.press("Wurmloch");
    site.folder = nextRelease(info.outputPath("site"));
    await page.evaluate(() => (navigator.serviceWorker.onmessage = ({ data }) => (window.told = data.release)));
    await expect.poll(() => page.evaluate(() => (document.dispatchEvent(new Event("visibilitychange")), window.told))).toBe("next");
    expect(await keptFiles(page)).toContain("next/lang/de.txt");
    await opensWithNoServer(game, site);
  });
});

test("the device's fonts draw every Chinese and Japanese character, each language in its own forms", SLOW, async ({ game, page }) => {
  const folder = `dist/${releaseIn("dist")}`;
  const shapes = {};
  for (const file of readdirSync(`${folder}/lang`).filter((name) => name.endsWith(".txt"))) {
    const pack = readFileSync(`${folder}/lang/${file}`, "utf8");
    if (pack.split("\n")[1] !== "device") continue;
    const code = file.split(".")[0];
    await game.open(`?${code}`);
    await page.evaluate((language) => localStorage.setItem("sideshow.settings", JSON.stringify({ version: 2, language })), code);
    await game.reload();
    const letters = [...new Set(pack.match(/[\u3001-\uff60]/g))];
    const [box, shared, ...drawn] = await page.evaluate((all) => {
      const sheet = Object.assign(document.createElement("canvas"), { lang: document.documentElement.lang, width: 32, height: 32 }).getContext("2d", { willReadFrequently: true });
      sheet.font = `bold 28px ${window.say("device_fonts")}`;
      return all.map((letter) => (sheet.clearRect(0, 0, 32, 32), sheet.fillText(letter, 0, 26), sheet.getImageData(0, 0, 32, 32).data.join("")));
    }, ["\u{10fffd}", "直", ...letters]);
    expect(letters.filter((_, index) => drawn[index] === box || !/[1-9]/.test(drawn[index]))).toEqual([]);
    shapes[code] = shared;
  }
  expect(new Set([shapes.ja, shapes["zh-Hans"]]).size).toBe(2);
});
