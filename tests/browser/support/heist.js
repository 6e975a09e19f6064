// Plays Heist through real input, going only by what the page's mirror says.

/** Holds a way (-1, 0 or 1) and the ray, by keyboard. */
export function byKeys({ page }) {
  const hold = (key, isHeld) => (isHeld ? page.keyboard.down(key) : page.keyboard.up(key));
  return async (way, ray) => {
    await hold("ArrowLeft", way < 0);
    await hold("ArrowRight", way > 0);
    await hold("Space", ray);
  };
}

/** The same with the buttons for thumbs. */
export function byThumbs(game) {
  let held = "";
  return async (way, ray) => {
    const names = [ray && "Ray", way < 0 && "Left", way > 0 && "Right"].filter(Boolean);
    if (names.join() === held) return;
    held = names.join();
    const boxes = await Promise.all(names.map((name) => game.button(name).boundingBox()));
    await game.touch();
    await game.touch(...boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })));
  };
}

/** In steps, which are negative to the left. */
function bearing(mirror, name) {
  const [, steps, side] = mirror.match(new RegExp(`${name}: (\\d+) to the (left|right)`)) ?? [];
  return side ? Number(steps) * (side === "left" ? -1 : 1) : 0;
}

/** Lifts `length` people at a time and delivers them, hiding when it is noticed, until `goal` is on the page. */
export async function burgle(game, goal, hands = byKeys(game), { length = 3, onStep } = {}) {
  for (let step = 0; !(await goal.count()); step++) {
    const mirror = await game.page.locator("#mirror").textContent();
    if (step > 1000 || mirror.includes("Play again")) throw new Error(`Never saw ${goal}, only: ${mirror}`);
    const isWatched = mirror.includes("In a light");
    const toggle = game.button(isWatched ? "Hide" : "Show");
    if (await toggle.count()) await (game.hasTouch ? hands(0, false).then(() => toggle.tap()) : game.page.keyboard.press("h"));
    const isFull = Number(mirror.match(/Chain: (\d+)/)?.[1]) >= length;
    const steps = bearing(mirror, isFull ? "Beam" : "Nearest person");
    // The mirror lags a little, so near its goal it flies in short bursts.
    const way = Math.abs(steps) > 3 || step % 3 === 0 ? Math.sign(steps) : 0;
    if (mirror.includes("Chain: ")) await hands(way, !isFull && !isWatched && Math.abs(steps) < 3);
    await game.run(0.2, { hertz: 20 });
    await onStep?.(step);
  }
  await hands(0, false);
}
