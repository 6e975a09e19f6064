// Part of `./build.sh shots`: each game's cover, and the icons and preview for a site of its own.

import { readFileSync, writeFileSync } from "node:fs";
import { test } from "./support/game.js";

/** An icon is the first of its sprites, with any others drawn on that at the given places. */
const GAMES = [
  { id: "striker", color: "#e8435a", sprites: [["striker/bell"]] },
  { id: "apples", color: "#4fb35a", sprites: [["apples/apple-red"]] },
  { id: "wormhole", color: "#5a3fc0", sprites: [["wormhole/ship-dart"]] },
  { id: "abduction", color: "#3a2478", sprites: [["abduction/ufo"], ["abduction/alien-glad", 0, -17]] },
  { id: "growing-up", color: "#f5a030", sprites: [["growing-up/things/result"]] },
];
/** In pixels. The preview is wider than the cover, so its sides are a blur of it. */
const [COVER, PREVIEW] = [[1260, 1000], [1200, 630]];

const sprite = (name) => readFileSync(`assets/art/${name}.svg`, "utf8").trim();

/** The picture keeps within the middle, which is all that a phone is sure to show. */
function icon({ color, sprites: [[first], ...others] }, radius) {
  const added = others.map(([name, x, y]) => `<g transform="translate(${x} ${y})">${sprite(name).replace(/^<svg[^>]*viewBox="[^"]*"/, "<g").replace(/<\/svg>$/, "</g>")}</g>`);
  const art = sprite(first).replace("<svg ", '<svg x="11" y="11" width="42" height="42" ').replace(/<\/svg>$/, `${added.join("")}</svg>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="${radius}" fill="${color}"/>${art}</svg>\n`;
}

/** The start screen's picture and title, from inside the buttons in its corners. */
async function keyArt(id, game) {
  // On this screen no choice of mode comes between the picture and the title. The rules come next.
  await game.open(`#/${id}/daily`);
  await game.run(1.5);
  const [corner, rules] = await Promise.all([game.button("Leave"), game.page.locator("[data-id=controls]")].map((each) => each.boundingBox()));
  const y = corner.y + 0.9 * corner.height;
  const height = rules.y - y;
  const width = (height * COVER[0]) / COVER[1];
  const png = await game.screenshot({ clip: { x: (game.page.viewportSize().width - width) / 2, y, width, height } });
  return `data:image/png;base64,${png.toString("base64")}`;
}

const framed = (art) => `<style>
  div { position: fixed; inset: 0; background: url(${art}) center / contain no-repeat }
  div:first-of-type { inset: -40px; background-size: cover; filter: blur(24px) brightness(0.7) }
</style><div></div><div></div>`;

test.use({ viewport: { width: 890, height: 900 }, deviceScaleFactor: 2 });

for (const each of GAMES) {
  test(`the cover of ${each.id}`, async ({ game, page }) => {
    const folder = `shots/covers/${each.id}`;
    const photograph = async (name, [width, height], html) => {
      await page.setViewportSize({ width, height });
      await page.setContent(html);
      await page.screenshot({ path: `${folder}/${name}`, scale: "css" });
    };
    const art = framed(await keyArt(each.id, game));
    await page.goto("about:blank");
    await photograph("cover.png", COVER, art);
    await photograph("preview.jpg", PREVIEW, art);
    for (const side of [192, 512]) await photograph(`icon-${side}.png`, [side, side], `<style>body { margin: 0 } body > svg { display: block }</style>${icon(each, 0)}`);
    writeFileSync(`${folder}/favicon.svg`, icon(each, 14));
  });
}
