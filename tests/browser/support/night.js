// Plays A Night at the Fair through real input, without trying to win.

/** Taps whatever leads on, and something in every act, until `goal` is on the page. */
export async function blunderUntil(game, goal) {
  const onward = game.page.getByRole("button", { name: /^(Ready!|Round \d of \d|The finale|Play-off)$/ });
  const { width, height } = game.page.viewportSize();
  for (let step = 0; !(await goal.count()); step++) {
    if (step > 1500) throw new Error(`Never saw ${goal}, only:\n${await game.page.locator("main").ariaSnapshot()}`);
    if (await onward.count()) {
      await game.run(0.7, { hertz: 10 });
      await game.press(onward);
      continue;
    }
    const corners = await cornersOf(game);
    const points = corners.length ? [corners[step % corners.length]] : [{ x: width * (0.3 + 0.2 * (step % 3)), y: height * (0.45 + 0.1 * (step % 2)) }];
    await game.touch(...points);
    await game.run(0.3, { hertz: 10 });
    await game.touch();
    await game.run(0.6, { hertz: 10 });
  }
}

/** The middle of each player's corner, in an act that is played together. */
export async function cornersOf(game) {
  const corners = await game.page.getByRole("button", { name: /^(Poppy|Fox|Grandad)$/ }).all();
  const boxes = await Promise.all(corners.map((corner) => corner.boundingBox()));
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}
