// The page mirror: a real element over each widget of the canvas, for screen readers and tests.
// The game owns all state. Elements only report what is done to them without a pointer or a key.

/**
 * One node of the screen, as src/ui/mirror.rs describes it.
 * @typedef {object} Widget
 * @property {string} id
 * @property {keyof typeof KINDS} role
 * @property {string} label
 * @property {string} value
 * @property {boolean} enabled
 * @property {number[]} rect Left, top, width and height in CSS pixels.
 * @property {boolean} [on]
 * @property {number} [least]
 * @property {number} [step]
 *
 * @typedef {object} Page
 * @property {string} title
 * @property {string | null} focus
 * @property {number} zoom Percent.
 * @property {Widget[]} elements
 * @property {string[]} announcements
 */

/** The tag and fixed attributes for each role. */
const KINDS = /** @type {const} */ ({
  text: ["p", {}],
  notice: ["p", { role: "status" }],
  button: ["button", {}],
  choice: ["button", {}],
  checkbox: ["input", { type: "checkbox" }],
  slider: ["input", { type: "range", max: "100" }],
  field: ["input", { type: "text", autocomplete: "off", spellcheck: "false", enterkeyhint: "done", maxlength: "200" }],
  link: ["input", { type: "text", readonly: "" }],
});
const ANNOUNCEMENTS_KEPT = 4;
/** A click this soon after a pointer was lifted is that pointer's, which the game has already had. */
const CLICK_MS = 400;

export const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const live = /** @type {HTMLElement} */ (document.getElementById("live"));
const heading = document.createElement("h1");

/** What the game has yet to hear, as `PageEvent` in src/platform/mod.rs. @type {(object | string)[]} */
export const pageEvents = [];

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** The widget that each was last made to match. @type {WeakMap<HTMLElement, string>} */
const written = new WeakMap();
/** @type {Page | undefined} */
let shown;
/** Whether the browser may have changed an input in a way that the game did not accept. */
let inDoubt = false;
/** Phone keyboards compose a whole word at a time, and lose it if the field is written to. */
let composing = false;
/** When a pointer last touched the page: the far future while one is down. */
let pointerAt = -Infinity;

/**
 * @param {EventTarget | null} target
 * @returns {boolean}
 */
export function isTextField(target) {
  return target instanceof HTMLInputElement && target.type === "text";
}

/**
 * Writes only what differs, since any write makes a screen reader look again.
 * @param {HTMLElement} element
 * @param {Record<string, unknown>} attributes Those that are undefined are removed.
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  // Changing the text node lays out less than replacing it.
  if (!element.firstChild) element.textContent = text;
  else if (element.firstChild.nodeValue !== text) element.firstChild.nodeValue = text;
}

/**
 * @param {HTMLElement} element
 * @param {Widget} widget
 */
function update(element, { id, role, label, value, enabled, rect, on, least, step }) {
  const [left, top, width, height] = rect;
  setAttributes(element, {
    ...KINDS[role][1],
    "data-id": id,
    // Not `disabled`, which would drop the focus during a moment's wait.
    "aria-disabled": enabled ? undefined : true,
    "aria-pressed": role === "choice" ? on : undefined,
    style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px`,
  });
  if (!(element instanceof HTMLInputElement)) return setText(element, label);
  setAttributes(element, { "aria-label": label, min: least, step, placeholder: role === "field" ? label : undefined });
  if (role === "checkbox") element.checked = on === true;
  else if (element.value !== value && !(composing && element === document.activeElement)) element.value = value;
}

/** @param {Page} page */
function updateElements(page) {
  const before = elements;
  elements = new Map();
  for (const widget of page.elements) {
    const key = `${widget.role} ${widget.id}`;
    const element = before.get(key) ?? document.createElement(KINDS[widget.role][0]);
    // Most are as they were, and asking the DOM costs more than remembering.
    const json = JSON.stringify(widget);
    if (inDoubt || written.get(element) !== json) update(element, widget);
    written.set(element, json);
    elements.set(key, element);
  }
  for (const [key, element] of before) if (!elements.has(key)) element.remove();
  // Moving an element takes its focus away, so move only those that are out of order.
  [heading, ...elements.values()].forEach((element, index) => {
    if (mirror.children[index] !== element) mirror.insertBefore(element, mirror.children[index] ?? null);
  });
}

/** @param {Page} page */
export function showMirror(page) {
  const [active, isNewScreen] = [document.activeElement, page.title !== shown?.title];
  const focusMoved = isNewScreen || page.focus !== shown?.focus;
  shown = page;
  if (isNewScreen) document.title = page.title === "Sideshow" ? page.title : `${page.title} - Sideshow`;
  setText(heading, page.title);
  setAttributes(mirror, { style: `--zoom:${page.zoom / 100}` });
  updateElements(page);
  // A page that embeds the game keeps its focus until the player comes in.
  if ((focusMoved || active !== document.activeElement) && (document.hasFocus() || window === top)) {
    const target = [...elements.values()].find((element) => element.dataset.id === page.focus);
    target?.focus({ preventScroll: true });
  }
  for (const text of page.announcements) live.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (live.children.length > ANNOUNCEMENTS_KEPT) live.firstElementChild?.remove();
}

/** Puts inputs back as the game has them, now that it has had its say. */
export function afterFrame() {
  if (inDoubt && shown) updateElements(shown);
  inDoubt = false;
}

/** @type {(event: Event) => string | undefined} */
const idOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.id : undefined);
/** @type {(event: Event) => boolean} */
const isFromPointer = (event) => event.timeStamp - pointerAt < CLICK_MS;

addEventListener("pointerdown", () => (pointerAt = Infinity));
addEventListener("pointerup", (event) => (pointerAt = event.timeStamp));
addEventListener("pointercancel", () => (pointerAt = -Infinity));
addEventListener("keydown", () => (pointerAt = -Infinity));

// The game decides where the focus goes after a click.
mirror.addEventListener("mousedown", (event) => {
  if (isTextField(event.target)) return;
  event.preventDefault();
  if (!document.hasFocus()) window.focus();
});

mirror.addEventListener("focusin", (event) => {
  if (event.target instanceof HTMLInputElement && event.target.readOnly) event.target.select();
  const id = idOf(event);
  if (id !== undefined && id !== shown?.focus) pageEvents.push({ focus: id });
});

mirror.addEventListener("click", (event) => {
  const id = idOf(event);
  const byPointer = isFromPointer(event) || event.detail > 1;
  if (id !== undefined && !byPointer) pageEvents.push({ press: id });
  [pointerAt, inDoubt] = [-Infinity, true];
});

mirror.addEventListener("input", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  composing = event instanceof InputEvent && event.isComposing;
  if (isTextField(input) || (input.type === "range" && pointerAt !== Infinity)) {
    pageEvents.push({ set: [idOf(event), input.value] });
  }
  inDoubt = true;
});

mirror.addEventListener("compositionend", (event) => event.target?.dispatchEvent(new Event("input", { bubbles: true })));
