// The worker that paints for web/art.js: given pictures, it answers with the texels and patches of each.
//
// It sends bytes, not bitmaps, which WebKit gives to WebGL blank or with their alpha not multiplied in.

import { patchesOf } from "./patches.js";
import { paint } from "./svg.js";

const GREY = { svg: '<svg viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="#888"/></svg>', region: [0, 0, 4, 4], margin: 0, texture: 0 };

/**
 * @param {import("../art.js").Picture} picture
 * @returns {Uint8ClampedArray<ArrayBuffer>} Premultiplied RGBA.
 */
function texelsOf(picture) {
  const { data } = paint(picture).getImageData(0, 0, picture.region[2], picture.region[3]);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] / 255;
    if (alpha === 1) continue;
    for (let channel = at; channel < at + 3; channel++) data[channel] *= alpha;
  }
  return data;
}

// Some browsers answer with noise, to foil fingerprinting. The page then paints for itself, and reads nothing back.
if (texelsOf(GREY).some((value, at) => at % 4 < 3 && Math.abs(value - 0x88) > 8)) throw new Error("A canvas cannot be read.");

addEventListener("message", (/** @type {MessageEvent<import("../art.js").Picture[]>} */ { data }) => {
  const answers = data.map((picture) => {
    const texels = new Uint8Array(texelsOf(picture).buffer);
    return { texels, patches: patchesOf(texels, picture.region[2], picture.region[3]) };
  });
  postMessage(answers, { transfer: answers.map(({ texels }) => texels.buffer) });
});
