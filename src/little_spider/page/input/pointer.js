/** Mouse, pen and touch. A press is a tap until it has travelled a few pixels, and then a drag. */

import { scene, shownTable, table } from "../game/game.js";
import { FOUNDATIONS, PILES, STOCK } from "../game/scene.js";
import { settings } from "../game/session.js";
import { droppedOn, pointedAt } from "../layout/places.js";
import { carry, mark } from "../table/cards.js";
import { asked } from "../table/marks.js";
import { markLanding } from "../table/places.js";
import { layout, skipFrames } from "../table/view.js";
import { byId } from "../ui/dom.js";
import { pilesFor } from "./fetching.js";
import {
  choose,
  fetchHeld,
  held,
  heldCard,
  lines,
  movingCards,
  pickUp,
  putDown,
  putOn,
  sendHome,
  tap,
  targets,
} from "./hand.js";

/** @import { Card, Place } from "../game/types.js" */
/** @import { Point } from "../layout/geometry.js" */
/** @import { Layout } from "../layout/layout.js" */

/** `reach` is the furthest that the pointer has been from its start.
 * @typedef {{id: number, start: Point, place: Place, count: number, reach: number}} Press */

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
/** Where the pressed pointer is, in the window. */
let pointer = { clientX: 0, clientY: 0 };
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
  // Chrome would take a quick drag for a fling, and swallow the next tap as the one that stops it.
  root.addEventListener("touchmove", (move) => carried.length && move.preventDefault(), {
    passive: false,
  });
  window.addEventListener("pointerup", end);
  window.addEventListener("pointercancel", (event) => event.pointerId === press?.id && cancel());
  window.addEventListener("blur", () => carried.length && cancel());
  root.addEventListener("pointermove", hover);
  root.addEventListener("pointerleave", hover);
  root.addEventListener("contextmenu", (event) => {
    if (press || pointedAt(layout.value, pointOf(event))) event.preventDefault();
  });
  root.addEventListener("click", click);
  window.addEventListener("pointerup", clickBesideThumb);
  held.listen(() => carried.length && heldCard() !== carried.at(-1) && letGo());
  let before = layout.value;
  layout.listen((now) => {
    if (press) followLayout(press, before, now);
    before = now;
  });
}

/** Browsers make no click of a tap while another finger is down, such as a thumb on the screen's edge.
 * @param {PointerEvent} event */
function clickBesideThumb({ isPrimary, target, clientX, clientY }) {
  const button = !isPrimary && target instanceof Element && target.closest("button:not(.place)");
  if (!(button instanceof HTMLElement)) return;
  if (button.contains(document.elementFromPoint(clientX, clientY))) button.click();
}

/** If the cards shift in mid-drag, the dragged ones stay under the finger. If the window has changed
 * its shape, as when a phone is turned, they are put down.
 * @param {Press} from @param {Layout} before @param {Layout} now */
function followLayout(from, before, now) {
  if (before.setting.size.width !== now.setting.size.width) return cancel();
  const [was, is] = [before, now].map(
    (it) => it.piles[PILES.indexOf(from.place)]?.spots.at(-from.count)?.box,
  );
  if (!was || !is || !carried.length) return;
  from.start = { x: from.start.x + is.x - was.x, y: from.start.y + is.y - was.y };
  for (const card of carried) carry(card, offsetOf(pointer, from.start));
}

/** A screen reader clicks a place without pressing it. The click that ends a press does nothing more.
 * @param {MouseEvent} event */
function click(event) {
  const { target, detail } = event;
  const place = target instanceof Element && target.closest(".place")?.getAttribute("data-place");
  if (place && !(isPointerClick && detail)) choose(place);
  isPointerClick = false;
}

/** @param {typeof pointer} event @returns {Point} */
function pointOf({ clientX, clientY }) {
  const { x, y } = root.getBoundingClientRect();
  return { x: clientX - x, y: clientY - y };
}

