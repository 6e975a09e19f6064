// Playing Harvest. Its first wave is a row of six apples on every seed, and a first run holds still for it.

/** Opens a first run, and gives a function from the field's units to the page's. */
export async function atFirstWave(game, press = (name) => game.press(name)) {
  game.heedsFirstHold = true;
  await game.open("#/apples?mode=harvest&seed=7");
  await press("Play");
  await game.run(0.8);
  // `Room` lies over the last 50 units of the field.
  const ground = await game.text("Room: 12").boundingBox();
  return (x, y) => ({ x: ground.x + (x * ground.width) / 600, y: ground.y + ((y - 950) * ground.width) / 600 });
}

/** From one side to the other in a third of a second, sinking as the apples do. `move` takes a place on the page. */
export async function sweep(game, place, move) {
  for (let step = 0; step <= 10; step++) {
    await move(place(10 + 58 * step, 300 + 4.5 * step));
    await game.run(1 / 30);
  }
  await game.run(0.1);
}
