/** The cards that the player holds. Mouse, touch and keyboard all pick up and put down through here. */

import { reportFailure } from "../bars/failures.js";
import { clearNote } from "../bars/note.js";
import { hasFailed } from "../coach/answers.js";
import { chooseInDeal, deal, play } from "../game/actions.js";
import { ANY_FOUNDATION, leadsTo, linesFrom, refusal } from "../game/changes.js";
import { isSettled, preview, scene, shownTable, table, waiting } from "../game/game.js";
import { FOUNDATIONS, PILES, STOCK, topCard } from "../game/scene.js";
import { mark, shake } from "../table/cards.js";
import { asked, isOneWay } from "../table/marks.js";
import { markPlaces } from "../table/places.js";
import { say, write } from "../text/language.js";
import { announce, whereItFits } from "../text/speech.js";
import { cardName, cardTag, listOf, placeName } from "../text/words.js";
import { button } from "../ui/controls.js";
import { follow, Signal } from "../ui/signal.js";
import { askFor, canFetch, homesFor } from "./fetching.js";

/** @import { Card, MoveView, Place } from "../game/types.js" */

/** A pile's cards, from the top down. `homes` are the foundations that the player is asked to choose from.
 * @typedef {{place: Place, cards: Card[], homes?: Place[]}} Held */

export const held = new Signal(/** @type {Held | null} */ (null));

/** The deepest card in hand, which is the one that the player pointed at. */
export const heldCard = () => held.value?.cards.at(-1);

/** The cards that would move. A buried card that cannot go as part of a run is held by itself. */
export const movingCards = () =>
  held.value?.cards.slice(isSettled() && !lines().length ? -1 : 0) ?? [];

export function startHand() {
  let game = table.value.game.id;
  held.listen(() => asked.set(heldCard() ?? null));
  table.listen(() => held.value || asked.set(null));
  follow([held, waiting, preview], () => {
    const { place = null, cards = [] } = held.value ?? {};
    const isGone = place && (topCard(scene(), place) !== cards[0] || game !== table.value.game.id);
    game = table.value.game.id;
    if (isGone) return held.set(null);
    mark("held", movingCards());
    markPlaces(place, targets(), lines());
  });
}

/** The legal moves of a pile's top cards: one list of moves for each place that they may go to.
 * None is known while the host has yet to answer a change. */
export const lines = (place = held.value?.place ?? null, count = held.value?.cards.length ?? 1) =>
  isSettled() ? linesFrom(shownTable(), place, count) : [];

/** Where the held cards may go, or the card that is being dealt. */
export const targets = () =>
  table.value.dealing
    ? [...dealingChoices().keys()]
    : [...new Set([...placesOf(lines()), ...homesFor(heldCard())])];

/** @param {MoveView[][]} ways */
const placesOf = (ways) => [...new Set(ways.flat().flatMap(({ to }) => to ?? []))];

/** @param {Place[]} places */
const namesOf = (places) => listOf(places.map(placeName), "disjunction");

/** While a deal by hand waits for a choice: the choice that a tap on each place would make. */
function dealingChoices() {
  const { dealing } = table.value;
  const choices = (isSettled() && dealing?.choices.map(({ choice }) => choice)) || [];
  return new Map(
    choices.flatMap((choice) => {
      const places = { take: FOUNDATIONS, leave: [dealing?.pile ?? ""] }[choice] ?? [choice];
      return places.map((place) => [place, choice]);
    }),
  );
}

/** A tap on a foundation answers two questions: to take the card, and where to put it.
 * @param {Place} place */
async function placeDealtCard(place) {
  const choice = dealingChoices().get(place);
  if (!choice || !(await chooseInDeal(choice))) return;
  if (choice === "take") await chooseInDeal(place);
}

/** Whether this many of a pile's cards may be picked up. @param {Place} place @param {number} count */
export const canHold = (place, count) =>
  count === 1 ||
  !isSettled() ||
  lines(place, count).length > 0 ||
  canFetch(scene()[place].at(-count));

/** @param {Place} place @param {number} count how many cards, from the top */
export function pickUp(place, count = 1) {
  const cards = scene()[place].slice(-count).reverse();
  if (preview.value) return;
  if (hasFailed()) return shake(cards[0]);
  if (!cards.length) return refuse("no_card", null);
  if (FOUNDATIONS.includes(place)) return refuse("on_foundation", cards[0]);
  if (!canHold(place, count)) return askAbout(cards[count - 1]);
  clearNote("remark");
  held.set({ place, cards });
  const places = namesOf(placesOf(lines()));
  const oneWay = placesOf(lines().filter(isOneWay));
  const key = places ? "speech.held" : isSettled() ? "speech.held_stuck" : "speech.held_only";
  announce(
    say(key, { card: listOf(movingCards().map(cardName)), count: movingCards().length, places }),
    oneWay.length > 0 && say("speech.one_way_to", { places: namesOf(oneWay) }),
    !places && whereItFits(cards[cards.length - 1], shownTable()),
    canFetch(heldCard()) && say("table.fetch_key"),
  );
}

