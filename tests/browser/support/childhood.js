// Steps of Growing Up that tests and tours share.

export const tile = (game, index) => game.page.getByRole("button").nth(index);
export const cells = (game, contents = ".*") => game.page.getByRole("button", { name: new RegExp(`day \\w+: ${contents}$`) });
export const firstAnswer = (game) => game.page.getByRole("button", { disabled: false }).filter({ hasNotText: "Pause" }).first();

/** Calls `place` with each of the six activities in turn and the first empty cell, until there is none. */
export async function fillTimetable(game, place) {
  await game.until(game.heading("Schedule"));
  for (let left = await cells(game, "empty").count(); left > 0; left--) {
    await place(tile(game, left % 6), cells(game, "empty").first());
  }
}

/** Hurries through the moments and gives the first answers, until the main page is back. */
export async function finishWeek(game, press = (button) => game.press(button)) {
  while (!(await game.button("Chess").count())) await press(firstAnswer(game));
}

/** Presses on from `Result` until a page has this button or heading. */
export async function goOnUntil(game, locator, press = (name) => game.press(name)) {
  while (!(await locator.count())) {
    if (await game.button("Continue").count()) await press("Continue");
    else await game.run(0.5);
  }
}
