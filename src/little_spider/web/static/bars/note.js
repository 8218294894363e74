/** The line under the table. It shows one note at a time: that of the most urgent kind. */

import { focusPlace } from "../table/places.js";
import { language } from "../text/language.js";
import { byId, fill, setAttributes } from "../ui/dom.js";
import { icon } from "../ui/sprites.js";

/**
 * @typedef {object} Note
 * @property {import("../ui/dom.js").Child} text
 * @property {string} [icon]
 * @property {"good" | "bad" | "advice"} [tone]
 * @property {(HTMLElement | false)[]} [actions]
 */

const KINDS = /** @type {const} */ (["connection", "remark", "notice", "coach", "situation"]);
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
  const { text = "", icon: iconName, tone, actions = [] } = shown?.note ?? {};
  setAttributes(byId("note"), { "data-kind": shown?.kind, "data-tone": tone });
  fill(byId("note-icon"), iconName && icon(iconName));

  // A screen reader would read the note again after every move if it were always replaced.
  const words = fill(document.createElement("span"), text);
  if (words.textContent !== byId("note-text").textContent) fill(byId("note-text"), words);
  replaceActions(
    byId("note-actions"),
    actions.flatMap((action) => action || []),
  );
}

/** Replaces a row of buttons without dropping the keyboard's focus.
 * @param {HTMLElement} row @param {HTMLElement[]} buttons */
export function replaceActions(row, buttons) {
  const old = [...row.children];
  if (old.length === buttons.length && old.every((button, n) => button === buttons[n])) return;
  const focused = old.find((button) => button === document.activeElement);
  fill(row, buttons);
  if (!focused) return;
  const successor = buttons.find((button) => button.textContent === focused.textContent);
  if (successor) successor.focus();
  else focusPlace();
}
