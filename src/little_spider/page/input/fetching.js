/** Asking the table to make the shuffle that a card needs. The host finds the way. */

import { remark, reportFailure } from "../bars/failures.js";
import { fetchCard } from "../game/actions.js";
import { isSettled, preview, scene, table } from "../game/game.js";
import { FOUNDATIONS, PILES } from "../game/scene.js";
import { settings } from "../game/session.js";
import { mark, shake } from "../table/cards.js";
import { frames } from "../table/view.js";
import { written } from "../text/words.js";

/** @import { Card, Place } from "../game/types.js" */

/** Whether the card can be asked for. There may still be no way. @param {Card | null | undefined} card */
export const canFetch = (card) =>
  Boolean(settings.value.fetch && isSettled() && !preview.value) &&
  table.value.fetchable.includes(card ?? "");

/** The foundation that the card can be fetched to, if it is wanted. @param {Card | undefined} card */
export const homesFor = (card) =>
  FOUNDATIONS.filter((_, n) => canFetch(card) && table.value.foundations[n].next === card);

/** The piles that a card at a break can be fetched to: the others that hold a card which it fits on.
 * @param {Card | undefined} card */
export function pilesFor(card = "") {
  const { breaks, landings } = table.value;
  if (!canFetch(card) || !breaks?.includes(card)) return [];
  const holds = (/** @type {Place} */ pile, /** @type {Card} */ it) => scene()[pile].includes(it);
  return PILES.filter(
    (pile) => !holds(pile, card) && landings[card]?.some((it) => holds(pile, it)),
  );
}

/** The card stays lit while the others are shuffled, so that the eye can keep hold of it.
 * @param {Card} card @param {Place | null} to where the card itself then goes, if anywhere */
export async function askFor(card, to = null) {
  mark("fetched", [card]);
  await fetchCard(card, to).catch((failure) => {
    shake(card);
    if (failure.error?.code !== "not_possible") return reportFailure(failure);
    remark(() => ({ text: written(...failure.error.sentences), icon: "closed", tone: "bad" }));
  });
  frames.until(() => !frames.value.length).then(() => mark("fetched", []));
}
