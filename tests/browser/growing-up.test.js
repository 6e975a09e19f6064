import { cells, fillTimetable, finishWeek, goOnUntil, tile } from "./support/childhood.js";
import { PAD, PHONE, SLOW, expect, test } from "./support/game.js";
import { plugInGamepad } from "./support/probes.js";
import { TROUBLE } from "./support/site.js";

const pixels = (game) => game.page.getByRole("button", { name: /^Row / });
const cards = (game) => game.page.getByRole("button", { name: /^Card / });

/** The text and the middle of each element, in one round trip. */
const survey = (locator) =>
  locator.evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { state: element.textContent.split(": ")[1], x: x + width / 2, y: y + height / 2 };
    }),
  );

async function dragByMouse(game, from, to) {
  const { mouse } = game.page;
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 2 });
  await mouse.up();
  await game.run(0.07);
}

async function dragByFinger(game, from, to) {
  const devtools = await game.page.context().newCDPSession(game.page);
  const touch = (type, ...points) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }) => ({ x, y })) });
  await touch("touchStart", from);
  await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await game.run(0.07);
  await touch("touchMove", to);
  await touch("touchEnd");
  await game.run(0.07);
  await devtools.detach();
}

const dragging = (game, drag) => async (from, to) => drag(game, (await survey(from))[0], (await survey(to))[0]);

/** Looks at every card, and then turns them over in pairs. `flip` turns the card with an index. */
async function winMemory(game, flip) {
  const faces = [];
  for (let card = 0; card < 24; card++) {
    await flip(card);
    faces.push((await survey(cards(game)))[card].state);
  }
  await game.run(1);
  const now = await survey(cards(game));
  const left = [...faces.keys()].filter((card) => now[card].state !== "matched");
  for (const card of left.sort((a, b) => faces[a].localeCompare(faces[b]))) await flip(card);
  await game.until(game.heading("Well done!"));
}

async function expectScoreboard(game, press) {
  const stats = await Promise.all(["IQ", "EQ", "Memory", "Creativity"].map((stat) => game.reading(stat)));
  await press("Result");
  await goOnUntil(game, game.page.getByRole("heading", { name: /^Bo is / }), press);
  await goOnUntil(game, game.text("Dear Home,"), press);
  await goOnUntil(game, game.button("Restart"), press);
  expect(await game.reading("Score")).toBe(stats.reduce((sum, stat) => sum + stat));
  await expect(game.text(/^1\. Player 1, Bo, /)).toBeAttached();
}

test("a whole life by mouse, with real drags", SLOW, async ({ game, page }) => {
  await game.open("#/growing-up?seed=7");
  await page.getByRole("textbox", { name: "Child's name" }).fill("Bo");
  for (const name of ["Play", "Continue", "Continue", "Continue", "Continue", "Continue"]) await game.press(name);

  // Steered one way for long enough, the king runs off the board or out of time.
  for (const name of ["Chess", "Start"]) await game.press(name);
  await page.mouse.click(320, 20);
  await game.until(game.heading("The king has fallen"));

  for (const name of ["Continue", "Pixel art", "Start"]) await game.press(name);
  const picture = await survey(pixels(game));
  for (const number of new Set(picture.map(({ state }) => state))) {
    await game.press(number);
    for (let start = 0, end = 0; start < 144; start = ++end) {
      while ((end + 1) % 12 && picture[end + 1].state === picture[start].state) end++;
      if (picture[start].state === number) await dragByMouse(game, picture[start], picture[end]);
    }
  }
  await expect(game.text("Slips: 0")).toBeAttached();
  await game.until(game.heading("Well done!"));

  for (const name of ["Continue", "Memory", "Start"]) await game.press(name);
  const table = await survey(cards(game));
  await winMemory(game, (card) => dragByMouse(game, table[card], table[card]));
  await game.press("Continue");
  await expect(game.text("Memory: 12")).toBeAttached();

  for (const stage of ["School years", "Teenage years", "Adult"]) {
    await game.press("Schedule");
    await fillTimetable(game, dragging(game, dragByMouse));
    await game.press("Finish");
    await finishWeek(game);
    await expect(game.text(stage)).toBeAttached();
  }
  await expectScoreboard(game, (name) => game.press(name));
});

