/** The card that the player holds. Mouse, touch and keyboard all pick up and put down through here. */

import { reportFailure } from "../bars/failures.js";
import { clearNote } from "../bars/note.js";
import { deal, movesFrom, play, refusal } from "../game/actions.js";
import { isSettled, scene, table, waiting } from "../game/game.js";
import { FOUNDATIONS, PILES, STOCK, topCard } from "../game/scene.js";
import { shake, singleOut } from "../table/cards.js";
import { markPlaces } from "../table/places.js";
import { say } from "../text/language.js";
import { announce } from "../text/speech.js";
import { cardName, listOf, placeName } from "../text/words.js";
import { follow, Signal } from "../ui/signal.js";

/** @import { Card, Place } from "../game/types.js" */

export const held = new Signal(/** @type {{place: Place, card: Card} | null} */ (null));

export function startHand() {
  let game = table.value.game.id;
  follow([held, waiting], () => {
    const { place = null, card = null } = held.value ?? {};
    const isGone = card && (topCard(scene(), place) !== card || game !== table.value.game.id);
    game = table.value.game.id;
    if (isGone) return held.set(null);
    singleOut("held", card);
    markPlaces(place, targets());
  });
}

/** Where the held card may go. */
export const targets = () => movesFrom(held.value?.place ?? null).flatMap(({ to }) => to ?? []);

/** @param {Place} place */
export function pickUp(place) {
  const card = topCard(scene(), place);
  if (FOUNDATIONS.includes(place)) return refuse(card ? "on_foundation" : "no_card", card);
  if (!card) return refuse("no_card", null);
  clearNote("remark");
  held.set({ place, card });
  const places = listOf(targets().map(placeName), "disjunction");
  const key = places ? "speech.held" : isSettled() ? "speech.held_stuck" : "speech.held_only";
  announce(say(key, { card: cardName(card), places }));
}

export function putDown() {
  if (!held.value) return;
  announce(say("speech.put_down", { card: cardName(held.value.card) }));
  held.set(null);
}

/** Plays the held card, or says why it cannot go there. @param {Place} to */
export function putOn(to) {
  if (!held.value) return;
  const { place, card } = held.value;
  held.set(null);
  play(place, to).catch((failure) => {
    shake(card);
    reportFailure(failure);
  });
}

/** One tap, click or key press on a place: it picks a card up, plays it, or puts it back.
 * @param {Place} place */
export function choose(place) {
  if (place === STOCK) {
    held.set(null);
    deal().catch(reportFailure);
  } else if (!held.value) pickUp(place);
  else if (held.value.place === place) putDown();
  else putOn(place);
}

/** A tap on a pile that refuses the held card is as likely a change of mind, so it takes that
 * pile's card instead. @param {Place} place @param {boolean} isBuried */
export function tap(place, isBuried) {
  if (!held.value && isBuried) return refuse("buried", topCard(scene(), place));
  const isRefused =
    held.value && held.value.place !== place && isSettled() && !targets().includes(place);
  choose(place);
  if (isRefused && !isBuried && PILES.includes(place) && movesFrom(place).length) pickUp(place);
}

/** @param {string} code @param {Card | null} card */
export function refuse(code, card) {
  shake(card);
  reportFailure(refusal(code));
}
