/** What a screen reader is told. */

import { latest, table } from "../game/game.js";
import { FOUNDATIONS, PILES, STOCK, sceneOf, topCard } from "../game/scene.js";
import { byId, el } from "../ui/dom.js";
import { say } from "./language.js";
import { capitalised, cardName, gameName, listOf, placeName } from "./words.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Move, Place, Table } from "../game/types.js" */

const KEPT = 4;

/** Each announcement is a new element, so that one made twice is heard twice. @param {string} text */
export function announce(text) {
  const log = byId("speech");
  log.append(el("p", {}, capitalised(text)));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}

export function announceChanges() {
  table.listen((now) => latest.cause !== "load" && announce(whatHappened(now)));
}

/** @param {Table} now */
function whatHappened(now) {
  const { cause, before } = latest;
  if (cause === "new") return `${gameName(now.game)}. ${wholeTable(now)}`;
  const step = now.move_count - before.move_count;
  if (cause === "undo" && step === -1 && before.last_move) {
    const { card, from } = before.last_move;
    if (card) return say("speech.undone", { card: cardName(card), place: placeName(from) });
  }
  const isOneMove = (cause === "move" || cause === "redo") && step === 1;
  return (isOneMove && now.last_move && movePlayed(now.last_move, now)) || wholeTable(now);
}

/** @param {Move} move @param {Table} now */
function movePlayed({ card, from, to }, now) {
  if (!card || !to) return null;
  const played = say("speech.played", { card: cardName(card), place: placeName(to) });
  return `${played} ${placeLabel(from, sceneOf(now), now)}.`;
}

/** Every top card and foundation. @param {Table} now */
export function wholeTable(now) {
  const places = [...PILES, ...FOUNDATIONS, ...(now.stock ? [STOCK] : [])];
  return places.map((place) => `${placeLabel(place, sceneOf(now), now)}.`).join(" ");
}

/** "Pile 1: six of clubs" @param {Place} place @param {Scene} scene @param {Table} now */
export function placeLabel(place, scene, now) {
  const name = capitalised(placeName(place));
  if (place === STOCK)
    return `${name}: ${say("table.deals_left", { count: now.stock?.deals ?? 0 })}`;
  const top = topCard(scene, place);
  const parts = [top ? cardName(top) : say("speech.empty")];
  const foundation = now.foundations[FOUNDATIONS.indexOf(place)];
  if (foundation) parts.push(say(`speech.${foundation.direction}`));
  if (foundation?.next) parts.push(say("speech.next", { card: cardName(foundation.next) }));
  return `${name}: ${parts.join(", ")}`;
}

/** A pile's buried cards, and the foundation that a lower pile is tied to.
 * @param {Place} place @param {Scene} scene @param {Table} now */
export function placeDetail(place, scene, now) {
  if (!PILES.includes(place)) return "";
  const buried = scene[place].slice(0, -1).reverse().map(cardName);
  const above = now.lower_row_limited && FOUNDATIONS[PILES.indexOf(place) - FOUNDATIONS.length];
  return [
    above && say("speech.tied", { place: placeName(above) }),
    buried.length && say("speech.buried", { count: buried.length, cards: listOf(buried) }),
  ]
    .filter(Boolean)
    .join(" ");
}
