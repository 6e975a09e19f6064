// The `game` fixture: plays the built site through real input, finding things by role and name.
// Any console error or warning, uncaught exception, dialog or request to another host fails the test.

import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { takeOverTime } from "./probes.js";
import { serveSite } from "./site.js";

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** What the mirror says while a first run holds still. */
export const WAITING = "The game waits for any key or tap.";
/** Marks a test that `./build.sh check-release` runs, and `./build.sh test` does not. */
export const SLOW = { tag: "@slow" };
/** The buttons of a standard gamepad. */
export const PAD = { A: 0, X: 2, SHOULDER: 5, START: 9, UP: 12, LEFT: 14, RIGHT: 15 };

/** What Chromium itself says about autoplay and software rendering. */
const HARMLESS = [/AudioContext was not allowed to start/, /GPU stall due to ReadPixels/, /Service Worker registration blocked/];

/** The game takes a press this soon after another, and this near it, for a stray repeat. */
const REPEAT = { seconds: 0.65, pixels: 90 };
const GUARDED = ["Enter", "Escape", "p", `pad ${PAD.START}`];

export class Game {
  expected = [...HARMLESS];
  /** The last press: its place or its key, and the game time since. */
  last = { age: Infinity };
  /** Unless this is set, a press that starts a first run is followed by a key that means nothing, to set it going. */
  heedsFirstHold = false;
  fingers = 0;

  constructor(page, url, hasTouch) {
    Object.assign(this, { page, url, hasTouch });
  }

  async open(route = "") {
    await this.page.goto(this.url + route);
    await this.started();
  }

  /** Starts a game off with its fixture as its save. Call it before `open`. */
  async store(name, version = 1) {
    const save = [`sideshow.${name}`, await readFile(`tests/fixtures/${name}-${version}.json`, "utf8")];
    await this.page.addInitScript(([key, json]) => localStorage.getItem(key) ?? localStorage.setItem(key, json), save);
  }

  /** Puts fingers on the screen at these points, lifting any others. */
  async touch(...points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    // Chromium refuses to lift fingers when there are none.
    if (points.length + this.fingers === 0) return;
    this.fingers = points.length;
    await this.devtools.send("Input.dispatchTouchEvent", { type: points.length ? "touchStart" : "touchEnd", touchPoints });
  }

  /** The same player in another tab. */
  async beside(page) {
    await page.addInitScript(takeOverTime);
    return new Game(page, this.url, this.hasTouch);
  }

  inside(frame) {
    return new Game(frame, this.url, this.hasTouch);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.until(this.page.locator("#mirror h1").filter({ hasNotText: "Loading" }));
    await this.run(0.6);
  }

  /** Lets game time pass. */
  async run(seconds, { hertz = 30, draw = false } = {}) {
    const frames = Math.max(1, Math.round(seconds * hertz));
    await this.page.evaluate((values) => window.runFrames(...values), [frames, hertz, draw]);
    this.last.age += frames / hertz;
  }

  /** Takes the moment that a player needs before pressing the same place or key with a new purpose. */
  async think(press) {
    const isNear = press.key ? press.key === this.last.key && GUARDED.includes(press.key) : Math.hypot(press.x - this.last.x, press.y - this.last.y) < REPEAT.pixels;
    if (isNear && this.last.age < REPEAT.seconds) await this.run(REPEAT.seconds - this.last.age);
    this.last = { ...press, age: 0 };
  }

  async aimAt(button) {
    const { x, y, width, height } = await button.boundingBox();
    await this.think({ x: x + width / 2, y: y + height / 2 });
  }

  /** Lets game time pass until something is on the page. */
  async until(locator) {
    const deadline = Date.now() + 30_000;
    while (!(await locator.count())) {
      if (Date.now() > deadline) throw new Error(`Never saw ${locator}, only:\n${await this.page.locator("main").ariaSnapshot()}`);
      await this.run(0.1);
    }
    return locator;
  }

  /** Only while it can be pressed. */
  button(name) {
    return this.page.getByRole("button", { name, exact: true, disabled: false });
  }

  heading(name) {
    return this.page.getByRole("heading", { name, exact: true });
  }

  text(text) {
    return this.page.locator("#mirror").getByText(text, { exact: true });
  }

  /** The number in a HUD value such as `Score: 20`. */
  async reading(name) {
    return parseInt((await this.text(new RegExp(`^${name}: `)).textContent()).slice(name.length + 2));
  }

  /** Waits for a button, and clicks it or, on a touch screen, taps it. */
  async press(name) {
    const button = await this.until(typeof name === "string" ? this.button(name) : name);
    await this.aimAt(button);
    await (this.hasTouch ? button.tap() : button.click());
    await this.run(0.07);
    await this.setGoing();
  }

  async setGoing() {
    if (this.heedsFirstHold || !(await this.text(WAITING).count())) return;
    await this.page.keyboard.press("Period");
    await this.run(0);
  }

  async key(key) {
    await this.think({ key: key === "Space" ? "Enter" : key });
    await this.page.keyboard.press(key);
    await this.run(0.07);
  }

  /** Holds these buttons of the gamepad, and lets go of the rest. It needs `plugInGamepad`. */
  async holdPad(...held) {
    await this.page.evaluate((indices) => window.pad.buttons.forEach((button, index) => (button.pressed = indices.includes(index))), held);
    await this.run(0);
  }

  async pushPad(button) {
    await this.think({ key: button === PAD.A ? "Enter" : `pad ${button}` });
    await this.holdPad(button);
    await this.holdPad();
  }

  /** Waits for a button, reaches it with Tab and presses Enter. */
  async pressByKeys(name) {
    const button = await this.until(typeof name === "string" ? this.button(name) : name);
    for (let tabs = 0; !(await button.evaluate((element) => element === document.activeElement)); tabs++) {
      if (tabs > 60) throw new Error(`Tab never reached ${name}`);
      const isAhead = await button.evaluate((element) => document.activeElement.compareDocumentPosition(element) & 4);
      await this.page.keyboard.press(isAhead ? "Tab" : "Shift+Tab");
    }
    await this.key("Enter");
    await this.setGoing();
  }

  async screenshot(options) {
    for (let frame = 0; frame < 4; frame++) await this.run(0, { hertz: 1000 });
    await this.run(0, { hertz: 1000, draw: true });
    return this.page.screenshot(options);
  }
}

async function watched(page, url, { hasTouch, realTime }, use) {
  const [game, trouble] = [new Game(page, url, hasTouch), []];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("dialog", (dialog) => (trouble.push(`A dialog said: ${dialog.message()}`), dialog.dismiss()));
  await page.context().route(
    ({ href }) => !href.startsWith(url),
    (route) => {
      trouble.push(`A request left the site: ${route.request().url()}`);
      return route.abort();
    },
  );
  if (!realTime) await page.addInitScript(takeOverTime);
  await use(game);
  expect(trouble.filter((text) => !game.expected.some((pattern) => pattern.test(text)))).toEqual([]);
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    site.close();
  },

  realTime: [false, { option: true }],

  game: ({ page, site, hasTouch, realTime }, use) => watched(page, site.url, { hasTouch, realTime }, use),

  /** A second player, who shares nothing with the first. */
  stranger: async ({ browser, site, viewport }, use) => {
    const page = await browser.newPage({ viewport, serviceWorkers: "block" });
    await watched(page, site.url, {}, use);
    await page.close();
  },
});
