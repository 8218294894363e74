/** The panel under the table, for what needs more room than a note: words, buttons, and more. */

import { el, fill, renew, setAttributes } from "../ui/dom.js";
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
 * @property {Element[]} [extra]
 */

const [heading, words] = [el("h2"), el("p")];
const [pictureBox, extraBox, buttons] = ["picture", "extra", "row"].map((name) =>
  el("div", { class: `dock-${name}` }),
);
const panel = /** @type {Element} */ (document.querySelector(".dock"));
setAttributes(pictureBox, { "data-print": "small", "aria-hidden": "true" });
fill(panel, pictureBox, el("div", { role: "status" }, heading, words), extraBox, buttons);

/** @param {string | undefined} kind @param {Dock | undefined} dock */
export function drawDock(kind, dock) {
  const { name, title, text, actions = [], tone, picture, extra = [] } = dock ?? {};
  replaceActions(buttons, actions);
  setAttributes(panel, { id: dock && kind, hidden: !dock, "aria-label": name, "data-tone": tone });
  renew(pictureBox, picture ? [picture] : []);
  renew(extraBox, extra);
  heading.hidden = !title;
  replaceWords(heading, title);
  replaceWords(words, text);
}
