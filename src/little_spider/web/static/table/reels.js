/** Changes that are shown a card at a time: the deal, and the finish. */

import { after, FOUNDATIONS, sceneOf, withOnly } from "../game/scene.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Card, Table } from "../game/types.js" */

/** @typedef {{scene: Scene, milliseconds: number, shine?: Card}} Frame */

const GATHER = 280;
const DEAL_STEP = 26;
/** A base card is given time, so that the eye can follow it to its foundation. */
const BASE_STEP = 240;
const FINISH_STEP = 75;
const LANDING = 260;

/** @param {Table} table @returns {Frame[]} */
export function dealReel(table) {
  const order = table.dealt ?? [];
  const whole = sceneOf(table);
  const bases = FOUNDATIONS.flatMap((place) => whole[place]);
  // A typed board can start with most of its cards on the foundations.
  const isBase = (/** @type {Card} */ card) => bases.length <= 4 && bases.includes(card);
  const frames = order.map((card, n) => ({
    scene: withOnly(whole, order.slice(0, n + 1)),
    ...(isBase(card) ? { milliseconds: BASE_STEP, shine: card } : { milliseconds: DEAL_STEP }),
  }));
  return frames.length ? [{ scene: withOnly(whole, []), milliseconds: GATHER }, ...frames] : [];
}

/** @param {Table} before the table on which Finish was chosen @returns {Frame[]} */
export function finishReel(before) {
  let scene = sceneOf(before);
  const frames = (before.finish ?? []).map((move) => {
    scene = after(scene, move);
    return { scene, milliseconds: FINISH_STEP };
  });
  return [...frames, { scene, milliseconds: LANDING }];
}
