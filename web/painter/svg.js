// Paints the subset of SVG that docs/art-and-sound.md lists. A browser's own renderer works only on the
// main thread, where it spends milliseconds on each picture: this one needs nothing but a 2D canvas.

import { boxAround, numbersIn, outlineOf } from "./outline.js";

/**
 * @typedef {Record<string, string>} Attributes
 * @typedef {{ tag: string, attributes: Attributes, children: Element[] }} Element
 * @typedef {Map<string, Element>} Links Elements by each way of referring to them.
 * @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Brush
 */

const SHAPES = ["path", "rect", "circle", "ellipse"];
/** What the root inherits. */
const DEFAULTS = {
  color: "#000",
  fill: "#000",
  "fill-opacity": "1",
  "fill-rule": "nonzero",
  stroke: "none",
  "stroke-width": "1",
  "stroke-linecap": "butt",
  "stroke-linejoin": "miter",
  "stroke-dashoffset": "0",
};

/**
 * @param {string} svg Without comments, as the build script leaves it.
 * @returns {{ root: Element, links: Links }}
 */
function parse(svg) {
  /** @type {Element[]} */
  const open = [{ tag: "", attributes: {}, children: [] }];
  const links = new Map();
  for (const [, tag, text] of svg.matchAll(/<(\w*)([^>]*)>/g)) {
    if (tag) {
      const pairs = [...text.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, value]);
      const element = { tag, attributes: Object.fromEntries(pairs), children: [] };
      const { id } = element.attributes;
      if (id && !links.has(`#${id}`)) links.set(`#${id}`, element).set(`url(#${id})`, element);
      open[0].children.push(element);
      open.unshift(element);
    }
    if (!tag || text.endsWith("/")) open.shift();
  }
  return { root: open[0].children[0], links };
}

/** @type {(element: Element) => DOMMatrix} */
function placeOf({ tag, attributes }) {
  const place = new DOMMatrix();
  for (const [, name, text] of (attributes.transform ?? "").matchAll(/(\w+)\((.*?)\)/g)) {
    const numbers = numbersIn(text);
    const [first, x = 0, y = 0] = numbers;
    if (name === "translate") place.translateSelf(first, x);
    else if (name === "scale") place.scaleSelf(first, numbers[1] ?? first);
    else if (name === "rotate") place.translateSelf(x, y).rotateSelf(first).translateSelf(-x, -y);
    else place.multiplySelf(new DOMMatrix(numbers));
  }
  return tag === "use" ? place.translateSelf(+(attributes.x ?? 0), +(attributes.y ?? 0)) : place;
}

/** @type {(element: Element, links: Links) => Element[]} */
function contentsOf({ tag, attributes, children }, links) {
  const used = tag === "use" && links.get(attributes.href);
  return used ? [used] : children;
}

/** @type {(element: Element, links: Links) => Path2D} */
function silhouetteOf(element, links) {
  if (SHAPES.includes(element.tag)) return new Path2D(outlineOf(element));
  const whole = new Path2D();
  for (const part of contentsOf(element, links)) whole.addPath(silhouetteOf(part, links), placeOf(part));
  return whole;
}

/**
 * @param {Brush} brush
 * @param {Element} gradient
 * @param {string} outline Of the shape that it colours.
 * @returns {{ paint: CanvasGradient, stretch?: DOMMatrix }} A canvas has only round radial gradients, to be stretched.
 */
function gradientFor(brush, { tag, attributes, children }, outline) {
  const [left, top, width, height] = attributes.gradientUnits === "userSpaceOnUse" ? [0, 0, 1, 1] : boxAround(outline);
  const { x1 = 0, y1 = 0, x2 = 1, y2 = 0, cx = 0.5, cy = 0.5, r = 0.5 } = attributes;
  let paint, stretch;
  if (tag === "radialGradient") {
    paint = brush.createRadialGradient(+cx, +cy, 0, +cx, +cy, +r);
    stretch = new DOMMatrix([width, 0, 0, height, left, top]);
  } else {
    // Stretching the box tilts the bands of colour one way and their direction the other.
    const [across, down] = [(+x2 - +x1) * height, (+y2 - +y1) * width];
    const reach = (width * height * ((+x2 - +x1) ** 2 + (+y2 - +y1) ** 2)) / (across ** 2 + down ** 2) || 0;
    const [x, y] = [left + +x1 * width, top + +y1 * height];
    paint = brush.createLinearGradient(x, y, x + across * reach, y + down * reach);
  }
  for (const { attributes: stop } of children) {
    const digits = stop["stop-color"].match(stop["stop-color"].length > 4 ? /\w\w/g : /\w/g) ?? [];
    const channels = digits.map((hex) => parseInt(hex.padEnd(2, hex), 16));
    paint.addColorStop(+(stop.offset ?? 0), `rgba(${channels},${stop["stop-opacity"] ?? 1})`);
  }
  return { paint, stretch };
}

