import { PAD, PHONE, expect, test } from "./support/game.js";
import { burgle, byThumbs } from "./support/heist.js";
import { plugInGamepad } from "./support/probes.js";

const ROUTE = "#/abduction?mode=heist&seed=7";
const hasScored = (game) => game.text(/^Score: [1-9]/);

test("a night by keyboard, going by what a screen reader would say, and then a gadget", async ({ game }) => {
  await game.open(ROUTE);
  await game.key("Enter");
  await burgle(game, game.text(/^Delivered: ([5-9]|\d\d) of 5$/));
  await burgle(game, game.heading("Pick a gadget"));
  const offer = await game.until(game.button(/: /).first());
  const [name] = (await offer.textContent()).split(":");
  await game.pressByKeys(offer);
  for (const text of ["Night: 2", `Gadgets: ${name}`, "Chain: 0"]) await expect(game.text(text)).toBeAttached();
});

test("by gamepad alone a chain is lifted and delivered", async ({ game, page }) => {
  await page.addInitScript(plugInGamepad);
  await game.open(ROUTE);
  await game.pushPad(PAD.A);
  await game.until(game.button("Pause"));
  const hands = (way, ray) => game.holdPad(...(ray ? [PAD.A] : []), ...(way ? [way < 0 ? PAD.LEFT : PAD.RIGHT] : []));
  await burgle(game, hasScored(game), hands, { length: 1 });
  await expect(game.text("Chain: 0")).toBeAttached();
});

test("the mouse lowers the chain, drops a link with a click, and flies on while it is at the edge", async ({ game, page }) => {
  await game.open(ROUTE);
  await game.press("Play");
  const hold = async (seconds) => {
    await page.mouse.down();
    await game.run(seconds);
    await page.mouse.up();
    await game.run(0.5);
  };
  await page.mouse.move(320, 300);
  await hold(1);
  const length = await game.reading("Chain");
  await hold(0.07);
  expect(await game.reading("Chain")).toBe(length - 1);
  await page.mouse.move(630, 150);
  await game.run(4);
  await expect(game.text(/^Beam: 2\d to the left/)).toBeAttached();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("thumbs lift a chain and deliver it", async ({ game }) => {
    await game.open(ROUTE);
    await game.press("Play");
    await burgle(game, hasScored(game), byThumbs(game));
    expect(await game.reading("Delivered")).toBeGreaterThanOrEqual(1);
  });
});
