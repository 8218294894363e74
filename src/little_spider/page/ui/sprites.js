/** The drawings: the deck and the buttons' icons, each a symbol in a sprite. */

import { byId, svg } from "./dom.js";
import { fetchFile } from "./files.js";

const SPRITES = ["art/cards.svg", "icons.svg"];

/** Copies the sprites into the page, so that they can still be drawn while the server is away. */
export async function loadSprites() {
  for (const text of await Promise.all(SPRITES.map(fetchFile))) {
    byId("sprites").append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
  }
}

/** @param {string} id @param {string} className */
export const symbol = (id, className) =>
  svg("svg", { class: className, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));

/** @param {string} name */
export const icon = (name) => symbol(`icon-${name}`, "icon");