/** @type {(brush: Brush, shape: Element, style: Attributes, links: Links) => void} */
function paintShape(brush, shape, style, links) {
  const outline = outlineOf(shape);
  const path = new Path2D(outline);
  /** @type {(value: string) => { paint: string | CanvasGradient, stretch?: DOMMatrix }} */
  const paintFor = (value) => {
    const gradient = links.get(value.startsWith("url") ? value : "");
    return gradient ? gradientFor(brush, gradient, outline) : { paint: value === "currentColor" ? style.color : value };
  };
  if (style.fill !== "none") {
    const { paint, stretch = new DOMMatrix() } = paintFor(style.fill);
    const unstretched = new Path2D();
    unstretched.addPath(path, stretch.inverse());
    brush.save();
    brush.setTransform(brush.getTransform().multiply(stretch));
    brush.globalAlpha *= +style["fill-opacity"];
    brush.fillStyle = paint;
    brush.fill(unstretched, /** @type {CanvasFillRule} */ (style["fill-rule"]));
    brush.restore();
  }
  if (style.stroke !== "none" && +style["stroke-width"] > 0) {
    Object.assign(brush, {
      strokeStyle: paintFor(style.stroke).paint,
      lineWidth: +style["stroke-width"],
      lineCap: style["stroke-linecap"],
      lineJoin: style["stroke-linejoin"],
      lineDashOffset: +style["stroke-dashoffset"],
      miterLimit: 4,
    });
    brush.setLineDash(numbersIn(style["stroke-dasharray"]));
    brush.stroke(path);
  }
}

/** @type {(width: number, height: number) => Brush} */
function blank(width, height) {
  const canvas = globalThis.document?.createElement("canvas") ?? new OffscreenCanvas(0, 0);
  // Kept in main memory, since its only use is to be read back.
  return /** @type {Brush} */ (Object.assign(canvas, { width, height }).getContext("2d", { willReadFrequently: true }));
}

/** @type {(brush: Brush, element: Element, inherited: Attributes, links: Links) => void} */
function paintElement(brush, element, inherited, links) {
  const isShape = SHAPES.includes(element.tag);
  if (!isShape && !["svg", "g", "use"].includes(element.tag)) return;
  const style = { ...inherited, ...element.attributes };
  const [opacity, clip] = [+(element.attributes.opacity ?? 1), links.get(element.attributes["clip-path"])];
  const place = brush.getTransform().multiply(placeOf(element));
  // Coats of paint that overlap must fade as one. Clipping takes a layer too, since Chromium's `clip` is jagged in a worker.
  const isOneCoat = isShape && (style.fill === "none" || style.stroke === "none");
  const layer = clip || (opacity < 1 && !isOneCoat) ? blank(brush.canvas.width, brush.canvas.height) : brush;
  brush.save();
  brush.globalAlpha = opacity;
  layer.setTransform(place);
  if (isShape) paintShape(layer, element, style, links);
  else for (const child of contentsOf(element, links)) paintElement(layer, child, style, links);
  if (clip) {
    layer.globalCompositeOperation = "destination-in";
    layer.fill(silhouetteOf(clip, links));
  }
  brush.resetTransform();
  if (layer !== brush) brush.drawImage(layer.canvas, 0, 0);
  brush.restore();
}

/**
 * @param {import("../art.js").Picture} picture
 * @returns {Brush} Of a canvas with its viewBox, stretched to fill all but the margin.
 */
export function paint({ svg, region: [, , width, height], margin }) {
  const { root, links } = parse(svg);
  const [left, top, across, down] = numbersIn(root.attributes.viewBox);
  const brush = blank(width, height);
  brush.rect(margin, margin, width - 2 * margin, height - 2 * margin);
  brush.clip();
  brush.transform((width - 2 * margin) / across, 0, 0, (height - 2 * margin) / down, margin, margin);
  brush.translate(-left, -top);
  paintElement(brush, root, DEFAULTS, links);
  return brush;
}
