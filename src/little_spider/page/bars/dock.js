/** The panel under the table, for a mode of play: words, buttons, and room for more. */

import { byId, el, fill } from "../ui/dom.js";
import { replaceActions, replaceWords } from "./note.js";

/** @import { Child } from "../ui/dom.js" */

/**
 * @typedef {object} Content
 * @property {Child} [title]
 * @property {Child} text
 * @property {(HTMLElement | false | null | undefined)[]} actions
 * @property {"good" | "bad"} [tone]
 */

/** @param {string} id of its element in the page */
export function dock(id) {
  const [title, text] = [el("h2"), el("p")];
  const [picture, extra, buttons] = ["picture", "extra", "row"].map((name) =>
    el("div", { class: `dock-${name}` }),
  );
  const panel = fill(byId(id), picture, el("div", { role: "status" }, title, text), buttons, extra);
  return {
    picture,
    extra,
    /** @param {Content | null} content null hides it */
    show(content) {
      replaceActions(buttons, content?.actions.flatMap((action) => action || []) ?? []);
      panel.hidden = !content;
      panel.dataset.tone = content?.tone ?? "";
      replaceWords(title, content?.title);
      title.hidden = !content?.title;
      replaceWords(text, content?.text);
    },
  };
}
