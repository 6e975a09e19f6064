// The page mirror: a real element over each widget of the canvas, for screen readers and tests.
// The game owns all state. Elements only report what is done to them without a pointer or a key.

import { isPointerDown, takePointersClick } from "./clicks.js";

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
 * @property {boolean} in_action Whether keys play the game.
 * @property {number} zoom Percent.
 * @property {Widget[]} elements
 * @property {string[]} announcements
 */

/** The tag and fixed attributes for each role. */
const KINDS = /** @type {const} */ ({
  text: ["p", {}],
  // It is spoken through the live region, which was there before it. An element that comes with its text may not be.
  notice: ["p", { role: "status", "aria-live": "off" }],
  button: ["button", {}],
  choice: ["button", {}],
  checkbox: ["input", { type: "checkbox" }],
  slider: ["input", { type: "range", max: "100" }],
  field: ["input", { type: "text", dir: "auto", autocomplete: "off", spellcheck: "false", enterkeyhint: "done", maxlength: "200" }],
  link: ["input", { type: "text", readonly: "" }],
});
const ANNOUNCEMENTS_KEPT = 4;

export const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const live = /** @type {HTMLElement} */ (document.getElementById("live"));
const heading = document.createElement("h1");
/** It has the focus while keys play the game, or a screen reader would keep them for itself. */
const playfield = Object.assign(document.createElement("div"), { id: "playfield", tabIndex: -1 });
playfield.setAttribute("role", "application");

/** What the game has yet to hear, as `PageEvent` in src/platform/mod.rs. @type {(object | string)[]} */
export const pageEvents = [];

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** The widget that each was last made to match. @type {WeakMap<HTMLElement, string>} */
const written = new WeakMap();
/** The text that each was last given, which a translator may since have replaced. @type {WeakMap<HTMLElement, string>} */
const texts = new WeakMap();
/** @type {Page | undefined} */
let shown;
/** Whether the browser may have changed an input in a way that the game did not accept. */
let inDoubt = false;
/** The field in which an input method has an unfinished word, which a write would break. @type {EventTarget | null} */
let composing = null;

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
  if (texts.get(element) === text) return;
  texts.set(element, text);
  const { firstChild } = element;
  // Changing the text node lays out less than replacing it, but a translator puts elements in its place.
  if (firstChild instanceof Text && !firstChild.nextSibling) firstChild.data = text;
  else element.textContent = text;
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
    // The list of languages has each name in its own.
    lang: id.match(/^lang:(.+)/)?.[1],
    // Not `disabled`, which would drop the focus during a moment's wait.
    "aria-disabled": enabled ? undefined : true,
    "aria-pressed": role === "choice" ? on : undefined,
    style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px`,
  });
  if (!(element instanceof HTMLInputElement)) return setText(element, label);
  setAttributes(element, { "aria-label": label, min: least, step, placeholder: role === "field" ? label : undefined });
  if (role === "checkbox") element.checked = on === true;
  else if (element.value !== value && element !== composing) element.value = value;
}

/** @param {Page} page */
function updateElements(page) {
  const before = elements;
  elements = new Map();
  for (const widget of page.elements) {
    // A notice with new words is a new notice.
    const key = `${widget.role} ${widget.id} ${widget.role === "notice" ? widget.label : ""}`;
    const element = before.get(key) ?? document.createElement(KINDS[widget.role][0]);
    // Most are as they were, and asking the DOM costs more than remembering.
    const json = JSON.stringify(widget);
    if (inDoubt || written.get(element) !== json) update(element, widget);
    written.set(element, json);
    elements.set(key, element);
  }
  for (const [key, element] of before) if (!elements.has(key)) element.remove();
  if (!page.in_action) playfield.remove();
  // Moving an element takes its focus away, so move only those that are out of order.
  [heading, ...(page.in_action ? [playfield] : []), ...elements.values()].forEach((element, index) => {
    if (mirror.children[index] !== element) mirror.insertBefore(element, mirror.children[index] ?? null);
  });
}

/** Puts the focus where the game has it. */
function moveFocus() {
  const control = [...elements.values()].find((element) => element.dataset.id === shown?.focus);
  const target = control ?? (shown?.in_action ? playfield : undefined);
  target?.focus({ preventScroll: true });
}

/** @param {string[]} lines */
function speak(lines) {
  if (lines.length === 0) return;
  for (const text of lines) live.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (live.children.length > Math.max(ANNOUNCEMENTS_KEPT, lines.length)) live.firstElementChild?.remove();
}

/** @type {(page: Page | undefined) => string[]} */
const noticesOn = (page) => page?.elements.filter(({ role }) => role === "notice").map(({ label }) => label) ?? [];

/** @param {Page} page */
export function showMirror(page) {
  const [active, isNewScreen] = [document.activeElement, page.title !== shown?.title];
  const focusMoved = isNewScreen || page.focus !== shown?.focus || page.in_action !== shown?.in_action;
  const oldNotices = noticesOn(shown);
  shown = page;
  if (isNewScreen) {
    document.title = page.title === say("name") ? page.title : say("title", { screen: page.title });
    playfield.setAttribute("aria-label", say("playfield", { screen: page.title }));
  }
  setText(heading, page.title);
  setAttributes(mirror, { style: `--zoom:${page.zoom / 100}` });
  updateElements(page);
  // A page that embeds the game keeps its focus until the player comes in.
  if ((focusMoved || active !== document.activeElement) && (document.hasFocus() || window === top)) moveFocus();
  const newNotices = noticesOn(page).filter((text) => text && !oldNotices.includes(text) && !page.announcements.includes(text));
  speak([...page.announcements, ...newNotices]);
}

/** Puts inputs back as the game has them, now that it has had its say. */
export function afterFrame() {
  if (inDoubt && shown) updateElements(shown);
  inDoubt = false;
}

/**
 * @param {Event} event Its target may be an element that a translator has put inside one of ours.
 * @returns {string | undefined}
 */
function idOf({ target }) {
  const element = target instanceof Element ? target.closest("[data-id]") : null;
  return element?.getAttribute("data-id") ?? undefined;
}

// The game decides where the focus goes after a click.
mirror.addEventListener("mousedown", (event) => {
  if (isTextField(event.target)) return;
  event.preventDefault();
  if (document.hasFocus()) return;
  window.focus();
  moveFocus();
});

mirror.addEventListener("focusin", (event) => {
  if (event.target instanceof HTMLInputElement && event.target.readOnly) event.target.select();
  const id = idOf(event);
  if (id !== undefined && id !== shown?.focus) pageEvents.push({ focus: id });
});

mirror.addEventListener("click", (event) => {
  const id = idOf(event);
  const byPointer = takePointersClick(event);
  if (id !== undefined && !byPointer) pageEvents.push({ press: id });
  inDoubt = true;
});

mirror.addEventListener("input", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (isTextField(input) || (input.type === "range" && !isPointerDown())) {
    // Half of a surrogate pair is not text, and the game could not read the event.
    pageEvents.push({ set: [idOf(event), input.value.replace(/\p{Surrogate}/gu, "\ufffd")] });
  }
  inDoubt = true;
});

mirror.addEventListener("compositionstart", (event) => (composing = event.target));

mirror.addEventListener("compositionend", (event) => {
  composing = null;
  event.target?.dispatchEvent(new Event("input", { bubbles: true }));
});

mirror.addEventListener("focusout", () => (composing = null));

// A press elsewhere finishes the word first, since the button may be one that changes the field.
mirror.addEventListener("pointerdown", (event) => {
  if (composing instanceof HTMLElement && composing !== event.target) composing.blur();
});
