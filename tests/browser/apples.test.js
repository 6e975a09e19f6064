import { readFile } from "node:fs/promises";
import { PAD, PHONE, SLOW, expect, test } from "./support/game.js";
import { pickApples, ringApples, trawl } from "./support/orchard.js";
import { plugInGamepad } from "./support/probes.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a win by touch, through all three levels", async ({ game, page }) => {
    await game.open("#/apples?seed=7");
    await game.press("Play");
    for (const text of ["Score: 0", "Lives: 3", "Level: Easy"]) await expect(game.text(text)).toBeAttached();
    for (const level of ["Mid", "Hard"]) await pickApples(game, game.text(`Level: ${level}`).or(game.heading("Game over")));
    await expect(page.locator("#live")).toContainText("Level: Hard");
    await pickApples(game, game.heading("You win").or(game.heading("Game over")));
    await expect(game.heading("You win")).toBeAttached();
    await expect(game.text("Score: 150")).toBeAttached();
  });
});

const DEVICES = {
  keyboard: (game, page) => ({
    async hold(way) {
      for (const key of ["Left", "Right"]) await page.keyboard[key.toUpperCase() === way ? "down" : "up"](`Arrow${key}`);
    },
    press: () => game.key("Space"),
  }),
  gamepad: (game, page) => ({
    hold: (way) => page.evaluate((held) => window.pad.buttons.forEach((button, index) => (button.pressed = index === held)), PAD[way]),
    press: () => game.pushPad(PAD.A),
  }),
};

for (const [name, device] of Object.entries(DEVICES)) {
  test(`by ${name} alone: the ring is steered to three apples`, async ({ game, page }) => {
    const controls = device(game, page);
    await page.addInitScript(plugInGamepad);
    await game.open("#/apples?seed=7");
    await controls.press();
    await game.setGoing();
    await ringApples(game, game.text(/^Score: ([3-9]|\d\d)/).or(game.heading("Game over")), controls);
    await expect(game.heading("Game over")).toHaveCount(0);
  });
}

test("a round's CSV agrees with its report, and keeps a name as text", SLOW, async ({ game, page }) => {
  await game.open("#/apples?seed=7");
  for (const name of ["Training", "Profile: Player 1"]) await game.press(name);
  await page.getByRole("textbox", { name: "Profile name" }).fill('=1+1, "Zoë"');
  await game.run(0.1);
  for (const name of ["Add profile", "Done", "1 minute", "Start"]) await game.press(name);
  await trawl(game, game.button("Export CSV"), 0.5);
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Export CSV")]);
  const [header, ...lines] = (await readFile(await download.path(), "utf8")).trimEnd().split("\r\n");
  expect(header).toBe("\ufeffprofile,started,object,x,appeared_ms,speed,outcome,response_ms");
  const name = `"'=1+1, ""Zoë""",`;
  expect(lines.every((line) => line.startsWith(name))).toBe(true);
  const rows = lines.map((line) => line.slice(name.length).split(",")).map(([, , x, , , outcome, time]) => ({ x, outcome, time }));
  const count = (outcome, among = rows) => among.filter((row) => row.outcome === outcome).length;
  const left = rows.filter(({ x }) => x < 300);
  for (const [label, touched, untouched, among] of [
    ["Apples caught", "hit", "miss", rows],
    ["Left", "hit", "miss", left],
    ["Distractors touched", "false_alarm", "correct_rejection", rows],
  ]) {
    expect(count(touched, among)).toBeGreaterThan(0);
    await expect(game.text(`${label}: ${count(touched, among)} of ${count(touched, among) + count(untouched, among)}`)).toBeAttached();
  }
  const times = rows.filter((row) => row.outcome === "hit").map((row) => Number(row.time)).sort((a, b) => a - b);
  const median = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2000;
  expect(Math.abs((await game.text(/^Median time/).textContent()).match(/[\d.]+/)[0] - median)).toBeLessThan(0.006);
  await expect(game.text(/^Sensitivity: -?\d\.\d\d$/)).toBeAttached();
});
