/** A board that is being tapped in: where its cards are, and where the next one goes. */

import { FOUNDATIONS, PILES } from "./scene.js";

/** @import { Scene } from "./scene.js" */
/** @import { Card, Place } from "./types.js" */

/** A foundation holds only its top card. `index` may be one past a pile's last card. While
 * `isInserting`, the next card goes in before the one at `index` instead of replacing it.
 * @typedef {{scene: Scene, place: Place, index: number, isInserting: boolean}} Draft */

const ORDER = [...FOUNDATIONS, ...PILES];

/** @param {Scene} scene @param {Place} place @param {number} index @returns {Draft} */
const at = (scene, place, index) => ({ scene, place, index, isInserting: false });

export const emptyDraft = () =>
  at(Object.fromEntries(ORDER.map((place) => [place, []])), ORDER[0], 0);

/** The card that the next one would replace. @param {Draft} draft */
export const selected = ({ scene, place, index, isInserting }) =>
  isInserting ? undefined : scene[place].at(index);

/** @param {Draft} draft @param {Card} card */
export const placeOf = ({ scene }, card) => ORDER.find((place) => scene[place].includes(card));

/** @param {Place} place @param {number | null} pileSize null if a pile may have any length */
export const roomAt = (place, pileSize) =>
  FOUNDATIONS.includes(place) ? 1 : (pileSize ?? Number.POSITIVE_INFINITY);

/** Goes to the end of a place, or to its last card if it is full.
 * @param {Draft} draft @param {Place} place @param {number | null} pileSize @returns {Draft} */
export const goTo = ({ scene }, place, pileSize) =>
  at(scene, place, Math.min(scene[place].length, roomAt(place, pileSize) - 1));

/** Goes on to the next place with room, starting from this one.
 * @param {Draft} draft @param {number | null} pileSize @returns {Draft} */
export function onward(draft, pileSize, skip = 0) {
  const start = ORDER.indexOf(draft.place) + skip;
  const next = [...ORDER.slice(start), ...ORDER.slice(0, start)].find(
    (place) => draft.scene[place].length < roomAt(place, pileSize),
  );
  const place = next ?? draft.place;
  return at(draft.scene, place, draft.scene[place].length);
}

/** Puts a card down. If it lies elsewhere already, it changes places with the selected one.
 * @param {Draft} draft @param {Card} card @param {number | null} pileSize @returns {Draft} */
export function put(draft, card, pileSize) {
  const [old, other] = [selected(draft), placeOf(draft, card)];
  if (!old && (other || draft.index >= roomAt(draft.place, pileSize))) return draft;
  const scene = structuredClone(draft.scene);
  if (other && old) scene[other][scene[other].indexOf(card)] = old;
  scene[draft.place].splice(draft.index, old ? 1 : 0, card);
  // After a skipped card every later one was tapped in a place too early, so they all move along.
  for (const [n, pile] of PILES.entries()) {
    if (!draft.isInserting || n < PILES.indexOf(draft.place)) continue;
    const extra = scene[pile].splice(roomAt(pile, pileSize));
    scene[PILES[n + 1]]?.unshift(...extra);
  }
  return onward({ ...draft, scene }, pileSize);
}

/** Takes out the selected card, or else the one before the gap. @param {Draft} draft @returns {Draft} */
export function remove(draft) {
  const earlier = ORDER.slice(0, ORDER.indexOf(draft.place) + 1);
  const place = earlier.findLast((name) => draft.scene[name].length) ?? draft.place;
  const cards = draft.scene[place];
  const gone = (place === draft.place && selected(draft)) || cards.at(-1);
  const left = cards.filter((card) => card !== gone);
  return at({ ...draft.scene, [place]: left }, place, left.length);
}
