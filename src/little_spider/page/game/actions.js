/** What a player can do to the game. Each resolves to whether it was done. */

import { ANY_FOUNDATION, movesOf } from "./changes.js";
import { saveTime, seconds, today } from "./clock.js";
import { isSettled, scene, table, waiting } from "./game.js";
import { change } from "./queue.js";
import { FOUNDATIONS, STOCK } from "./scene.js";

/** @import { Cause, Change, Gesture } from "./changes.js" */
/** @import { Card, Offer, Place } from "./types.js" */

/** Moves a pile's top cards, or deals if `from` is the stock. Rejects with the reason if it may not.
 * @param {Place} from @param {Place | null} to */
export async function play(from, to, count = 1) {
  const gesture = { from, to, cards: (scene()[from] ?? []).slice(-count).reverse() };
  const steps = isSettled() ? movesOf(table.value, gesture) : likelySteps(gesture);
  return act("move", { gesture, steps: from === STOCK ? undefined : steps });
}

/** The steps to draw while an earlier change is unanswered, and the legal moves are not known.
 * @param {Gesture} gesture */
function likelySteps({ from, to, cards }) {
  const isHome = to === ANY_FOUNDATION || (cards.length > 1 && FOUNDATIONS.includes(to ?? ""));
  const steps = cards.map((card) => ({ from, card, to: isHome ? table.value.homes[card[1]] : to }));
  return steps.every((step) => step.to) ? steps : undefined;
}

/** Has the host shuffle until a card can make its one-way move, and make that move too if `to` is
 * given. Rejects with what is in the way. @param {Card} card @param {Place | null} to */
export const fetchCard = (card, to = null) => act("fetch", {}, { card, to });

export const deal = () => play(STOCK, null);
export const undo = () => act("undo");
export const redo = () => act("redo");
export const restart = () => act("restart");
export const finish = () =>
  act("finish", { steps: (isSettled() && table.value.finish) || undefined });
export const startLookingAhead = () => act("try", { steps: [] });
export const goBackToMark = () => act("back");
export const keepTriedMoves = () => act("keep", { steps: [] });
export const rescue = () => act("rescue", { path: "coach/rescue" }, { reveal: true });
/** @param {string} choice */
export const chooseInDeal = (choice) => act("choose", {}, { choice });

/** @param {"random" | "deal" | "daily" | "text" | "next" | "lesson" | "puzzle"} kind @param {object} body */
export const newGame = (kind, body = {}) => replaceGame(`new/${kind}`, { date: today(), ...body });
/** @param {string} game */
export const reopen = (game) => replaceGame("table/reopen", { game });
/** @param {{game: string} | {all: true}} which */
export const deleteGames = (which) => replaceGame("games/delete", which);

/** An offer starts another game, or moves this one back or on. @param {Offer} offer */
export function takeOffer({ operation, data }) {
  const cause = /** @type {const} */ (["seek", "restart", "move"]).find(
    (it) => operation === `table/${it}`,
  );
  return cause ? act(cause, {}, data) : replaceGame(operation, data);
}

/** Puts another game on the table. A second press is ignored while the first is unanswered.
 * @param {string} path @param {Record<string, unknown>} body */
async function replaceGame(path, body) {
  if (waiting.value.some(({ cause }) => cause === "new")) return false;
  saveTime();
  return change({ cause: "new", path, body });
}

/** @param {Cause} cause @param {Partial<Change>} details */
const act = (cause, details = {}, body = {}) =>
  change({ cause, path: `table/${cause}`, body: { ...body, seconds: seconds.value }, ...details });
