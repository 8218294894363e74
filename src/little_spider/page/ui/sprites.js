/** The drawings: the deck and the buttons' icons, each a symbol in a sprite. */

import { byId, setAttributes, svg } from "./dom.js";
import { fetchFile } from "./files.js";

const SPRITES = ["art/cards.svg", "icons.svg"];

/** Copies the sprites into the page, so that they can still be drawn while the server is away. */
export async function loadSprites() {
  for (const text of await Promise.all(SPRITES.map(fetchFile))) {
    const sprite = new DOMParser().parseFromString(text, "image/svg+xml");
    for (const use of sprite.querySelectorAll("use:not([width])")) inline(use, sprite);
    byId("sprites").append(sprite.documentElement);
  }
}

/** Puts a copy of a part in the place of a `use`. Nested ones take several times the memory, in the
 * sprite and again in every card. @param {Element} use @param {Document} sprite */
function inline(use, sprite) {
  const [href, x, y, transform] = ["href", "x", "y", "transform"].map((it) => use.getAttribute(it));
  const copy = /** @type {Element} */ (sprite.querySelector(`${href}`)?.cloneNode(true));
  for (const part of copy.querySelectorAll("[id]")) part.removeAttribute("id");
  const shift = (x || y) && `translate(${x ?? 0} ${y ?? 0})`;
  const all = [transform, shift, copy.getAttribute("transform")].filter(Boolean).join(" ");
  use.replaceWith(setAttributes(copy, { id: use.id || null, transform: all || null }));
}

/** @param {string} id @param {string} className */
export const symbol = (id, className) =>
  svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));

/** @param {string} name */
export const icon = (name) => symbol(`icon-${name}`, "icon");
