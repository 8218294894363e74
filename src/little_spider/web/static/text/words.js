/** Cards, places, moves, games and times, put into words. */

import { FOUNDATIONS, STOCK, topCard } from "../game/scene.js";
import { el } from "../ui/dom.js";
import { symbol } from "../ui/sprites.js";
import { language, say, write } from "./language.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Card, Game, Move, Place } from "../game/types.js" */

/** As it is printed on the card. @param {Card} card */
export const rankOf = (card) => (card[0] === "T" ? "10" : card[0]);

/** "five of hearts" @param {Card} card */
export const cardName = ([rank, suit]) =>
  say("cards.name", { rank: say(`cards.ranks.${rank}`), suit: say(`cards.suits.${suit}`) });

/** A rank and a drawn suit for the eye, and the card's name for the ear. @param {Card} card */
export const cardTag = (card) =>
  el(
    "span",
    { class: "card-tag", "data-suit": card[1] },
    el("span", { "aria-hidden": "true" }, rankOf(card), symbol(`suit-${card[1]}`, "suit")),
    el("span", { class: "unseen" }, cardName(card)),
  );

/** @param {Place} place */
export function placeName(place) {
  if (place === STOCK) return say("places.stock");
  const foundation = FOUNDATIONS.indexOf(place) + 1;
  return say(foundation ? "places.foundation" : "places.pile", { number: foundation || place });
}

/** A move that is yet to be made, by its cards: "6♣ onto 7♦". @param {Move} move @param {Scene} scene */
export function moveInWords({ card, from, to }, scene) {
  if (!card || !to) return [say("moves.deal")];
  const target = FOUNDATIONS.includes(to) ? null : topCard(scene, to);
  const places = say("moves.places", { from: placeName(from), to: placeName(to) });
  return [
    ...(target
      ? write("moves.build", { card: cardTag(card), target: cardTag(target) })
      : write("moves.home", { card: cardTag(card) })),
    el("span", { class: "unseen" }, ` (${places})`),
  ];
}

/** "Deal 51" @param {Game} game */
export const gameName = ({ deal }) => (deal ? say("game.deal", { deal }) : say("game.own"));

/** "Easy", "Daily deal", or nothing. @param {Game} game */
export const gameKind = ({ daily, grade }) =>
  daily ? say("game.daily") : grade && say(`grades.${grade}`);

/** "5:07", or "1:05:07" @param {number} seconds */
export function duration(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const twoDigits = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(whole % 60)}`;
}

/** @param {number} share */
export const percent = (share) => share.toLocaleString(language.value, { style: "percent" });

/** @param {string[]} items @param {Intl.ListFormatType} type */
export const listOf = (items, type = "conjunction") =>
  new Intl.ListFormat(language.value, { type }).format(items);

/** @param {string} text */
export const capitalised = (text) =>
  text.charAt(0).toLocaleUpperCase(language.value) + text.slice(1);
