/** Which cards lie where. A scene knows no rules: it shows whatever moves it is given. */

/** @import { Card, Place, TableView } from "./types.js" */

/** @typedef {Record<Place, Card[]>} Scene the cards at each pile and foundation, top card last */
/** @typedef {{from: Place, to: Place | null, card?: Card | null}} Step */

export const PILES = ["1", "2", "3", "4", "5", "6", "7", "8"];
export const FOUNDATIONS = ["F1", "F2", "F3", "F4"];
export const STOCK = "stock";
export const PACK = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/** @param {TableView} table @returns {Scene} */
export const sceneOf = ({ piles, foundations }) =>
  Object.fromEntries([
    ...PILES.map((place, n) => [place, piles[n] ?? []]),
    ...FOUNDATIONS.map((place, n) => [place, foundations[n]?.cards ?? []]),
  ]);

/** @param {Scene} scene @param {Place | null} place */
export const topCard = (scene, place) => (place && scene[place]?.at(-1)) || null;

/** The scene with a top card moved. A deal changes nothing here, as its cards are not yet known.
 * @param {Scene} scene @param {Step} step @returns {Scene} */
export function after(scene, { from, to }) {
  const card = topCard(scene, from);
  if (!card || !to) return scene;
  return { ...scene, [from]: scene[from].slice(0, -1), [to]: [...scene[to], card] };
}

/** The scene with only these cards in it. @param {Scene} scene @param {Card[]} cards */
export const withOnly = (scene, cards) =>
  Object.fromEntries(
    Object.entries(scene).map(([place, all]) => [place, all.filter((c) => cards.includes(c))]),
  );
