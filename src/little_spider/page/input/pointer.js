/** Mouse, pen and touch. A press is a tap until it has travelled a few pixels, and then a drag. */

import { scene, shownTable, table } from "../game/game.js";
import { PILES, STOCK } from "../game/scene.js";
import { settings } from "../game/session.js";
import { droppedOn, pointedAt } from "../layout/places.js";
import { carry, mark } from "../table/cards.js";
import { asked } from "../table/marks.js";
import { markLanding } from "../table/places.js";
import { layout, skipFrames } from "../table/view.js";
import { byId } from "../ui/dom.js";
import { choose, held, pickUp, putDown, putOn, sendHome, tap, targets } from "./hand.js";

/** @import { Card, Place } from "../game/types.js" */
/** @import { Point } from "../layout/geometry.js" */

/** @typedef {{id: number, start: Point, place: Place, count: number}} Press */

const WOBBLE = { mouse: 5, finger: 9 };
/** A drag shorter than this was a careless tap, and leaves the card in hand. */
const CARELESS_TAP = 20;
const DOUBLE_TAP_MILLISECONDS = 400;
/** How long the mouse must rest on a card before the table shows what that card fits on. */
const HOVER_MILLISECONDS = 450;
const RIGHT_BUTTON = 2;

const root = byId("table");

/** @type {Press | null} */
let press = null;
/** @type {Card[]} */
let carried = [];
/** Screen readers and the keyboard click a place without pressing it first. */
let isPointerClick = false;
/** `isFresh` says that the tap picked a card up, and did not come quickly after another tap. */
let lastTap = { place: "", count: 0, time: 0, isFresh: false };

/** @type {Card | null} */
let hovered = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let hovering;

export function listenToPointer() {
  // A key ends a series of taps, however soon the next one comes.
  window.addEventListener("keydown", () => Object.assign(lastTap, { place: "" }), true);
  root.addEventListener("pointerdown", begin);
  window.addEventListener("pointermove", travel);
  window.addEventListener("pointerup", end);
  window.addEventListener("pointercancel", (event) => event.pointerId === press?.id && cancel());
  window.addEventListener("blur", () => carried.length && cancel());
  root.addEventListener(
    "pointerleave",
    ({ pointerType }) => pointerType === "mouse" && hover(null),
  );
  root.addEventListener("contextmenu", (event) => {
    if (press || pointedAt(layout.value, pointOf(event))) event.preventDefault();
  });
  root.addEventListener("click", click, true);
  held.listen((now) => carried.length && now?.cards !== carried && letGo());
}

/** A screen reader clicks a place without pressing it. The click that ends a press does nothing more.
 * @param {MouseEvent} event */
function click(event) {
  const { target, detail } = event;
  const place = target instanceof Element && target.closest(".place")?.getAttribute("data-place");
  if (isPointerClick && detail) event.stopPropagation();
  else if (place) choose(place);
  isPointerClick = false;
}

/** @param {Event} event */
const isOnCards = ({ target }) => target instanceof Element && root.contains(target);

/** @param {MouseEvent} event @returns {Point} */
function pointOf({ clientX, clientY }) {
  const { x, y } = root.getBoundingClientRect();
  return { x: clientX - x, y: clientY - y };
}

/** @param {PointerEvent} event */
function begin(event) {
  if (![0, RIGHT_BUTTON].includes(event.button) || !event.isPrimary) return;
  isPointerClick = isOnCards(event);
  if (!isPointerClick) return;
  if (press) cancel();
  if (!held.value) asked.set(null);
  // A tap that hurries a deal by hand must not also make the choice that it uncovers.
  if (skipFrames() && table.value.dealing) return;
  const start = pointOf(event);
  const found = shownTable().status === "won" ? null : pointedAt(layout.value, start);
  // On a table that scrolls, a finger on the felt may be on its way to the held card's target.
  if (!found)
    return event.pointerType === "touch" && "scrolls" in root.dataset ? undefined : putDown();
  if (event.button === RIGHT_BUTTON) quickHome(found);
  else press = { id: event.pointerId, start, ...found };
}

/** @param {{place: Place, count: number}} cards */
function quickHome({ place, count }) {
  if (!PILES.includes(place) || table.value.dealing) return;
  held.set(null);
  pickUp(place, count);
  if (held.value) sendHome();
}