/** A buried card that cannot move still shows what it could be built on. @param {Card} card */
function askAbout(card) {
  held.set(null);
  refuse("buried", card);
  asked.set(card);
  announce(whereItFits(card, shownTable()));
}

export function putDown() {
  if (!held.value) return;
  announce(say("speech.put_down", { card: listOf(movingCards().map(cardName)) }));
  held.set(null);
}

/** @param {Place | null} to where the card itself then goes, if anywhere */
export function fetchHeld(to = null) {
  const card = heldCard();
  held.set(null);
  return card && askFor(card, to);
}

/** An empty hand on a foundation asks for the card that it wants. If that card is on top of its pile
 * and needs no fetching, it is picked up. @param {Place} foundation */
function callFor(foundation) {
  const { next } = shownTable().foundations[FOUNDATIONS.indexOf(foundation)];
  if (next && canFetch(next) && !hasFailed()) return askFor(next);
  pickUp(PILES.find((pile) => next && topCard(scene(), pile) === next) ?? foundation);
}

/** Plays the held cards, or says why they cannot go there. A wanted card that cannot reach its
 * foundation at once is fetched first. @param {Place} to */
export function putOn(to) {
  if (!held.value) return;
  const { place, cards } = held.value;
  const isHome = homesFor(heldCard()).some((it) => it === to || to === ANY_FOUNDATION);
  if (isHome && !lines().some((line) => leadsTo(line, to))) return void fetchHeld(ANY_FOUNDATION);
  held.set(null);
  play(place, to, cards.length).catch((failure) => {
    shake(cards[0]);
    reportFailure(failure);
  });
}

/** Plays the held cards to their foundations. Where a card has a choice of them, it stays in hand
 * and the player is asked. */
export function sendHome() {
  const homes = lines().flatMap(([{ to }]) => (to && FOUNDATIONS.includes(to) ? to : []));
  if (!held.value || homes.length < 2) return putOn(ANY_FOUNDATION);
  clearNote("remark");
  held.set({ ...held.value, homes });
}

/** @returns {import("../screen.js").Layer | null} */
export function foundationLayer() {
  const digits = held.value?.homes?.map((place) => place.slice(1));
  if (!digits) return null;
  return {
    note: { text: say("notes.which_foundation", { numbers: listOf(digits, "disjunction") }) },
  };
}

/** A card in hand that has nowhere to go brings up a button to fetch it.
 * @returns {import("../screen.js").Layer | null} */
export function fetchLayer() {
  const card = heldCard();
  if (!card || !canFetch(card) || lines().length) return null;
  const text = write("table.cannot_move_yet", { card: cardTag(card) });
  return { note: { text, actions: [button(say("table.fetch"), fetchHeld, { look: "primary" })] } };
}

/** One tap, click or key press on a place: it picks cards up, plays them, or puts them back.
 * @param {Place} place */
export function choose(place, count = 1) {
  if (table.value.dealing) placeDealtCard(place);
  else if (place === STOCK) {
    held.set(null);
    deal().catch(reportFailure);
  } else if (!held.value && FOUNDATIONS.includes(place)) callFor(place);
  else if (!held.value) pickUp(place, count);
  else if (held.value.place === place) putDown();
  else putOn(place);
}

/** If the held cards cannot go to the tapped pile, the player may have changed their mind, so that
 * pile's cards are picked up instead. A tap on another card of the held pile picks up from there.
 * @param {Place} place @param {number} count */
export function tap(place, count) {
  const before = held.value;
  if (before?.place === place && before.cards.length !== count) return pickUp(place, count);
  const isRefused = before && before.place !== place && isSettled() && !targets().includes(place);
  // Nobody taps a buried card that they could fetch in order to put other cards on its pile.
  if (isRefused && count > 1 && canFetch(scene()[place].at(-count))) return pickUp(place, count);
  choose(place, count);
  if (isRefused && PILES.includes(place) && lines(place, count).length) pickUp(place, count);
}

/** @param {string} code @param {Card | null} card */
function refuse(code, card) {
  shake(card);
  reportFailure(refusal(code));
}
