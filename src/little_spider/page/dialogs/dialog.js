/** The one dialog, which each screen fills in turn. */

import { get } from "../game/api.js";
import { settled } from "../game/game.js";
import { language, say } from "../text/language.js";
import { byId, el, fill, revise, setAttributes } from "../ui/dom.js";
import { follow, Signal } from "../ui/signal.js";

/** @import { Child } from "../ui/dom.js" */

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const body = byId("dialog-body");

let showing = new AbortController();
let isPressOutside = false;

byId("dialog-close").addEventListener("click", closeDialog);
dialog.addEventListener("close", () => dialog.open || closeDialog());
// A selection that is dragged out of a field also ends in a click outside, and must not close it.
dialog.addEventListener("pointerdown", ({ target }) => {
  isPressOutside = target === dialog;
});
dialog.addEventListener(
  "click",
  ({ target }) => isPressOutside && target === dialog && closeDialog(),
);
// Esc closes the dialog now, and not when the browser gets round to it, so the next key counts.
dialog.addEventListener("cancel", closeDialog);

export const isDialogOpen = new Signal(false);

export const screenOnShow = () => (isDialogOpen.value ? dialog.dataset.screen : "");

export function closeDialog() {
  if (!isDialogOpen.value) return;
  showing.abort();
  dialog.close();
  isDialogOpen.set(false);
}

/**
 * @param {string} name the screen's section in the language files, which has its title
 * @param {(until: AbortSignal) => Child[]} build called again if the language changes
 */
export function openDialog(name, build) {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  dialog.dataset.screen = name;
  const draw = () => {
    const focused = body.contains(document.activeElement) && document.activeElement?.id;
    byId("dialog-title").textContent = say(`${name}.title`);
    showInDialog("");
    fill(body, ...build(signal));
    if (focused) document.getElementById(focused)?.focus();
  };
  follow([language], draw, signal);
  if (!dialog.open) dialog.showModal();
  isDialogOpen.set(true);
  const first = body.querySelector("[autofocus]");
  (first instanceof HTMLElement ? first : body).focus({ preventScroll: true });
  body.scrollTop = 0;
}

/** Asks the host once it has answered every move so far, so that the answer counts them.
 * @type {typeof get} */
export const getSettled = (path, query) => settled().then(() => get(path, query));

/** A part of a screen that is drawn when its data has arrived.
 * @template T @param {Promise<T>} data @param {(data: T) => Child} draw @param {Child} [meanwhile] */
export function awaited(data, draw, meanwhile) {
  const part = el("div", { class: "group" }, meanwhile);
  data.then((arrived) => revise(part, draw(arrived)));
  return part;
}

/** A message at the foot of the dialog. @param {string} text @param {"good" | "bad"} tone */
export function showInDialog(text, tone = "good") {
  setAttributes(byId("dialog-message"), { "data-tone": tone }).textContent = text;
}

/** An action that closes the dialog first. @param {() => unknown} action */
export const closing = (action) => () => {
  closeDialog();
  return action();
};

/** Closes the dialog once a game is on the table. A refusal leaves it open, with what was typed.
 * @param {Promise<boolean>} change */
export async function closeAfter(change) {
  const { signal } = showing;
  const isMade = await change;
  if (isMade && !signal.aborted) closeDialog();
  return isMade;
}
