/** What a screen reader is told. */

import { latest, table } from "../game/game.js";
import { FOUNDATIONS, PILES, STOCK, sceneOf, topCard } from "../game/scene.js";
import { landingsOf, markedCards } from "../table/marks.js";
import { byId, el } from "../ui/dom.js";
import { say } from "./language.js";
import { capitalised, cardName, listOf, placeName, spoken } from "./words.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Card, MoveView, Place, TableView } from "../game/types.js" */

const KEPT = 4;

/** @param {(string | false | null | undefined | 0)[]} sentences */
const joined = (sentences) =>
  sentences.flatMap((text) => (text ? capitalised(text) : [])).join(" ");

/** Each announcement is a new element, so that one made twice is heard twice.
 * @param {(string | false | null | undefined)[]} sentences */
export function announce(...sentences) {
  const text = joined(sentences);
  if (!text) return;
  const log = byId("speech");
  log.append(el("p", {}, text));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}

export function announceChanges() {
  announce(...choicesOf(table.value));
  table.listen((now) => latest.cause !== "load" && announce(whatHappened(now), ...choicesOf(now)));
}

/** @param {TableView} now */
function whatHappened(now) {
  const { cause, before } = latest;
  if (cause === "new") return `${spoken(now.game.title)}. ${wholeTable(now)}`;
  if (cause === "try") return "";
  if (cause === "keep") return say("speech.kept");
  if (cause === "back") return `${say("speech.back")} ${wholeTable(now)}`;
  if (cause === "undo" && now.dealing) return say("speech.choice_undone");
  const count = now.move_count - before.move_count;
  const [first, last] = [before.last_step[0], now.last_step.at(-1)];
  if (cause === "undo" && count === -before.last_step.length && first?.card) {
    return movesUndone(before.last_step);
  }
  if (!["move", "fetch", "redo"].includes(cause) || count !== now.last_step.length || !last?.card) {
    return wholeTable(now);
  }
  return `${now.last_step.map(movePlayed).join(" ")} ${placeLabel(last.from, sceneOf(now), now)}.`;
}

/** The cards that are back on each pile, from the top down. @param {MoveView[]} moves */
const movesUndone = (moves) =>
  [...new Set(moves.map(({ from }) => from))]
    .map((place) => {
      const cards = moves.flatMap(({ from, card }) => (from === place && card) || []);
      return say("speech.undone", { card: listOf(cards.map(cardName)), place: placeName(place) });
    })
    .join(" ");

/** What a deal by hand asks, and the key for each answer. @param {TableView} now */
function choicesOf({ dealing }) {
  if (!dealing) return [];
  const answers = dealing.choices.map(({ choice, label, detail }) =>
    say("speech.key_for", {
      key: FOUNDATIONS.includes(choice) ? choice.slice(1) : choice[0].toUpperCase(),
      choice: detail ? `${spoken(label)}. ${spoken(detail)}` : spoken(label),
    }),
  );
  return [spoken(dealing.question), ...answers];
}

/** @param {MoveView} move */
const movePlayed = ({ card, to }) =>
  capitalised(say("speech.played", { card: cardName(card ?? ""), place: placeName(to ?? "") }));

/** Every top card and foundation. @param {TableView} now */
export function wholeTable(now) {
  const places = [...PILES, ...FOUNDATIONS, ...(now.stock ? [STOCK] : [])];
  return places.map((place) => `${placeLabel(place, sceneOf(now), now)}.`).join(" ");
}

/** "Pile 1: six of clubs" @param {Place} place @param {Scene} scene @param {TableView} now */
export function placeLabel(place, scene, now) {
  const name = capitalised(placeName(place));
  if (place === STOCK)
    return `${name}: ${say("table.deals_left", { count: now.stock?.deals ?? 0 })}`;
  const top = topCard(scene, place);
  const parts = [top ? cardName(top) : say("speech.empty")];
  const foundation = now.foundations[FOUNDATIONS.indexOf(place)];
  if (foundation?.direction) parts.push(say(`speech.${foundation.direction}`));
  if (foundation?.takes.length) {
    parts.push(say("speech.next", { card: listOf(foundation.takes.map(cardName), "disjunction") }));
  }
  return `${name}: ${parts.join(", ")}`;
}

/** A pile's buried cards, and the foundation that a lower pile is tied to.
 * @param {Place} place @param {Scene} scene @param {TableView} now */
export function placeDetail(place, scene, now) {
  if (!PILES.includes(place)) return "";
  const buried = scene[place].slice(0, -1).reverse().map(cardName);
  const above = now.ties[place];
  const marked = markedCards(now);
  /** @param {keyof typeof marked} mark */
  const those = (mark) => {
    const cards = scene[place].filter((card) => marked[mark].includes(card)).reverse();
    const values = { count: cards.length, cards: listOf(cards.map(cardName)) };
    return cards.length && say(`speech.marks.${mark}`, values);
  };
  return joined([
    above && say("speech.tied", { place: placeName(above) }),
    buried.length && say("speech.buried", { count: buried.length, cards: listOf(buried) }),
    those("due"),
    those("break"),
    those("closing"),
  ]);
}

/** A card of an opened pile, with all that is marked on it. @param {Card} card @param {TableView} now */
export const cardDetail = (card, now) =>
  joined([
    `${cardName(card)}.`,
    ...Object.entries(markedCards(now)).map(
      ([mark, cards]) => cards.includes(card) && say(`speech.card_marks.${mark}`),
    ),
    whereItFits(card, now),
  ]);

/** Where the cards lie that this one could be built on. @param {Card} card @param {TableView} now */
export function whereItFits(card, now) {
  const places = now.piles.flatMap((pile, n) =>
    pile
      .filter((other) => landingsOf(card).includes(other))
      .map((other) =>
        say(other === pile.at(-1) ? "speech.on_top" : "speech.under", {
          card: cardName(other),
          place: placeName(PILES[n]),
          count: pile.length - 1 - pile.indexOf(other),
        }),
      ),
  );
  return (
    places.length > 0 && say("speech.fits", { card: cardName(card), places: places.join("; ") })
  );
}
