// Playing Catch the Apple, which has nothing in the page to say where an apple is.

const SIDE = 600;

/** Where the playfield is on the page, as in the game's layout.rs. A tall page has a tall one. */
function fieldOf(page) {
  const { width, height } = page.viewportSize();
  const zoom = Math.min(Math.max(width, height) / 640, Math.min(width, height) / 360);
  if (height > width) return { x: 0, y: 56 * zoom, width, height: height - 140 * zoom };
  return { x: (width - height) / 2, y: 0, width: height, height };
}

/** To the page's units, from those in which the playfield is `SIDE` wide. */
function onPage(page, x, y) {
  const field = fieldOf(page);
  return { x: field.x + (x * field.width) / SIDE, y: field.y + (y * field.width) / SIDE };
}

/** Clicks blindly at a few places until `end` is on the page, which touches some of everything. */
export async function trawl(game, end, seconds) {
  for (let pass = 0; !(await end.count()); pass++) {
    for (const x of [110, 230, 370]) {
      if (!(await game.button("Pause").count())) break;
      await game.page.mouse.click(...Object.values(onPage(game.page, x, 170 + ((pass * 97) % 260))));
    }
    await game.run(seconds, { hertz: 8 });
  }
}

/** Looks at the canvas for round, solid patches of apple green or apple red, lowest first. */
function findApples({ side, field }) {
  window.runFrames(1, 1000, true);
  const [width, height] = [side / 4, Math.round(((side / 4) * field.height) / field.width)];
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  pen.drawImage(document.querySelector("canvas"), ...[field.x, field.y, field.width, field.height].map((css) => css * devicePixelRatio), 0, 0, width, height);
  const { data } = pen.getImageData(0, 0, width, height);
  const isFruit = (x, y) => {
    const [red, green, blue] = data.subarray(side * Math.round(y) + 4 * Math.round(x));
    return (green > blue + 55 && green > red + 12) || (red > green + 70 && red > blue + 70 && green < blue + 35);
  };
  const isSolid = (x, y) => {
    const around = Array.from({ length: 16 }, (_, step) => isFruit(x + 6.4 * Math.cos(step * 0.393), y + 6.4 * Math.sin(step * 0.393)));
    return isFruit(x, y) && around.filter(Boolean).length >= 14;
  };
  const apples = [];
  for (let y = height - 50; y > 25; y--) {
    for (let x = 13; x < 138; x++) {
      if (isSolid(x, y) && apples.every((apple) => Math.hypot(apple[0] - 4 * x, apple[1] - 4 * y) > 60)) apples.push([4 * x, 4 * y]);
    }
  }
  return apples;
}

const applesOn = (page) => page.evaluate(findApples, { side: SIDE, field: fieldOf(page) });

/** Taps the apples that it sees, all at once, until `end` is on the page. */
export async function pickApples(game, end) {
  while (!(await end.count())) {
    const apples = await applesOn(game.page);
    if (apples.length > 0 && (await game.button("Pause").count())) {
      await game.touch(...apples.map(([x, y]) => onPage(game.page, x, y)));
      await game.touch();
    }
    await game.run(0.3, { hertz: 20 });
  }
}

/** Steers the ring under an apple and presses as it falls through, until `end` is on the page. `hold` takes a way, or none. */
export async function ringApples(game, end, { hold, press }) {
  const hertz = 30;
  const look = () => applesOn(game.page);
  for (let ring = SIDE / 2; !(await end.count()); ) {
    const before = (await look()).find(([, y]) => y < 200);
    await game.run(0.3);
    const apple = before && (await look()).find(([x, y]) => Math.abs(x - before[0]) < 20 && y > before[1] + 10 && y < 260);
    if (!apple) continue;
    // As in cursor.rs: the ring speeds up from 380 to 950 units a second over 0.2 s.
    let [gone, frames] = [0, 0];
    for (; gone < Math.abs(apple[0] - ring) - 14; frames++) gone += (380 + 570 * Math.min(1, (frames + 0.5) / hertz / 0.2)) / hertz;
    await hold(apple[0] > ring ? "RIGHT" : "LEFT");
    if (frames > 0) await game.run(frames / hertz, { hertz });
    await hold();
    ring += Math.sign(apple[0] - ring) * gone;
    await game.run((0.3 * (SIDE / 2 - apple[1])) / (apple[1] - before[1]) - frames / hertz);
    await press();
  }
}
