/** What is printed on the table: trays, empty places and the piles' names. */

import { FOUNDATIONS, PILES } from "../game/scene.js";
import { around, grown } from "../layout/geometry.js";
import { say } from "../text/language.js";
import { capitalised, placeName, rankOf } from "../text/words.js";
import { byId, el, placeAt, revise } from "../ui/dom.js";
import { icon, symbol } from "../ui/sprites.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { TableView } from "../game/types.js" */
/** @import { Layout } from "../layout/layout.js" */

const trays = FOUNDATIONS.map(() => ({
  label: el("span", { class: "direction" }),
  tray: el("div", { class: "tray" }),
  bed: el("div", { class: "tray" }),
  tie: el("div", { class: "tie" }, icon("chevron")),
  base: el("div", { class: "slot base" }),
}));
const slots = PILES.map(() => el("div", { class: "slot" }, icon("closed")));
const names = PILES.map(() => el("div", { class: "pile-name" }));
byId("felt").append(...trays.flatMap(Object.values), ...slots, ...names);

/** @param {TableView} table @param {Scene} scene @param {Layout} layout
 * @param {boolean} isDealing whether an empty pile may yet be dealt to
 * @param {boolean} isNarrow */
export function drawFelt(table, scene, { grid, piles, foundations }, isDealing, isNarrow) {
  for (const [n, { label, tray, bed, tie, base }] of trays.entries()) {
    const box = foundations[n];
    const heading = { ...box, y: box.y - grid.label, height: grid.label };
    // A lower pile that plays only to this foundation lies in a bed that is joined to its tray.
    const lower = piles[PILES.findIndex((pile) => table.ties[pile] === FOUNDATIONS[n])];
    const neck = { ...box, y: box.y + box.height, height: grid.air };
    const stem = around([heading, lower ? { ...box, y: lower.box.y } : box]);
    placeAt(tray, grown(stem, grid.rim));
    placeAt(bed, grown(lower?.extent ?? box, grid.rim));
    placeAt(label, heading);
    placeAt(tie, neck);
    tie.hidden = !lower;
    placeAt(base, box);
    const { direction, takes } = table.foundations[n];
    label.textContent = direction && say(`table.${direction}${isNarrow ? "_short" : ""}`);
    revise(base, table.dealing ? String(n + 1) : baseCards(takes));
  }
  for (const [n, slot] of slots.entries()) {
    placeAt(slot, piles[n].box);
    const isEmpty = !scene[PILES[n]].length;
    slot.classList.toggle("empty", isEmpty);
    slot.classList.toggle("closed", isEmpty && !isDealing);
  }
  for (const [n, name] of names.entries()) {
    const { box } = piles[n];
    const y = box.y < foundations[0].y ? box.y + box.height : box.y - grid.air;
    placeAt(name, { ...box, y, height: grid.air });
    revise(name, el("span", {}, capitalised(placeName(PILES[n]))));
  }
}

/** A pile shows its name while the words that can be seen in an element mention it. Once the player
 * has typed a pile's number, table.css shows them all. @param {Element} element */
export function namePiles(element) {
  const seen = /** @type {Element} */ (element.cloneNode(true));
  for (const part of seen.querySelectorAll(".unseen")) part.remove();
  const words = (seen.textContent ?? "").toLowerCase();
  for (const [n, name] of names.entries()) {
    name.classList.toggle("mentioned", words.includes(placeName(PILES[n])));
  }
}

/** An empty foundation shows the rank that starts it, and the suits once they are narrowed down.
 * @param {string[]} cards */
function baseCards(cards) {
  const suits = cards.map(([, suit]) =>
    el("span", { "data-suit": suit }, symbol(`suit-${suit}`, "suit")),
  );
  return [
    cards[0] && rankOf(cards[0]),
    suits.length === 2 && el("span", { class: "suits" }, suits),
  ];
}
