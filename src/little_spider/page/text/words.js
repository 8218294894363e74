/** Cards, places, times and the host's phrases, put into words. */

import { FOUNDATIONS, STOCK } from "../game/scene.js";
import { el } from "../ui/dom.js";
import { symbol } from "../ui/sprites.js";
import { language, say, write } from "./language.js";
import { mapValues } from "./phrases.js";

/** @import { Card, Phrase, Place } from "../game/types.js" */

/** As it is printed on the card. @param {Card} card */
export const rankOf = (card) => (card[0] === "T" ? "10" : card[0]);

/** "five of hearts" @param {Card} card */
export const cardName = ([rank, suit]) =>
  say("cards.name", { rank: say(`cards.ranks.${rank}`), suit: say(`cards.suits.${suit}`) });

/** A rank and a drawn suit, with the card's name for screen readers. @param {Card} card */
export const cardTag = (card) =>
  el(
    "span",
    { class: "card-tag", "data-suit": card[1], translate: "no" },
    el("span", { "aria-hidden": "true" }, rankOf(card), symbol(`suit-${card[1]}`, "suit")),
    el("span", { class: "unseen" }, cardName(card)),
  );

/** @param {Place} place */
export function placeName(place) {
  if (place === STOCK) return say("places.stock");
  const foundation = FOUNDATIONS.indexOf(place) + 1;
  return say(foundation ? "places.foundation" : "places.pile", { number: foundation || place });
}

/** The host's phrases, with their cards drawn and each move in bold.
 * @param {Phrase[]} phrases @returns {(string | Node)[]} */
export const written = (...phrases) =>
  phrases.flatMap(({ key, values, cards, parts }, n) => [
    n ? " " : "",
    ...write(key, {
      ...values,
      ...mapValues(cards, cardTags),
      ...mapValues(parts, (part) => el("strong", {}, written(part))),
    }),
  ]);

/** The host's phrases as plain text. @param {Phrase[]} phrases @returns {string} */
export const spoken = (...phrases) =>
  phrases
    .map(({ key, values, cards, parts }) =>
      say(key, {
        ...values,
        ...mapValues(cards, (names) => listOf(names.map(cardName))),
        ...mapValues(parts, (part) => spoken(part)),
      }),
    )
    .join(" ");

/** @param {Card[]} cards */
function cardTags(cards) {
  const parts = new Intl.ListFormat(language.value).formatToParts(cards);
  return el(
    "span",
    {},
    parts.map(({ type, value }) => (type === "element" ? cardTag(value) : value)),
  );
}

/** "from pile 1 to pile 5" @param {{from: Place, to: Place | null}} step */
export const route = ({ from, to }) =>
  to ? say("moves.places", { from: placeName(from), to: placeName(to) }) : "";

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

/** @param {string} day as the API writes it @param {Intl.DateTimeFormatOptions} style */
export const dateInWords = (day, style) =>
  new Date(`${day}T12:00`).toLocaleDateString(language.value, style);