/** @param {PointerEvent} event */
function begin(event) {
  // A thumb may rest on the screen, so any finger may play. But none interrupts a drag.
  if (![0, RIGHT_BUTTON].includes(event.button) || (carried.length && !event.isPrimary)) return;
  isPointerClick = true;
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
  else press = { id: event.pointerId, start, reach: 0, ...found };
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
  if (event.pointerId !== press?.id) return;
  const offset = offsetOf(event, press.start);
  pointer = event;
  press.reach = Math.max(press.reach, Math.hypot(offset.x, offset.y));
  const wobble = event.pointerType === "mouse" ? WOBBLE.mouse : WOBBLE.finger;
  if (!carried.length && press.reach > wobble) lift(press);
  if (!carried.length || !press) return;
  for (const card of carried) carry(card, offsetOf(event, press.start));
  markLanding(landing(press, offsetOf(event, press.start)));
}

/** @param {Press} from */
function lift({ place, count, reach }) {
  // A finger that slides a little on its way to a target still means that target.
  const mayBeTap =
    targets().includes(place) || count > 1 || !PILES.includes(place) || !scene()[place].length;
  if (place === STOCK || table.value.dealing) return;
  if (mayBeTap && reach < CARELESS_TAP) return;
  pickUp(place, count);
  if (held.value?.place !== place || held.value.cards.length !== count) {
    press = null;
    return;
  }
  carried = movingCards();
  mark("bared", [scene()[place].at(carried.length < count ? -count : -1 - count)]);
}

/** @param {PointerEvent} event */
function end(event) {
  if (event.pointerId !== press?.id) return;
  const [ended, wasCarried] = [press, carried.length > 0];
  const to = wasCarried ? landing(ended, offsetOf(event, ended.start)) : null;
  letGo();
  if (!wasCarried) return tapOnce(ended, event.timeStamp);
  if (ended.reach < CARELESS_TAP) return;
  if (!to) putDown();
  // Only a drag fetches a card to a pile. A tap on such a pile is more likely a change of mind.
  else if (!targets().includes(to) && pilesFor(heldCard()).includes(to)) fetchHeld(to);
  else putOn(to);
}

/** A double tap sends a card to its foundation. A third quick tap does not start another double.
 * @param {Press} press @param {number} time */
function tapOnce({ place, count }, time) {
  const isQuick = lastTap.place === place && time - lastTap.time < DOUBLE_TAP_MILLISECONDS;
  const isDouble = isQuick && lastTap.isFresh && lastTap.count === count && held.value;
  const wasEmptyHanded = !held.value;
  if (isDouble) sendHome();
  // After a quick move to a foundation, one tap too many must not ask for its next card.
  else if (!(isQuick && wasEmptyHanded && FOUNDATIONS.includes(place))) tap(place, count);
  const isFresh = !isQuick && held.value?.place === place;
  const [only, ...others] = lines().map(([{ to }]) => to ?? "");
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

/** @param {typeof pointer} event @param {Point} start */
function offsetOf(event, start) {
  const { x, y } = pointOf(event);
  return { x: x - start.x, y: y - start.y };
}

/** Where dragged cards would land. A run lands on a legal place under the pointer if there is one,
 * and otherwise on one under its top card. @param {Press} from @param {Point} offset */
function landing({ place, count, start }, offset) {
  const { box } = layout.value.piles[PILES.indexOf(place)];
  const grip = { x: start.x - box.width / 2, y: start.y - box.height / 2 };
  const aims = count === 1 ? [box] : carried.length === count ? [grip, box] : [grip];
  const found = aims.map(({ x, y }) =>
    droppedOn(layout.value, { ...box, x: x + offset.x, y: y + offset.y }, place, targets()),
  );
  return found.find((to) => to && targets().includes(to)) ?? found[0];
}

/** A mouse that rests on a card asks about it. @param {PointerEvent} event */
function hover(event) {
  if (press || event.pointerType !== "mouse") return;
  const found = event.type === "pointermove" && pointedAt(layout.value, pointOf(event));
  const card =
    (found && PILES.includes(found.place) && scene()[found.place].at(-found.count)) || null;
  if (card === hovered) return;
  hovered = card;
  clearTimeout(hovering);
  const ask = (/** @type {Card | null} */ about) => held.value || asked.set(about);
  ask(null);
  if (card) hovering = setTimeout(ask, HOVER_MILLISECONDS, card);
}