test("a whole life by keyboard alone", async ({ game, page }) => {
  const press = (name) => game.pressByKeys(name);
  await game.open("#/growing-up?seed=7");
  while (!(await page.getByRole("textbox").evaluate((field) => field === document.activeElement))) await game.key("Shift+Tab");
  await page.keyboard.type("Bo");
  await game.key("Enter");
  for (const name of ["Play", "Skip", "Chess", "Start"]) await press(name);
  await game.key("ArrowUp");
  await game.until(game.heading("The king has fallen"));

  // Along each row and back along the next, holding Space through each run of a colour.
  for (const name of ["Continue", "Pixel art", "Start"]) await press(name);
  const picture = await survey(pixels(game));
  for (let step = 0, color; step < 144; step++) {
    const [row, along] = [Math.floor(step / 12), step % 12];
    const { state } = picture[12 * row + (row % 2 ? 11 - along : along)];
    if (state !== color) await page.keyboard.up("Space");
    if (step > 0) await game.key(along === 0 ? "ArrowDown" : row % 2 ? "ArrowLeft" : "ArrowRight");
    if (state === color) continue;
    await page.keyboard.press((color = state));
    await page.keyboard.down("Space");
    await game.run(0);
  }
  await page.keyboard.up("Space");
  await game.until(game.heading("Well done!"));
  await expect(game.text(/going on the fridge\. 1[12] of 12/)).toBeAttached();

  for (const name of ["Continue", "Memory", "Start"]) await press(name);
  await game.key("Space");
  await expect(game.page.getByRole("button", { name: /^Card 1: \w/ })).toBeFocused();
  for (const name of ["Give up", "Yes, give up", "Continue"]) await press(name);

  for (let week = 0; week < 3; week++) {
    await press("Schedule");
    await fillTimetable(game, (activity) => press(activity).then(() => game.key("Space")));
    await expect(game.button("Finish")).toBeFocused();
    await game.key("Space");
    await finishWeek(game, press);
  }
  await expectScoreboard(game, press);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the timetable takes drags and taps, and a reload goes on from there", async ({ game }) => {
    const drag = dragging(game, dragByFinger);
    await game.open("#/growing-up?seed=7");
    for (const name of ["Play", "Skip", "Schedule"]) await game.press(name);
    await drag(game.button("Bath"), game.button("Monday morning: empty"));
    await drag(game.button("Blocks"), game.text(/^Fill the timetable/));
    for (const name of ["Painting", "Tuesday evening: empty"]) await game.press(name);
    await drag(game.button("Monday morning: Bath"), game.button("Tuesday evening: Painting"));

    await game.reload();
    await game.press("Play");
    await expect(cells(game, "(Bath|Painting|Blocks)")).toHaveText(["Monday morning: Painting", "Tuesday evening: Bath"]);
    await fillTimetable(game, drag);
    await game.press("Finish");
    await expect(game.heading("Bath (1 of 12)")).toBeAttached();
  });
});

test("by screen reader: the timetable and all three minigames", async ({ game, page }) => {
  const activate = async (name) => {
    const button = await game.until(typeof name === "string" ? game.button(name) : name);
    if (typeof name === "string") await game.aimAt(button);
    await button.evaluate((element) => element.click());
    await game.run(0.07);
  };
  await game.open("#/growing-up?seed=7");
  for (const name of ["Play", "Skip", "Schedule", tile(game, 0), "Monday morning: empty"]) await activate(name);
  await expect(page.locator("[aria-live=polite]")).toContainText("Blocks placed.");
  await expect(game.text(/^Bath \(rest\): EQ \+2, Mood \+18/)).toBeAttached();

  for (const name of ["Back", "Pixel art", "Start"]) await activate(name);
  for (const name of [(await survey(pixels(game)))[77].state, pixels(game).nth(77)]) await activate(name);
  await expect(game.button("Row 7, column 6: done")).toBeAttached();

  for (const name of ["Give up", "Yes, give up", "Continue", "Memory", "Start"]) await activate(name);
  await winMemory(game, (card) => activate(cards(game).nth(card)));

  // With one hand on the wall, by the names of the buttons alone.
  for (const name of ["Continue", "Chess", "By turns"]) await activate(name);
  const ways = ["Up", "Right", "Down", "Left"];
  for (let facing = 0, move = 0; !(await game.text("Checkmate!").count()) && move < 200; move++) {
    const closed = await page.getByRole("button", { name: /closed/ }).allTextContents();
    facing = [1, 0, 3, 2].map((turn) => (facing + turn) % 4).find((way) => !closed.includes(`${ways[way]} (closed)`));
    await activate(page.getByRole("button", { name: new RegExp(`^${ways[facing]}`) }));
    await game.run(0.4);
    if (move === 0) await expect(page.locator("[aria-live=polite]")).toContainText(/Open: .*Black king: /);
  }
  await game.until(game.heading("Checkmate!"));
});

test("by gamepad: a shoulder button changes colour, and A held down paints", async ({ game, page }) => {
  const { A, SHOULDER, LEFT, RIGHT, UP } = PAD;
  const push = async (...buttons) => {
    for (const button of buttons) await game.pushPad(button);
  };
  await page.addInitScript(plugInGamepad);
  await game.open("#/growing-up?seed=7");
  await push(A, LEFT, A, LEFT, UP, A);
  await expect(game.heading("Pixel art")).toBeAttached();
  await push(A, SHOULDER);
  await expect(game.button("2")).toHaveAttribute("aria-pressed", "true");
  for (const held of [[A], [A, RIGHT], [A], [A, RIGHT], [A]]) await game.holdPad(...held);
  await game.run(0.3);
  const done = (await survey(pixels(game))).filter(({ state }) => state === "done");
  expect(done.length + (await game.reading("Slips"))).toBe(3);
});

test("a name that a phone's keyboard is still composing counts", SLOW, async ({ game, page }) => {
  await game.open("#/growing-up");
  await page.getByRole("textbox").selectText();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "Bo", selectionStart: 2, selectionEnd: 2 });
  for (const name of ["Play", "Skip"]) await game.press(name);
  await expect(game.heading("At home with Bo")).toBeAttached();
});

test("the first week can be planned before the scenes arrive, and a failed download can be tried again", async ({ game, site }) => {
  game.expected.push(/503/);
  site.spoil(/part-growing-up-scenes/, TROUBLE["answers 503"]);
  await game.open("#/growing-up?seed=7");
  for (const name of ["Play", "Skip", "Schedule"]) await game.press(name);
  await fillTimetable(game, (activity, cell) => game.press(activity).then(() => game.press(cell)));
  await game.press("Finish");
  await game.until(game.text(/could not be downloaded/));
  site.mend();
  await game.press("Try again");
  await game.until(game.page.getByRole("heading", { name: /1 of 12/ }));
});
