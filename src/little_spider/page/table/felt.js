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

const trays = FOUNDATIONS.map(() => {
  const label = el("span", { class: "direction" });
  const base = el("div", { class: "slot base" });
  return { label, base, tray: el("div", { class: "tray" }, label) };
});
const slots = PILES.map(() => el("div", { class: "slot" }, icon("closed")));
const names = PILES.map(() => el("div", { class: "pile-name" }));
byId("felt").append(...trays.flatMap(({ tray, base }) => [tray, base]), ...slots, ...names);

/** @param {TableView} table @param {Scene} scene @param {Layout} layout
 * @param {boolean} isDealing whether an empty pile may yet be dealt to
 * @param {boolean} isNarrow */
export function drawFelt(table, scene, { grid, piles }, isDealing, isNarrow) {
  for (const [n, { tray, label, base }] of trays.entries()) {
    const box = grid.foundations[n];
    const lower = grid.piles[PILES.findIndex((pile) => table.ties[pile] === FOUNDATIONS[n])]?.box;
    const labelled = { ...box, y: box.y - grid.label, height: box.height + grid.label };
    placeAt(tray, grown(lower ? around([labelled, lower]) : labelled, grid.rim));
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
    const isUpper = box.y < grid.foundations[0].y;
    const height = isUpper ? grid.air - grid.rim : grid.air;
    placeAt(name, { ...box, y: isUpper ? box.y + box.height : box.y - height, height });
    name.classList.toggle("narrow", isNarrow);
    revise(name, PILES[n] in table.ties && icon("chevron"), capitalised(placeName(PILES[n])));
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
