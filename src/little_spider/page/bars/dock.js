/** The panel under the table, for what needs more room than a note: words, buttons, and more. */

import { el, fill, revise, setAttributes } from "../ui/dom.js";
import { replaceActions, replaceWords } from "./note.js";

/** @import { Child } from "../ui/dom.js" */

/**
 * @typedef {object} Dock
 * @property {string} name what a screen reader calls the panel
 * @property {Child} [title]
 * @property {Child} text
 * @property {import("./note.js").Action[]} actions
 * @property {"good" | "bad"} [tone]
 * @property {Element} [picture]
 */

const [heading, words] = [el("h2"), el("p")];
const pictureBox = el("div", { class: "dock-picture" });
const buttons = el("div", { class: "dock-row" });
const panel = /** @type {Element} */ (document.querySelector(".dock"));
setAttributes(pictureBox, { "data-print": "small", "aria-hidden": "true" });
fill(panel, pictureBox, el("div", { role: "status" }, heading, words), buttons);

/** @param {string | undefined} kind @param {Dock | undefined} dock */
export function drawDock(kind, dock) {
  const { name, title, text, actions = [], tone, picture } = dock ?? {};
  replaceActions(buttons, actions);
  setAttributes(panel, { id: dock && kind, hidden: !dock, "aria-label": name, "data-tone": tone });
  revise(pictureBox, picture);
  heading.hidden = !title;
  replaceWords(heading, title);
  replaceWords(words, text);
}
