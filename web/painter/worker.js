// The worker that paints for web/art.js: given pictures, it answers with a bitmap of each.

import { paint } from "./svg.js";

addEventListener("message", (/** @type {MessageEvent<import("../art.js").Picture[]>} */ { data }) => {
  const images = data.map((picture) => /** @type {OffscreenCanvas} */ (paint(picture)).transferToImageBitmap());
  postMessage(images, { transfer: images });
});
