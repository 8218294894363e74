/**
 * A button over each pile, foundation and the stock. It takes the keyboard's focus, speaks for the
 * cards under it, and shows whether the card in hand may go there.
 */

import { leadsTo } from "../game/changes.js";
import { FOUNDATIONS, PILES, STOCK } from "../game/scene.js";
import { settings } from "../game/session.js";
import { boxesOf } from "../layout/places.js";
import { say, write } from "../text/language.js";
import { placeDetail, placeLabel } from "../text/speech.js";
import { cardTag } from "../text/words.js";
import { byId, el, placeAt, revise, setAttributes } from "../ui/dom.js";
import { icon } from "../ui/sprites.js";
import { isOneWay } from "./marks.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { MoveView, Place, TableView } from "../game/types.js" */
/** @import { Layout } from "../layout/layout.js" */

const READING_ORDER = [...PILES.slice(0, 4), ...FOUNDATIONS, STOCK, ...PILES.slice(4)];

const places = new Map(READING_ORDER.map((place) => [place, makePlace(place)]));
let cursor = PILES[0];

/** @param {Place} place */
function makePlace(place) {
  const detail = el("span", { id: `about-${place}`, hidden: true });
  const label = el("span", { class: "unseen" });
  const caption = el("span", { class: "caption", "aria-hidden": "true" });
  const landing = el("span", { class: "run", "aria-hidden": "true" });
  const badge = el("span", { class: "badge" });
  const button = el(
    "button",
    { type: "button", class: "place", "data-place": place, "aria-describedby": detail.id },
    label,
    caption,
    landing,
    badge,
  );
  button.addEventListener("focus", () => moveCursor(place));
  byId("places").append(button, detail);
  return { button, label, caption, landing, badge, detail };
}

/** @param {TableView} table @param {Scene} scene @param {Layout} layout @param {boolean} isNarrow */
export function drawPlaces(table, scene, layout, isNarrow) {
  const boxes = boxesOf(layout);
  if (!boxes.has(cursor)) {
    if (document.activeElement === places.get(cursor)?.button) focusPlace(PILES[0]);
    cursor = PILES[0];
  }
  for (const [place, { button, label, caption, detail }] of places) {
    const box = boxes.get(place);
    button.hidden = !box;
    if (!box) continue;
    placeAt(button, box);
    label.textContent = placeLabel(place, scene, table);
    button.classList.toggle("holds-card", PILES.includes(place) && scene[place].length > 0);
    const wanted = table.foundations[FOUNDATIONS.indexOf(place)]?.next ?? "";
    const fetches = settings.value.fetch && table.fetchable.includes(wanted);
    detail.textContent = fetches ? say("table.press_to_fetch") : placeDetail(place, scene, table);
    revise(caption, captionOf(place, scene, table, isNarrow));
  }
  moveCursor(cursor);
}

/** @param {Place} place @param {Scene} scene @param {TableView} table @param {boolean} isNarrow */
function captionOf(place, scene, table, isNarrow) {
  if (place === STOCK) return say("table.deals_left", { count: table.stock?.deals ?? 0 });
  const foundation = table.foundations[FOUNDATIONS.indexOf(place)];
  const isUpToDate = foundation?.cards.length === scene[place].length;
  const key = isNarrow ? "table.next_short" : "table.next";
  return isUpToDate && foundation.next && write(key, { card: cardTag(foundation.next) });
}

/** @param {Place | null} held @param {(Place | null)[]} targets
 * @param {MoveView[][]} lines the ways in which the held cards may go */
export function markPlaces(held, targets, lines) {
  const run = lines.filter((line) => line.length > 1).flat();
  for (const [place, { button, landing, badge }] of places) {
    const line = lines.find((moves) => leadsTo(moves, place));
    const isTold = line && settings.value.mark_one_way;
    const plain = line || !held ? "check" : "fetch";
    const sign = isTold ? (isOneWay(line) ? "one-way" : "both-ways") : plain;
    revise(setAttributes(badge, { "data-sign": sign }), icon(sign));
    button.classList.toggle("target", targets.includes(place));
    setAttributes(button, { "aria-pressed": place === held && "true" });
    const tags = run.flatMap(({ to, card }) => (to === place && card ? cardTag(card) : []));
    revise(landing, tags[0], tags.length > 2 && "…", tags.slice(1).at(-1));
  }
}

/** The place that a carried card would land on. @param {Place | null} landing */
export function markLanding(landing) {
  for (const [place, { button }] of places) button.classList.toggle("landing", place === landing);
}

/** The table is one stop for the Tab key, and that stop is the cursor. @param {Place} to */
function moveCursor(to) {
  cursor = to;
  for (const [place, { button }] of places) {
    // Setting tabIndex makes the browser lay the page out again, even if the value is unchanged.
    const index = place === to ? 0 : -1;
    if (button.getAttribute("tabindex") !== String(index)) button.tabIndex = index;
  }
}

export const cursorPlace = () => cursor;

/** @param {Place} place */
export function focusPlace(place = cursor) {
  places.get(place)?.button.focus();
}
