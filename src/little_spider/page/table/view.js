/** Keeps the drawing in step with the game, the window and the settings. */

import { isSettled, latest, preview, scene, shownTable, table, waiting } from "../game/game.js";
import { sceneOf } from "../game/scene.js";
import { settings } from "../game/session.js";
import { layOut } from "../layout/layout.js";
import { language } from "../text/language.js";
import { byId, placeAt, setAttributes, wantsStillness } from "../ui/dom.js";
import { Signal } from "../ui/signal.js";
import { drawCards, mark } from "./cards.js";
import { drawFelt } from "./felt.js";
import { dealFrames, fetchFrames, stepFrames } from "./frames.js";
import { drawMarks, keyCards } from "./marks.js";
import { drawPlaces } from "./places.js";
import { followRoom, measureRoom, takeRoom } from "./room.js";
import { soundOfCards } from "./sound.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Layout } from "../layout/layout.js" */
/** @import { Frame } from "./frames.js" */

/** Cards narrower than this have no room for words above or on them. */
const SMALLEST_WORDY = 72;

const root = byId("table");

/** The layout on show. It is empty until `startView` has drawn the table. */
export const layout = new Signal(/** @type {Layout} */ ({}));
/** The frames that are still to be shown. */
export const frames = new Signal(/** @type {Frame[]} */ ([]));

/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextFrame;
/** The game that is being drawn, and how its cards will lie once every frame has been shown. */
let drawn = { game: "", scene: /** @type {Scene} */ ({}) };

/** How the cards lay when they were last drawn. @type {Scene | null} */
let onShow = null;

export function startView() {
  table.listen(() => update(true));
  waiting.listen(() => {
    root.setAttribute("aria-busy", String(!isSettled()));
    update(false);
  });
  preview.listen(() => update(true));
  settings.listen(() => draw());
  language.listen(() => draw());
  followRoom(() => draw());

  // The first drawing appears in place. Only later ones glide.
  update(true);
  root.getBoundingClientRect();
  setAttributes(root, { "aria-busy": String(!isSettled()), "data-ready": true });
}

/** Ends the animation at once, so that a player who reaches for a card need not wait.
 * Returns whether there was one to end. */
export function skipFrames() {
  const wereFlying = frames.value.length > 0;
  if (wereFlying) playFrames([]);
  return wereFlying;
}

/** @param {boolean} isNews whether to draw even if no card has moved, as a mark may have changed */
function update(isNews) {
  const before = drawn;
  drawn = { game: table.value.game.id, scene: scene() };
  const isNewGame = drawn.game !== before.game;
  if (!isNewGame && isSame(drawn.scene, before.scene)) return isNews && draw();
  const isStill = wantsStillness() || document.hidden || preview.value;
  playFrames(isStill ? [] : framesFrom(isNewGame ? null : before.scene), isNewGame);
}

/** @param {Scene | null} before */
function framesFrom(before) {
  const { cause } = latest;
  if (!before) {
    // Someone who comes back to a game has seen it dealt.
    const isReturn = cause === "load" && table.value.revision > 1;
    return isSettled() && !isReturn ? dealFrames(table.value, null) : [];
  }
  if (isSettled() && cause === "choose") return dealFrames(table.value, sceneOf(latest.before));
  const steps = (isSettled() ? table.value.last_step : waiting.value.at(-1)?.steps) ?? [];
  const pace = isSettled() && cause === "fetch" ? fetchFrames : stepFrames;
  const found = steps.length > 1 ? pace(before, steps) : [];
  return isSame(found.at(-1)?.scene, drawn.scene) ? found : [];
}

/** @param {Scene | undefined} one @param {Scene} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Frame[]} left */
function playFrames(left, isNewGame = false) {
  clearTimeout(nextFrame);
  frames.value = left;
  draw(isNewGame);
  frames.set(left);
  if (left.length) nextFrame = setTimeout(playFrames, left[0].milliseconds, left.slice(1));
}

function draw(isNewGame = false) {
  const [frame] = frames.value;
  const [view, shown] = [shownTable(), frame?.scene ?? scene()];
  const setting = {
    ...measureRoom(),
    hasStock: Boolean(view.stock?.cards),
    leftHanded: Boolean(settings.value.left_handed),
  };
  const now = layOut(setting, keyCards(view, shown), isNewGame ? null : layout.value);
  placeAt(byId("deck"), now.deck);
  setAttributes(root, {
    "data-frames": Boolean(frame),
    "data-deck": Boolean(now.stock ?? frame?.isDeal),
  });
  const isNarrow = now.grid.card.width < SMALLEST_WORDY;
  takeRoom(now);
  drawFelt(view, shown, now, Boolean(frame?.isDeal ?? view.dealing) || setting.hasStock, isNarrow);
  drawCards(shown, now);
  if (onShow && !isNewGame) soundOfCards(onShow, shown);
  onShow = shown;
  drawPlaces(view, shown, now, isNarrow);
  mark("shining", [frame?.shine]);
  drawMarks(view, shown);
  layout.set(now);
}
