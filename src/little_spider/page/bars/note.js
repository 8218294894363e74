/** The line under the table, which shows one note at a time. */

import { state, update } from "../game/state.js";
import { focusPlace } from "../table/places.js";
import { byId, fill, revise, setAttributes } from "../ui/dom.js";
import { Signal } from "../ui/signal.js";
import { icon } from "../ui/sprites.js";

/**
 * @typedef {object} Note
 * @property {import("../ui/dom.js").Child} text
 * @property {import("../ui/dom.js").Child} [aside]
 * @property {string} [icon]
 * @property {"good" | "bad" | "advice"} [tone]
 * @property {Action[]} [actions]
 */
/** @typedef {HTMLElement | false | null | undefined} Action a button, where there is one */

/** @typedef {"connection" | "remark" | "notice" | "storage" | "news"} Kind */

/** The kind of the note on show. One that `showNote` was given may have to wait for its turn. */
export const shownNote = new Signal(/** @type {string | undefined} */ (undefined));

/** @param {Kind} kind @param {(() => Note | null) | null} compose */
export const showNote = (kind, compose) =>
  update({ messages: { ...state.value.messages, [kind]: compose } });

/** @param {Kind} kind */
export function clearNote(kind) {
  if (state.value.messages[kind]) showNote(kind, null);
}

/** @param {string | undefined} kind @param {Note | null | undefined} note */
export function drawNote(kind, note) {
  const { text = "", aside, icon: iconName, tone, actions = [] } = note ?? {};
  setAttributes(byId("note"), { "data-kind": kind, "data-tone": tone });
  revise(byId("note-icon"), iconName && icon(iconName));
  replaceWords(byId("note-text"), text);
  replaceWords(byId("note-aside"), aside);
  replaceActions(byId("note-actions"), actions);
  if (kind !== shownNote.value) shownNote.set(kind);
}

/** A screen reader says whatever is written here. So the words are replaced whole, and only if they
 * differ, or it would repeat them after every move.
 * @param {HTMLElement} element @param {import("../ui/dom.js").Child[]} children */
export function replaceWords(element, ...children) {
  const words = fill(document.createElement("span"), ...children);
  if (words.textContent !== element.textContent) fill(element, ...words.childNodes);
}

/** Replaces a row of buttons without dropping the keyboard's focus.
 * @param {HTMLElement} row @param {Action[]} buttons */
export function replaceActions(row, buttons) {
  const focused = [...row.children].find((button) => button === document.activeElement);
  revise(row, ...buttons);
  if (!focused || focused.isConnected) return;
  const successor = [...row.children].find((button) => button.textContent === focused.textContent);
  if (successor instanceof HTMLElement) successor.focus();
  else focusPlace();
}
