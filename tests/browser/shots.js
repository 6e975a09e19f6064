// `./build.sh shots`: a picture of every screen, and strips of frames from the middle of play, for people to look at.
// SHOT_SIZES changes the sizes, as in SHOT_SIZES=640x360,2560x1440.

import { test } from "./support/game.js";
import { MODES } from "./support/site.js";
import { TOURS } from "./support/tours.js";

for (const size of (process.env.SHOT_SIZES ?? "1280x720,360x640").split(",")) {
  const [width, height] = size.split("x").map(Number);
  test.describe(size, () => {
    test.use({ viewport: { width, height }, hasTouch: Math.min(width, height) < 500 });
    for (const [name, tour] of Object.entries(TOURS)) {
      test(name, ({ game }) => tour(game, (screen) => game.screenshot({ path: `shots/${size}/${name}-${screen}.png` })));
    }
    test("strips", async ({ game }) => {
      for (const { name, game: id, query } of MODES) {
        await game.open(`#/${id}/demo${query}${query ? "&" : "?"}seed=3`);
        await game.until(game.heading(/demo$/));
        await game.run(["growing-up", "circuit"].includes(name) ? 30 : 5, { hertz: 15 });
        for (let frame = 1; frame <= 6; frame++) {
          await game.run(0.2);
          await game.screenshot({ path: `shots/${size}/strips/${name}-${frame}.png` });
        }
      }
    });
  });
}
