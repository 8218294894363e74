/** Mouse, pen and touch. A press is a tap until it has travelled a few pixels, and then a drag. */

import { scene, table } from "../game/game.js";
import { FOUNDATIONS, PILES, STOCK, topCard } from "../game/scene.js";
import { droppedOn, pointedAt } from "../layout/places.js";
import { carry, singleOut } from "../table/cards.js";
import { markLanding } from "../table/places.js";
import { layout, skipReel } from "../table/view.js";
import { byId } from "../ui/dom.js";
import { choose, held, pickUp, putDown, putOn, refuse, tap, targets } from "./hand.js";

/** @import { Card, Place } from "../game/types.js" */
/** @import { Point } from "../layout/geometry.js" */

const WOBBLE = { mouse: 5, finger: 9 };
/** A drag shorter than this was a careless tap, and leaves the card in hand. */
const CARELESS_TAP = 20;

const root = byId("table");

/** @type {{id: number, start: Point, place: Place, isBuried: boolean} | null} */
let press = null;
/** @type {Card | null} */
let carried = null;
/** Screen readers and the keyboard click a place without pressing it first. */
let isPointerClick = false;

export function listenToPointer() {
  root.addEventListener("pointerdown", begin);
  window.addEventListener("pointermove", travel);
  window.addEventListener("pointerup", end);
  window.addEventListener("pointercancel", (event) => event.pointerId === press?.id && cancel());
  window.addEventListener("blur", () => carried && cancel());
  root.addEventListener("pointerleave", () => singleOut("sought", null));
  root.addEventListener("contextmenu", (event) => press && event.preventDefault());
  root.addEventListener("keydown", () => {
    isPointerClick = false;
  });
  root.addEventListener("click", ({ target }) => {
    const place = target instanceof Element && target.closest(".place")?.getAttribute("data-place");
    if (place && !isPointerClick) choose(place);
    isPointerClick = false;
  });
  held.listen((now) => carried && now?.card !== carried && letGo());
}

/** @param {PointerEvent} event @returns {Point} */
function pointOf({ clientX, clientY }) {
  const { x, y } = root.getBoundingClientRect();
  return { x: clientX - x, y: clientY - y };
}

/** @param {PointerEvent} event */
function begin(event) {
  if (event.button !== 0 || !event.isPrimary) return;
  isPointerClick = true;
  if (press) cancel();
  skipReel();
  const start = pointOf(event);
  const found = table.value.status === "won" ? null : pointedAt(layout.value, start);
  if (found) press = { id: event.pointerId, start, ...found };
  else putDown();
  showNextCard(found?.place);
}

/** @param {PointerEvent} event */
function travel(event) {
  if (!press) {
    const isOnTable = event.target instanceof Node && root.contains(event.target);
    if (isOnTable) showNextCard(pointedAt(layout.value, pointOf(event))?.place);
    return;
  }
  if (event.pointerId !== press.id) return;
  const offset = offsetOf(event, press.start);
  const wobble = event.pointerType === "mouse" ? WOBBLE.mouse : WOBBLE.finger;
  if (!carried && Math.hypot(offset.x, offset.y) > wobble) lift(press, offset);
  if (!carried || !press) return;
  carry(carried, offset);
  markLanding(landing(press.place, offset));
}

/** @param {{place: Place, isBuried: boolean}} from @param {Point} offset */
function lift({ place, isBuried }, offset) {
  const card = topCard(scene(), place);
  // A finger that slides a little on its way to a target still means that target.
  const mayBeTap = targets().includes(place) || isBuried || !card || !PILES.includes(place);
  if (place === STOCK || (mayBeTap && Math.hypot(offset.x, offset.y) < CARELESS_TAP)) return;
  if (isBuried) refuse("buried", card);
  else pickUp(place);
  if (isBuried || held.value?.place !== place) {
    press = null;
    return;
  }
  carried = card;
  singleOut("bared", scene()[place].at(-2) ?? null);
}

/** @param {PointerEvent} event */
function end(event) {
  if (event.pointerId !== press?.id) return;
  const { place, isBuried, start } = press;
  const wasCarried = Boolean(carried);
  letGo();
  if (!wasCarried) return tap(place, isBuried);
  const offset = offsetOf(event, start);
  if (Math.hypot(offset.x, offset.y) < CARELESS_TAP) return;
  const to = landing(place, offset);
  if (to) putOn(to);
  else putDown();
}

function cancel() {
  letGo();
  putDown();
}

function letGo() {
  if (carried) carry(carried, null);
  carried = null;
  press = null;
  singleOut("bared", null);
  markLanding(null);
}

/** @param {PointerEvent} event @param {Point} start */
function offsetOf(event, start) {
  const { x, y } = pointOf(event);
  return { x: x - start.x, y: y - start.y };
}

/** @param {Place} from @param {Point} offset */
function landing(from, offset) {
  const { box } = layout.value.piles[PILES.indexOf(from)];
  const card = { ...box, x: box.x + offset.x, y: box.y + offset.y };
  return droppedOn(layout.value, card, from, targets());
}

/** Pointing at a foundation lights up the card that it wants. @param {Place | undefined} place */
function showNextCard(place) {
  singleOut("sought", table.value.foundations[FOUNDATIONS.indexOf(place ?? "")]?.next ?? null);
}
