// A control is down for just as long as the player holds it. Wormhole's engine shows that: it burns energy while it is on.

import { PHONE, SLOW, expect, test } from "./support/game.js";

const UP = { code: "ArrowUp", key: "ArrowUp" };
const HIGH = { x: 200, y: 100 };

/** Sends an event to whatever has the focus, as the browser would. */
const key = (page, type, init) =>
  page.evaluate((values) => void document.activeElement.dispatchEvent(new KeyboardEvent(values[0], { bubbles: true, cancelable: true, ...values[1] })), [type, init]);
const pointer = (page, type, init) =>
  page.locator("#mirror").dispatchEvent(type, { pointerId: 1, pointerType: "mouse", isPrimary: true, clientX: HIGH.x, clientY: HIGH.y, ...init });

async function fly(game) {
  await game.open("#/wormhole?seed=7");
  await game.press("Play");
  await game.run(0.7);
}

/** After a tenth of a second of thrust. */
async function expectLetGo(game) {
  await game.run(1.5);
  expect([97, 98, 99]).toContain(await game.reading("Energy"));
}

async function expectHeld(game) {
  await game.run(1.1);
  expect(await game.reading("Energy")).toBeLessThan(97);
}

async function holdMouse(game, page) {
  await page.mouse.move(HIGH.x, HIGH.y);
  await page.mouse.down();
  await game.run(0.1);
}

/** Makes W the key for Up. */
async function chooseW(game) {
  await game.open("#/");
  for (const name of ["Settings", "Keys", game.page.getByRole("button", { name: /^Up/ })]) {
    await game.run(0.7);
    await game.press(name);
  }
  await game.key("w");
}

test.describe("a key is let go", () => {
  test("under Command, which takes its keyup", SLOW, async ({ game, page }) => {
    await fly(game);
    await key(page, "keydown", UP);
    await game.run(0.1);
    await key(page, "keydown", { code: "MetaLeft", key: "Meta", metaKey: true });
    await expectLetGo(game);
  });

  for (const [change, down, up] of [
    ["Option", { code: "KeyZ", key: "w" }, { code: "KeyZ", key: "‹", altKey: true }],
    ["a change of layout", { code: "KeyW", key: "w" }, { code: "KeyW", key: "z" }],
    ["Shift, on a keyboard with no codes", { key: "w" }, { key: "W", shiftKey: true }],
  ]) {
    test(`though ${change} has changed its letter`, SLOW, async ({ game, page }) => {
      await chooseW(game);
      await fly(game);
      await key(page, "keydown", down);
      await game.run(0.1);
      await key(page, "keyup", up);
      await expectLetGo(game);
    });
  }

  test("over a text field", async ({ game, page }) => {
    await fly(game);
    await page.keyboard.down("ArrowUp");
    await game.run(0.1);
    await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
    await page.keyboard.up("ArrowUp");
    await expectLetGo(game);
  });

  test("when a field's menu opens, and takes its keyup", SLOW, async ({ game, page }) => {
    await fly(game);
    await key(page, "keydown", UP);
    await game.run(0.1);
    await page.locator("#mirror").evaluate((mirror) => {
      const field = mirror.appendChild(document.createElement("input"));
      field.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }));
      field.remove();
    });
    await expectLetGo(game);
  });
});

test.describe("a key stays down", () => {
  test("once it repeats after Command", SLOW, async ({ game, page }) => {
    await fly(game);
    await page.keyboard.down("ArrowUp");
    await page.keyboard.press("Meta");
    await page.keyboard.down("ArrowUp");
    await expectHeld(game);
  });

  test("when another of the same name is let go", SLOW, async ({ game, page }) => {
    await chooseW(game);
    await fly(game);
    await key(page, "keydown", { code: "KeyZ", key: "w" });
    for (const type of ["keydown", "keyup"]) await key(page, type, { code: "KeyW", key: "<" });
    await expectHeld(game);
  });
});

