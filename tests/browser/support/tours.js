// Walks that visit every screen, calling `visit` with a name at each.

/** Strikes as the meter peaks, so the bell rings. The meter must have just started from empty. */
async function ringTheBell(game) {
  await game.run(44 / 60, { hertz: 60 });
  await game.press("Strike!");
}

/** Strikes whenever it can, going on past any congratulations, until the results. */
export async function strikeToResults(game, press = (name) => game.press(name)) {
  const next = game.button("Strike!").or(game.button("Go on")).or(game.button("Play again"));
  for (let name; (name = await (await game.until(next)).textContent()) !== "Play again"; ) await press(name);
}

async function fairground(game, visit) {
  await game.open();
  await visit("hub");
  await game.press("Settings");
  await game.run(0.5);
  await visit("settings");
  await game.open("#/nowhere");
  await visit("notice");
}

async function striker(game, visit) {
  const settled = async (name) => {
    await game.run(0.8);
    await visit(name);
  };
  await game.open("#/striker?seed=7");
  await visit("start");
  await game.press("Play");
  await visit("ready");
  await ringTheBell(game);
  await game.run(0.03);
  await visit("swing");
  await game.until(game.text("Bells: 1"));
  await game.run(0.2);
  await visit("bell");
  await game.press("Pause");
  await settled("pause");
  await game.press("Leave");
  await settled("leave");
  await game.press("Cancel");
  await game.press("Resume");
  while (await (await game.until(game.button("Strike!").or(game.heading("Congratulations")))).evaluate((found) => found.matches("button"))) {
    await game.run(0.5);
    await game.press("Strike!");
  }
  await settled("congratulations");
  await strikeToResults(game);
  await visit("results");
  await game.press("Menu");
  await game.press("Top ten");
  await settled("top-ten");
  for (const name of ["Back", "Lucky", "4 players", "Play", "Strike!", "Strike!"]) await game.press(name);
  await settled("party");
  await strikeToResults(game);
  await visit("party-results");
  await game.open("#/striker/demo");
  await game.run(9.5);
  await visit("demo");
}

export const TOURS = { fairground, striker };