/** @param {PointerEvent} event */
function travel(event) {
  if (!press) {
    if (event.pointerType === "mouse") hover(isOnCards(event) ? pointOf(event) : null);
    return;
  }
  if (event.pointerId !== press.id) return;
  const offset = offsetOf(event, press.start);
  const wobble = event.pointerType === "mouse" ? WOBBLE.mouse : WOBBLE.finger;
  if (!carried.length && Math.hypot(offset.x, offset.y) > wobble) lift(press, offset);
  if (!carried.length || !press) return;
  for (const card of carried) carry(card, offset);
  markLanding(landing(press, offset));
}

/** @param {Press} from @param {Point} offset */
function lift({ place, count }, offset) {
  // A finger that slides a little on its way to a target still means that target.
  const mayBeTap =
    targets().includes(place) || count > 1 || !PILES.includes(place) || !scene()[place].length;
  if (place === STOCK || table.value.dealing) return;
  if (mayBeTap && Math.hypot(offset.x, offset.y) < CARELESS_TAP) return;
  pickUp(place, count);
  if (held.value?.place !== place || held.value.cards.length !== count) {
    press = null;
    return;
  }
  carried = held.value.cards;
  mark("bared", [scene()[place].at(-1 - count)]);
}

/** @param {PointerEvent} event */
function end(event) {
  if (event.pointerId !== press?.id) return;
  const [ended, wasCarried] = [press, carried.length > 0];
  letGo();
  if (!wasCarried) return tapOnce(ended, event.timeStamp);
  const offset = offsetOf(event, ended.start);
  if (Math.hypot(offset.x, offset.y) < CARELESS_TAP) return;
  const to = landing(ended, offset);
  if (to) putOn(to);
  else putDown();
}

/** A double tap sends a card to its foundation. A third quick tap does not start another double.
 * @param {Press} press @param {number} time */
function tapOnce({ place, count }, time) {
  const isQuick = lastTap.place === place && time - lastTap.time < DOUBLE_TAP_MILLISECONDS;
  const isDouble = isQuick && lastTap.isFresh && lastTap.count === count && held.value;
  const wasEmptyHanded = !held.value;
  if (isDouble) sendHome();
  else tap(place, count);
  const isFresh = !isQuick && held.value?.place === place;
  const [only, ...others] = targets();
  const isPlain = isFresh && wasEmptyHanded && PILES.includes(only) && !others.length;
  if (isPlain && settings.value.one_tap) putOn(only);
  lastTap = { place, count, time, isFresh: isFresh && Boolean(held.value) };
}

/** The browser cancels a press when it starts to scroll, which leaves a tapped card in hand. */
function cancel() {
  if (carried.length) putDown();
  letGo();
}

function letGo() {
  for (const card of carried) carry(card, null);
  carried = [];
  press = null;
  mark("bared", []);
  markLanding(null);
}

/** @param {PointerEvent} event @param {Point} start */
function offsetOf(event, start) {
  const { x, y } = pointOf(event);
  return { x: x - start.x, y: y - start.y };
}

/** Where dragged cards would land. A run lands on a legal place under the pointer if there is one,
 * and otherwise on one under its top card. @param {Press} from @param {Point} offset */
function landing({ place, count, start }, offset) {
  const { box } = layout.value.piles[PILES.indexOf(place)];
  const grip = { x: start.x - box.width / 2, y: start.y - box.height / 2 };
  const found = (count > 1 ? [grip, box] : [box]).map(({ x, y }) =>
    droppedOn(layout.value, { ...box, x: x + offset.x, y: y + offset.y }, place, targets()),
  );
  return found.find((to) => to && targets().includes(to)) ?? found[0];
}

/** A mouse that rests on a card asks about it. @param {Point | null} point */
function hover(point) {
  const found = point && pointedAt(layout.value, point);
  const card =
    (found && PILES.includes(found.place) && scene()[found.place].at(-found.count)) || null;
  if (card === hovered) return;
  hovered = card;
  clearTimeout(hovering);
  const ask = (/** @type {Card | null} */ about) => held.value || asked.set(about);
  ask(null);
  if (card) hovering = setTimeout(ask, HOVER_MILLISECONDS, card);
}
