/** What a good player sees in the piles, marked on the cards. Each mark has its own setting. */

import { shownTable } from "../game/game.js";
import { PILES, sceneOf } from "../game/scene.js";
import { settings } from "../game/session.js";
import { Signal } from "../ui/signal.js";
import { mark } from "./cards.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Card, MoveView, TableView } from "../game/types.js" */

/** The card that the player holds, points at or has touched. */
export const asked = new Signal(/** @type {Card | null} */ (null));

asked.listen(markLandings);

/** The marks that do not depend on the card in hand: the cards for each class in cards.css.
 * @param {TableView} table */
export function markedCards({ breaks, foundations, closing_cards }) {
  const { mark_breaks, mark_wanted, mark_closing } = settings.value;
  return {
    break: (mark_breaks && breaks) || [],
    due: mark_wanted ? foundations.flatMap(({ takes }) => takes) : [],
    closing: mark_closing ? closing_cards : [],
  };
}

/** The cards in the piles that this one could be built on. @param {Card | null} card */
export const landingsOf = (card) =>
  (settings.value.mark_landings && shownTable().landings[card ?? ""]) || [];

/** Whether these moves, a single one or the start of a run, are marked as leaving no way back.
 * @param {MoveView[]} line */
export function isOneWay(line) {
  if (!settings.value.mark_one_way) return false;
  const { one_way, runs, one_way_runs } = shownTable();
  const run = runs.findIndex(([first]) => first.move === line[0].move);
  return one_way.includes(line[0].move) || line.length >= (one_way_runs[run] ?? Infinity);
}

/** While moves are awaited or animated, the cards on screen differ from the table that the marks
 * come from. So a card counts as a break or a closing card only if it lies at the same place in both.
 * @param {TableView} table @param {Scene} shown */
function marksOnShow(table, shown) {
  const known = sceneOf(table);
  const inPlace = PILES.flatMap((pile) => shown[pile].filter((card, n) => known[pile][n] === card));
  const inPiles = PILES.flatMap((pile) => shown[pile]);
  const marked = markedCards(table);
  return {
    break: marked.break.filter((card) => inPlace.includes(card)),
    due: marked.due.filter((card) => inPiles.includes(card)),
    closing: marked.closing.filter((card) => inPlace.includes(card)),
  };
}

/** For each card of each pile, whether a player looks for it: it is wanted, or it ends a run.
 * @param {TableView} table @param {Scene} shown */
export function keyCards(table, shown) {
  const marked = marksOnShow(table, shown);
  return PILES.map((pile) =>
    shown[pile].map((card, n, cards) => {
      const endsRun = !n || marked.break.includes(card) || marked.break.includes(cards[n + 1]);
      return endsRun || marked.due.includes(card);
    }),
  );
}

/** @param {TableView} table @param {Scene} shown */
export function drawMarks(table, shown) {
  for (const [name, cards] of Object.entries(marksOnShow(table, shown))) mark(name, cards);
  markLandings();
}

function markLandings() {
  mark("asked", settings.value.mark_landings ? [asked.value] : []);
  mark("fitting", landingsOf(asked.value));
}
