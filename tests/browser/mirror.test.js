// The mirror as screen readers and translators use it.

import { SLOW, expect, test } from "./support/game.js";

/** Keeps in `spoken` each text that comes into a live region which was already on the page. */
function listenAsScreenReader() {
  window.spoken = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
      const region = (target instanceof Element ? target : target.parentElement)?.closest("[aria-live], [role=status]");
      if (!region || region.getAttribute("aria-live") === "off") continue;
      window.spoken.push(...(type === "childList" ? [...addedNodes] : [target]).map((node) => node.textContent));
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Does what Chrome's translator does to each text. */
function translate() {
  for (const element of document.querySelectorAll("#mirror > :is(h1, p, button)")) {
    const font = document.createElement("font");
    font.appendChild(document.createElement("font")).textContent = `« ${element.textContent} »`;
    element.replaceChildren(font);
  }
}

async function doubleTapAsVoiceOver(locator, { lifts = true, detail = 1 } = {}) {
  const pointer = { pointerType: "touch", pointerId: 9, isPrimary: true, width: 0, height: 0, clientX: 0, clientY: 0 };
  await locator.dispatchEvent("pointerdown", pointer);
  if (lifts) await locator.dispatchEvent("pointerup", pointer);
  await locator.dispatchEvent("click", { detail });
}

test("in action a labelled application has the focus, and has it back after Tab and after a pause", async ({ game, page }) => {
  const application = page.getByRole("application", { name: /^Wormhole/ });
  await game.open("#/wormhole?seed=7");
  await expect(page.getByRole("application")).toHaveCount(0);
  await game.key("Enter");
  await expect(application).toBeFocused();
  await game.key("Tab");
  await expect(game.button("Pause")).toBeFocused();
  await game.key("ArrowUp");
  await expect(application).toBeFocused();
  await game.key("p");
  await expect(game.button("Resume")).toBeFocused();
  await expect(page.getByRole("application")).toHaveCount(0);
  await game.run(0.7);
  await game.press("Resume");
  await expect(application).toBeFocused();
});

test("each notice is spoken once, by a region that was there before it", async ({ game, page }) => {
  await page.addInitScript(listenAsScreenReader);
  await game.open("#/dodgems");
  const notice = await page.getByRole("status").textContent();
  await page.setViewportSize({ width: 360, height: 640 });
  await game.run(0.5);
  await game.run(10, { hertz: 4 });
  for (const text of ["Sound off", "Sound on"]) {
    await game.key("m");
    await expect(page.getByRole("status")).toHaveText(text);
    await game.run(0.7);
  }
  expect(await page.evaluate(() => window.spoken)).toEqual([notice, "Sound off", "Sound on"]);
});

for (const [name, how] of Object.entries({ "as it is": {}, "with no pointerup": { lifts: false }, "counted as a second click": { detail: 2 } })) {
  test(`VoiceOver's double tap, ${name}, presses once`, SLOW, async ({ game }) => {
    await game.open();
    await doubleTapAsVoiceOver(game.button("Mute"), how);
    await game.run(0.2);
    await expect(game.button("Unmute")).toBeAttached();
  });
}

test("VoiceOver's pointer presses nothing where it happens to land", SLOW, async ({ game }) => {
  await game.open();
  const { x, y } = await game.button("Settings").boundingBox();
  const pointer = { pointerType: "touch", width: 0, height: 0, clientX: x + 9, clientY: y + 9 };
  for (const type of ["pointerdown", "pointerup"]) await game.button("Mute").dispatchEvent(type, pointer);
  await game.button("Mute").dispatchEvent("click");
  await game.run(0.2);
  await expect(game.heading("Sideshow")).toBeAttached();
  await expect(game.button("Unmute")).toBeAttached();
});

test("translated values and headings still change, and the rest stays translated", SLOW, async ({ game, page }) => {
  await game.open("#/wormhole?seed=7");
  await game.press("Play");
  await page.evaluate(translate);
  await page.setViewportSize({ width: 600, height: 360 });
  await page.keyboard.down("ArrowUp");
  await game.run(0.1);
  await page.keyboard.up("ArrowUp");
  await game.run(1);
  expect([97, 98, 99]).toContain(await game.reading("Energy"));
  await expect(game.button("« Pause »")).toBeAttached();
  await game.key("p");
  await expect(game.heading("Paused")).toBeAttached();
});

test("a screen reader's click on a button's translated text presses it", SLOW, async ({ game, page }) => {
  await game.open();
  await page.evaluate(translate);
  await game.button("« Settings »").locator("font font").dispatchEvent("click");
  await game.run(0);
  await expect(game.heading("Settings")).toBeAttached();
});
