// Holds web/painter to a browser's own renderer, picture by picture.

import { readFileSync, readdirSync } from "node:fs";
import { releaseIn } from "./site.js";

const read = (name) => readFileSync(`assets/art/${name}`, "utf8").replace(/<!--.*?-->/gs, "").trim();
const inside = (svg) => svg.slice(svg.indexOf(">") + 1, -"</svg>".length);

/** Every file of art by its name, with Growing Up's starring each child in turn, and then each named part of each child. */
export function allArt() {
  const names = readdirSync("assets/art", { recursive: true }).filter((name) => name.endsWith(".svg"));
  const looks = names.filter((name) => name.includes("look-"));
  const colours = names.filter((name) => name.includes("colours-"));
  const cast = (index) => [looks[index % looks.length], colours[index % colours.length], "growing-up/cast/faces.svg"].map(read).map(inside).join("");
  const whole = (name, index) => read(name).replace(/<\/svg>$/, `${name.startsWith("growing-up") ? cast(index) : ""}$&`);
  const parts = looks.flatMap((look, index) =>
    [...cast(index).matchAll(/<g id="(.*?)"/g)].map(([, id]) => [`${look}#${id}`, read(look).replace(/>.*/s, `><use href="#${id}"/>${cast(index)}</svg>`)]),
  );
  return Object.fromEntries([...names.map((name, index) => [name, whole(name, index)]), ...parts]);
}

/** Runs in the page. For each picture, the most that any patch of it differs between the two, out of 255. */
async function compare(address, pictures) {
  const [SIDE, PATCH, MARGIN] = [480, 6, 2];
  const worker = new Worker(address, { type: "module" });
  const differences = {};
  for (const [name, svg] of Object.entries(pictures)) {
    const [, , across, down] = svg.match(/viewBox="(.*?)"/)[1].split(" ").map(Number);
    const [width, height] = [across, down].map((side) => Math.ceil((side * Math.max(1, SIDE / Math.max(across, down))) / PATCH) * PATCH);
    const theirs = new Image();
    theirs.src = `data:image/svg+xml,${encodeURIComponent(svg.replace("<svg", `<svg width="${width - 2 * MARGIN}" height="${height - 2 * MARGIN}" preserveAspectRatio="none"`))}`;
    await theirs.decode();
    const ours = await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data[0].texels);
      worker.onerror = ({ message }) => reject(new Error(`${name}: ${message}`));
      worker.postMessage([{ svg, region: [0, 0, width, height], margin: MARGIN }]);
    });
    // Over grey, both ink and white show.
    const pen = Object.assign(new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true }), { fillStyle: "#888" });
    pen.fillRect(0, 0, width, height);
    pen.drawImage(theirs, MARGIN, MARGIN);
    const one = ours.map((value, at) => (at % 4 === 3 ? 255 : Math.round(value + 0x88 * (1 - ours[at | 3] / 255))));
    const other = pen.getImageData(0, 0, width, height).data;
    const patches = new Float32Array((4 * width * height) / PATCH ** 2);
    for (let at = 0; at < one.length; at++) {
      if (one[at] === other[at]) continue;
      const [x, y] = [(at >> 2) % width, (at >> 2) / width].map((place) => Math.floor(place / PATCH));
      patches[4 * ((y * width) / PATCH + x) + (at & 3)] += Math.abs(one[at] - other[at]) / PATCH ** 2;
    }
    differences[name] = Math.round(patches.reduce((most, patch) => Math.max(most, patch), 0));
  }
  worker.terminate();
  return differences;
}

/** Runs in the page. Names each picture whose patches leave out a texel that shows, or call one solid that is not. */
async function checkPatches(address, pictures) {
  const worker = new Worker(address, { type: "module" });
  const found = { wrong: [], solid: 0, trimmed: 0 };
  for (const [name, svg] of Object.entries(pictures)) {
    const [, , across, down] = svg.match(/viewBox="(.*?)"/)[1].split(" ").map(Number);
    const [width, height] = [across, down].map((side) => Math.ceil((side * 320) / Math.sqrt(across * down)));
    worker.postMessage([{ svg, region: [0, 0, width, height], margin: 2 }]);
    const [{ texels, patches }] = await new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    const outlines = [new Path2D(), new Path2D()];
    for (let at = 0; at < patches.length; at += 9) {
      const corners = [0, 2, 6, 4].map((corner) => [width, height].map((side, axis) => 0.5 + (patches[at + corner + axis] * (side - 1)) / 255));
      outlines[patches[at + 8]].addPath(new Path2D(`M${corners.join("L")}Z`));
    }
    const [covered, solid] = outlines.map((outline) => (pen.reset(), pen.fill(outline), pen.getImageData(0, 0, width, height).data));
    if (texels.some((alpha, at) => at % 4 === 3 && ((alpha > 0 && covered[at] < 128) || (alpha < 255 && solid[at] > 0)))) found.wrong.push(name);
    found.solid += solid.includes(255);
    found.trimmed += covered.some((alpha, at) => at % 4 === 3 && alpha === 0);
  }
  worker.terminate();
  return found;
}

const inPage = (check, page, url, pictures) => page.evaluate(`(${check})("${url}${releaseIn("dist")}/painter/worker.js", ${JSON.stringify(pictures)})`);

/** The page must be one of the site's. */
export const patchesOfAll = (page, url, pictures) => inPage(checkPatches, page, url, pictures);

/** Smoothing alone makes edges differ by less than this. */
const MOST_DIFFERENCE = 24;

/** Those pictures that the painter gets wrong, each with how wrong. The page must be one of the site's. */
export async function misdrawn(page, url, pictures) {
  const differences = await inPage(compare, page, url, pictures);
  return Object.fromEntries(Object.entries(differences).filter(([, difference]) => difference > MOST_DIFFERENCE));
}

/** Runs in the page. The most that any channel differs between two screenshots, out of 255. */
async function greatestDifference(shots) {
  const pixelsOf = async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, image.width, image.height).data;
  };
  const [one, other] = await Promise.all(shots.map(pixelsOf));
  return one.reduce((most, value, at) => Math.max(most, Math.abs(value - other[at])), 0);
}

/** Without a worker the page finds no patches, and a whole rectangle is rounded a little differently. */
export async function looksAlike(page, ...shots) {
  return (await page.evaluate(greatestDifference, shots.map((shot) => shot.toString("base64")))) < 12;
}
