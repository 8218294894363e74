/** What is printed on the table: trays, empty places and the arrows at folds. */

import { FOUNDATIONS, PILES } from "../game/scene.js";
import { around, grown } from "../layout/geometry.js";
import { say } from "../text/language.js";
import { byId, el, fill, placeAt, setAttributes } from "../ui/dom.js";
import { icon } from "../ui/sprites.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Table } from "../game/types.js" */
/** @import { Layout } from "../layout/layout.js" */

const trays = FOUNDATIONS.map(() => {
  const label = el("span", { class: "direction" });
  const base = el("div", { class: "slot base" });
  return { label, base, tray: el("div", { class: "tray" }, label, icon("chevron")) };
});
const slots = PILES.map(() => el("div", { class: "slot" }, icon("closed")));
const turns = el("div");
byId("felt").append(...trays.flatMap(({ tray, base }) => [tray, base]), ...slots, turns);

/** @param {Table} table @param {Scene} scene @param {Layout} layout
 * @param {boolean} isDealing whether an empty pile may yet be dealt to */
export function drawFelt(table, scene, { grid, piles }, isDealing) {
  for (const [n, { tray, label, base }] of trays.entries()) {
    const box = grid.foundations[n];
    const lower = grid.piles[n + FOUNDATIONS.length].box;
    const labelled = { ...box, y: box.y - grid.label, height: box.height + grid.label };
    placeAt(tray, grown(table.lower_row_limited ? around([labelled, lower]) : labelled, grid.rim));
    tray.classList.toggle("tied", table.lower_row_limited);
    placeAt(base, box);
    const { direction } = table.foundations[n];
    label.textContent = say(`table.${direction}`);
    base.textContent = direction === "up" ? "A" : "K";
  }
  for (const [n, slot] of slots.entries()) {
    placeAt(slot, piles[n].box);
    const isEmpty = !scene[PILES[n]].length;
    slot.classList.toggle("empty", isEmpty);
    slot.classList.toggle("closed", isEmpty && !isDealing);
  }
  fill(turns, piles.flatMap((pile) => pile.turns).map(turnArrow));
}

/** @param {Layout["piles"][0]["turns"][0]} turn */
function turnArrow({ x, y, side }) {
  const arrow = setAttributes(icon("turn"), { class: "icon turn", "data-side": side });
  arrow.style.translate = `${x}px ${y}px`;
  return arrow;
}
