/** The 52 card elements. They live as long as the page, and glide to wherever they are put. */

import { FOUNDATIONS, PACK, PILES } from "../game/scene.js";
import { openSpot } from "../layout/layout.js";
import { byId, placeAt, setAttributes, setLengths, wantsStillness } from "../ui/dom.js";
import { cardFace } from "./card-face.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Card, Place } from "../game/types.js" */
/** @import { Spot } from "../layout/fan.js" */
/** @import { Point } from "../layout/geometry.js" */
/** @import { Layout } from "../layout/layout.js" */

/** As long as --glide in the style sheets. */
const FLIGHT = 240;
const ABOVE_THE_REST = 100;
/** The room, in ems, for an index and a star or a flag beside it. */
const INDEX_AND_STAR = 2.7;

const elements = new Map(PACK.map((card) => [card, cardFace(card)]));
byId("cards").append(...elements.values());

/** @param {Card} card */
export const cardElement = (card) => /** @type {HTMLElement} */ (elements.get(card));

/** The cards that are not in the scene wait unseen in the deck.
 * @param {Scene} scene @param {Layout} layout */
export function drawCards(scene, { grid, piles, foundations, deck }) {
  const away = new Set(PACK);
  for (const place of [...PILES, ...FOUNDATIONS]) {
    const pile = piles[PILES.indexOf(place)];
    for (const [depth, card] of scene[place].entries()) {
      const spot = pile?.spots[depth] ?? openSpot(grid, foundations[FOUNDATIONS.indexOf(place)]);
      draw(card, spot, place, depth + 1);
      cardElement(card).dataset.edge = spot.side ?? pile?.side ?? "";
      // Only a foundation's top cards cast a shadow, as thirteen shadows would add up to black.
      cardElement(card).classList.toggle("underneath", !pile && depth < scene[place].length - 3);
      cardElement(card).classList.toggle("bottom", Boolean(pile) && !depth);
      away.delete(card);
    }
  }
  for (const card of away) draw(card, openSpot(grid, deck), null, PACK.length);
}

/** @param {Card} card @param {Spot} spot @param {Place | null} place
 * @param {number} layer higher layers cover lower ones */
function draw(card, { box, shown, index, side }, place, layer) {
  const element = cardElement(card);
  if ((element.dataset.at ?? null) !== place) fly(element, layer);
  placeAt(element, box);
  setLengths(element, { index, step: Math.min(shown.width, shown.height) });
  element.style.zIndex = String(layer);
  const isTight = Math.max(shown.width, shown.height) < index * INDEX_AND_STAR;
  setAttributes(element, { "data-at": place, "data-side": side, "data-tight": isTight });
}

/** Keeps a card over the others until it has landed. @param {HTMLElement} element @param {number} layer */
function fly(element, layer) {
  const zIndex = ABOVE_THE_REST + layer;
  if (!wantsStillness()) element.animate({ zIndex: [zIndex, zIndex] }, FLIGHT);
}

/** Draws a dragged card at an offset from its place. With no offset, it glides back there.
 * @param {Card} card @param {Point | null} offset */
export function carry(card, offset) {
  const element = cardElement(card);
  element.classList.toggle("carried", Boolean(offset));
  element.style.setProperty("--layer", element.style.zIndex);
  element.style.transform = offset ? `translate(${offset.x}px, ${offset.y}px)` : "";
  if (!offset) fly(element, Number(element.style.zIndex));
}

/** Gives a class to these cards, and takes it from all others.
 * @param {string} className @param {(Card | null | undefined)[]} cards */
export function mark(className, cards) {
  for (const [card, element] of elements) element.classList.toggle(className, cards.includes(card));
}

/** @param {Card | null} card */
export function shake(card) {
  if (!card || wantsStillness()) return;
  const transform = [0, -5, 5, -3, 3, 0].map((x) => `translateX(${x}px)`);
  cardElement(card).animate({ transform }, { duration: 300, composite: "add" });
}
