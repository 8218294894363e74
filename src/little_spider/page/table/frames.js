/** Changes that are shown a card at a time: the deal, a run, a fetch and the finish. */

import { after, FOUNDATIONS, sceneOf, withOnly } from "../game/scene.js";
import { clamp } from "../layout/geometry.js";

/** @import { Scene, Step } from "../game/scene.js" */
/** @import { Card, TableView } from "../game/types.js" */

/** @typedef {{scene: Scene, milliseconds: number, isDeal?: boolean, shine?: Card}} Frame */

const GATHER = 280;
const DEAL_STEP = 26;
/** In a deal by hand the player watches for the next base card. */
const HAND_STEP = 60;
/** A base card is given time, so that the eye can follow it to its foundation. */
const BASE_STEP = 240;
const MOVE_STEP = 75;
const LANDING = 260;
/** A fetch pauses for between `least` and `most` at each turn, and for about `total` in all. */
const TURN = { least: 170, most: 420, total: 2400 };

/** @param {TableView} table @param {Scene | null} before what is dealt already, if the deal goes on
 * @returns {Frame[]} */
export function dealFrames(table, before) {
  const order = table.dealt ?? [];
  const whole = sceneOf(table);
  const bases = FOUNDATIONS.flatMap((place) => whole[place]);
  // A typed board can start with most of its cards on the foundations.
  const isBase = (/** @type {Card} */ card) => bases.length <= 4 && bases.includes(card);
  const step = before || table.dealing ? HAND_STEP : DEAL_STEP;
  const frames = order.map((card, n) => ({
    scene: withOnly(whole, order.slice(0, n + 1)),
    isDeal: true,
    ...(isBase(card) ? { milliseconds: BASE_STEP, shine: card } : { milliseconds: step }),
  }));
  if (before)
    return frames.slice(Object.values(before).flat().length, table.dealing ? -1 : undefined);
  const gathering = { scene: withOnly(whole, []), milliseconds: GATHER, isDeal: true };
  return frames.length ? [gathering, ...frames] : [];
}

/** @param {Scene} before @param {Step[]} steps @returns {Frame[]} */
export function stepFrames(before, steps) {
  let scene = before;
  return steps.map((step, n) => {
    scene = after(scene, step);
    return { scene, milliseconds: n < steps.length - 1 ? MOVE_STEP : LANDING };
  });
}

/** Cards that go the same way follow each other as quickly as a run's. Wherever the way changes there
 * is a pause, so that the player sees a few pours, and not a swarm of cards.
 * @param {Scene} before @param {Step[]} steps @returns {Frame[]} */
export function fetchFrames(before, steps) {
  const turns = steps.map(
    ({ from, to }, n) => from !== steps[n + 1]?.from || to !== steps[n + 1].to,
  );
  const pause = clamp(TURN.total / turns.filter(Boolean).length, TURN.least, TURN.most);
  return stepFrames(before, steps).map(({ scene }, n) => ({
    scene,
    milliseconds: turns[n] ? pause : MOVE_STEP,
  }));
}
