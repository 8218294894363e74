/** Keeps the drawing in step with the game, the window and the settings. */

import { isSettled, latest, scene, table, waiting } from "../game/game.js";
import { PILES } from "../game/scene.js";
import { settings } from "../game/session.js";
import { layOut, refill } from "../layout/layout.js";
import { language } from "../text/language.js";
import { byId, placeAt, setAttributes, setLengths, wantsStillness } from "../ui/dom.js";
import { Signal } from "../ui/signal.js";
import { drawCards, singleOut } from "./cards.js";
import { drawFelt } from "./felt.js";
import { drawPlaces } from "./places.js";
import { dealReel, finishReel } from "./reels.js";

/** @import { Scene } from "../game/scene.js" */
/** @import { Grid } from "../layout/grid.js" */
/** @import { Frame } from "./reels.js" */

/** Cards narrower than this are printed with a large index and an emblem instead of pips. */
const SMALLEST_FULL_FACE = 88;
const SQUAT = 1.1;

const root = byId("table");
const NO_TABLE = { size: { width: 1, height: 1 }, hasStock: false, leftHanded: false };

/** The layout on show. */
export const layout = new Signal(
  layOut(
    NO_TABLE,
    PILES.map(() => 0),
  ),
);
/** The frames still to be shown of a deal or a finish. */
export const reel = new Signal(/** @type {Frame[]} */ ([]));

/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextFrame;

export function startView() {
  let drawnGame = "";
  let drawnScene = "";
  const drawTable = () => {
    const isNewGame = table.value.game.id !== drawnGame;
    drawnGame = table.value.game.id;
    drawnScene = JSON.stringify(scene());
    playReel(reelFor(isNewGame), isNewGame);
  };
  table.listen(drawTable);
  waiting.listen(() => {
    root.setAttribute("aria-busy", String(!isSettled()));
    if (JSON.stringify(scene()) === drawnScene) return;
    drawnScene = JSON.stringify(scene());
    playReel([]);
  });
  settings.listen(() => draw());
  language.listen(() => draw());
  new ResizeObserver(() => draw()).observe(root);

  // The first drawing appears in place. Only later ones glide.
  drawTable();
  root.getBoundingClientRect();
  setAttributes(root, { "aria-busy": "false", "data-ready": true });
}

/** A player who reaches for a card does not wait for the deal to end. */
export const skipReel = () => reel.value.length && playReel([]);

/** @param {boolean} isNewGame */
function reelFor(isNewGame) {
  if (wantsStillness() || document.hidden || !isSettled()) return [];
  if (latest.cause === "finish") return finishReel(latest.before);
  return isNewGame ? dealReel(table.value) : [];
}

/** @param {Frame[]} frames */
function playReel(frames, isNewGame = false) {
  clearTimeout(nextFrame);
  reel.value = frames;
  draw(isNewGame);
  reel.set(frames);
  if (frames.length) nextFrame = setTimeout(playReel, frames[0].milliseconds, frames.slice(1));
}

function draw(isNewGame = false) {
  const [frame] = reel.value;
  const shown = frame?.scene ?? scene();
  const setting = {
    size: { width: root.clientWidth, height: root.clientHeight },
    hasStock: Boolean(table.value.stock?.cards),
    leftHanded: settings.value.left_handed,
  };
  const isDealing = Boolean(frame) && Boolean(table.value.dealt);
  // A deal is laid out for the piles it will end with, so that the grid stands still meanwhile.
  const planned = layOut(
    setting,
    lengths(isDealing ? scene() : shown),
    isNewGame ? null : layout.value,
  );
  const now = refill(planned, lengths(shown));

  const { card, stock } = now.grid;
  const middle = (setting.size.width - card.width) / 2;
  const deck = stock ?? { ...card, x: middle, y: setting.size.height - card.height * 0.45 };
  placeAt(byId("deck"), deck);
  setAttributes(root, {
    "data-reel": Boolean(frame),
    "data-deck": Boolean(stock) || isDealing,
    "data-deals": table.value.stock?.deals,
  });
  describeCards(now.grid);
  drawFelt(table.value, shown, now, isDealing || setting.hasStock);
  drawCards(shown, now, deck);
  drawPlaces(table.value, shown, now);
  singleOut("shining", frame?.shine ?? null);
  layout.set(now);
}

/** @param {Scene} shown */
const lengths = (shown) => PILES.map((place) => shown[place].length);

/** Tells the style sheets how large the cards are, and so how to print them. @param {Grid} grid */
function describeCards({ card, label, rim, piles, foundations }) {
  const air = piles[4].box.y - foundations[0].y - card.height;
  setLengths(root, { "card-width": card.width, "card-height": card.height, label, rim, air });
  const small = card.height < card.width * SQUAT ? "squat" : "small";
  setAttributes(root, {
    "data-print": card.width < SMALLEST_FULL_FACE ? small : "full",
    "data-fan": piles[0].side,
  });
}
