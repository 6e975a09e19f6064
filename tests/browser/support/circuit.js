// Plays Circuit's first rival through real input, on the test's clock. His first phrases are the same on every seed.

import { takeOverSoundClock } from "./probes.js";

export const BEAT = 60 / 130;
/** From the strike that ends the patter to the first beat. */
export const LEAD_IN = 0.75;
/** The beats that answer the warm-up, and the first two phrases of a climb. */
export const [WARM_UP, FIRST, SECOND] = [[8, 10, 16, 17, 18], [24, 26], [32, 33, 34]];

export async function openCircuit(game, route = "#/striker?mode=circuit&seed=7") {
  await game.page.addInitScript(takeOverSoundClock);
  await game.open(route);
}

/** Ends the patter with `strike`, which must take no game time. */
export async function beginBout(game, strike) {
  await game.run(0.7);
  await strike();
  const clock = () => game.page.evaluate(() => performance.now() / 1000);
  const start = (await clock()) + LEAD_IN;
  const waitFor = async (beat) => {
    const wait = beat * BEAT - ((await clock()) - start);
    const frames = Math.ceil(wait * 30);
    await game.run(wait, { hertz: frames / wait });
  };
  const play = async (beats) => {
    for (const beat of beats) {
      await waitFor(beat);
      await strike();
    }
  };
  return { waitFor, play };
}

/** A touch or a click in the sky. */
export const tapSky = (game) => () => (game.hasTouch ? game.page.touchscreen.tap(200, 150) : game.page.mouse.click(200, 150));