test.describe("the mouse", () => {
  test("is let go while its right button is held", async ({ game, page }) => {
    await fly(game);
    await holdMouse(game, page);
    await page.mouse.down({ button: "right" });
    await page.mouse.up();
    await expectLetGo(game);
  });

  test("is pressed while its right button is held, and stays so when that is let go", SLOW, async ({ game, page }) => {
    await fly(game);
    await page.mouse.move(HIGH.x, HIGH.y);
    await page.mouse.down({ button: "right" });
    await page.mouse.down();
    await page.mouse.up({ button: "right" });
    await expectHeld(game);
  });

  for (const [accident, type, init] of [
    ["it moves with no button held", "pointermove", { button: -1, buttons: 0 }],
    ["it loses its capture with no button held", "lostpointercapture", { button: -1, buttons: 0 }],
  ]) {
    test(`is let go when ${accident}`, SLOW, async ({ game, page }) => {
      await fly(game);
      await holdMouse(game, page);
      await pointer(page, type, init);
      await expectLetGo(game);
    });
  }

  test("is let go when Control makes a menu of its click", SLOW, async ({ game, page }) => {
    await fly(game);
    await holdMouse(game, page);
    await page.locator("#mirror").evaluate((mirror) => mirror.dispatchEvent(new MouseEvent("contextmenu", { ctrlKey: true })));
    await expectLetGo(game);
  });

  // Inside another site's frame, only a captured mouse is heard to be let go outside. Playwright's own never is.
  test("is captured while it is down, even once what it pressed has gone", SLOW, async ({ game, page }) => {
    const captor = () => page.evaluate(() => [...document.querySelectorAll("*")].find((element) => element.hasPointerCapture(1))?.tagName);
    await game.open("#/wormhole?seed=7");
    await game.button("Play").hover();
    await page.mouse.down();
    await page.mouse.move(HIGH.x, HIGH.y);
    expect(await captor()).toBe("BUTTON");
    await game.key("Enter");
    await page.mouse.move(0, 0, { steps: 2 });
    expect(await captor()).toBe("DIV");
  });
});

test("a pen is lifted while its side button is held", SLOW, async ({ game, page }) => {
  await fly(game);
  await pointer(page, "pointerdown", { pointerType: "pen", button: 0, buttons: 1 });
  await game.run(0.1);
  await pointer(page, "pointermove", { pointerType: "pen", button: 0, buttons: 2 });
  await expectLetGo(game);
});

test("a finger whose lifting was never heard is lifted by the next", SLOW, async ({ game, page }) => {
  await fly(game);
  await pointer(page, "pointerdown", { pointerType: "touch", pointerId: 5, buttons: 1 });
  await game.run(0.1);
  for (const type of ["pointerdown", "pointerup"]) await pointer(page, type, { pointerType: "touch", pointerId: 6 });
  await expectLetGo(game);
});

test.describe("with an on-screen keyboard", () => {
  test.use(PHONE);
  const field = (page) => page.getByRole("textbox");

  async function editName(game) {
    await game.open("#/growing-up");
    await game.press(field(game.page));
    await expect(field(game.page)).toBeFocused();
  }

  test("Done, which has no code, leaves a field", SLOW, async ({ game, page }) => {
    await editName(game);
    for (const type of ["keydown", "keyup"]) await key(page, type, { key: "Enter", code: "", keyCode: 13 });
    await game.run(0.1);
    await expect(game.button("Play")).toBeFocused();
  });

  test("an Enter that only ends a composed word does not", SLOW, async ({ game, page }) => {
    await editName(game);
    await key(page, "keydown", { key: "Enter", code: "Enter", keyCode: 229 });
    await game.run(0.1);
    await expect(field(page)).toBeFocused();
  });

  test("a field's text is never small enough for iOS to zoom in", SLOW, async ({ game, page }) => {
    await page.setViewportSize({ width: 640, height: 280 });
    await editName(game);
    expect(Number(await page.locator("#mirror").evaluate(({ style }) => style.getPropertyValue("--zoom")))).toBeLessThan(1);
    await expect(field(page)).toHaveCSS("font-size", "16px");
  });

  test("a tap lands where it is seen to, though the page is panned", SLOW, async ({ game, page }) => {
    await editName(game);
    await page.addStyleTag({ content: "canvas, #mirror { translate: -20px -150px }" });
    await game.press("Top ten");
    await expect(game.heading("Top ten")).toBeAttached();
  });
});
