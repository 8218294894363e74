/** The line under the table. It shows one note at a time: that of the most urgent kind. */

import { focusPlace } from "../table/places.js";
import { language } from "../text/language.js";
import { byId, fill, renew, setAttributes } from "../ui/dom.js";
import { icon } from "../ui/sprites.js";

/**
 * @typedef {object} Note
 * @property {import("../ui/dom.js").Child} text
 * @property {import("../ui/dom.js").Child} [aside]
 * @property {string} [icon]
 * @property {"good" | "bad" | "advice"} [tone]
 * @property {(HTMLElement | false)[]} [actions]
 */

const KINDS = /** @type {const} */ ([
  "connection",
  "remark",
  "notice",
  "coach",
  "analysis",
  "storage",
  "situation",
]);
/** @typedef {typeof KINDS[number]} Kind */

/** Notes are kept as functions, to be written again in another language.
 * @type {Map<Kind, () => Note | null>} */
const notes = new Map();
language.listen(draw);

/** @param {Kind} kind @param {() => Note | null} compose */
export function showNote(kind, compose) {
  notes.set(kind, compose);
  draw();
}

/** @param {Kind} kind */
export function clearNote(kind) {
  if (notes.delete(kind)) draw();
}

function draw() {
  const shown = KINDS.map((kind) => ({ kind, note: notes.get(kind)?.() })).find(({ note }) => note);
  const { text = "", aside, icon: iconName, tone, actions = [] } = shown?.note ?? {};
  setAttributes(byId("note"), { "data-kind": shown?.kind, "data-tone": tone });
  fill(byId("note-icon"), iconName && icon(iconName));

  replaceWords(byId("note-text"), text);
  replaceWords(byId("note-aside"), aside);
  replaceActions(
    byId("note-actions"),
    actions.flatMap((action) => action || []),
  );
}

/** A screen reader would read the words again after every move if they were always replaced.
 * @param {HTMLElement} element @param {import("../ui/dom.js").Child[]} children */
export function replaceWords(element, ...children) {
  const words = fill(document.createElement("span"), ...children);
  if (words.textContent !== element.textContent) fill(element, ...words.childNodes);
}

/** Replaces a row of buttons without dropping the keyboard's focus.
 * @param {HTMLElement} row @param {HTMLElement[]} buttons */
export function replaceActions(row, buttons) {
  const focused = [...row.children].find((button) => button === document.activeElement);
  renew(row, buttons);
  if (!focused || focused.isConnected) return;
  const successor = [...row.children].find((button) => button.textContent === focused.textContent);
  if (successor instanceof HTMLElement) successor.focus();
  else focusPlace();
}
