// The saves of a player who has been at the fair for an hour, and of one who has won all there is.

import { readFileSync } from "node:fs";

const save = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));
const EVERY_PRIZE = [...readFileSync("src/fair/prizes/shelves.rs", "utf8").matchAll(/^ {4}\w+ "([\w-]+)" /gm)].map(([, id]) => id);

/** A game's fixture, with these as the best scores on its boards. */
function scoring(fixture, bests) {
  const boards = Object.entries(bests).map(([id, [score, ...details]]) => ({ id, entries: [{ name: "Zoë", score, assisted: false, details, seed: 7 }] }));
  return { ...save(fixture), standings: { boards } };
}

export const AFTER_AN_HOUR = {
  fair: save("fair-1"),
  striker: scoring("striker-2", { timing: [41], circuit: [2410, "clown"] }),
  apples: scoring("apples-2", { harvest: [1800, "9"] }),
  wormhole: scoring("wormhole-2", { flights: [1620, "dart"] }),
  abduction: scoring("abduction-2", { raids: [34, "level", "4"] }),
};

export const COMPLETE = {
  fair: {
    ...save("fair-1"),
    owned: EVERY_PRIZE.map((id) => ({ id, price: 0 })),
    in_use: ["crown", "monocle", "sparkler", "wet-fish", "chest-basket", "rainbow-trail", "cow-saucer", "rocking-horse"],
    wish: null,
  },
  striker: scoring("striker-2", { timing: [50], lucky: [33], circuit: [45000, "remix"] }),
  apples: scoring("apples-2", { endless: [5200], harvest: [34000, "31"] }),
  wormhole: scoring("wormhole-2", { flights: [10800, "dart"], surf: [150000, "dart"] }),
  abduction: scoring("abduction-2", { raids: [160, "night", "4"], heist: [360000, "9"] }),
  "growing-up": save("growing-up-2-family"),
};

/** Opens a route with these saves in place of any others. */
export async function openWith(game, saves, route = "") {
  await game.open();
  await game.page.evaluate((all) => Object.entries(all).forEach(([name, json]) => localStorage.setItem(`sideshow.${name}`, JSON.stringify(json))), saves);
  await game.page.goto("about:blank");
  await game.open(route);
}
