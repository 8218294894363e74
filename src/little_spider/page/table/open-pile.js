/** A pile opened at full size over its place, with a button for each card. */

import { scene, shownTable } from "../game/game.js";
import { PILES } from "../game/scene.js";
import { centre, clamp } from "../layout/geometry.js";
import { isSideways } from "../layout/layout.js";
import { say } from "../text/language.js";
import { cardDetail } from "../text/speech.js";
import { capitalised, placeName } from "../text/words.js";
import { byId, el, fill, setAttributes, setLengths } from "../ui/dom.js";
import { Signal } from "../ui/signal.js";
import { icon } from "../ui/sprites.js";
import { cardFace } from "./card-face.js";
import { cardElement } from "./cards.js";
import { asked } from "./marks.js";
import { focusPlace } from "./places.js";
import { layout } from "./view.js";

/** @import { Place } from "../game/types.js" */

/** How much broader than the pile its opened cards are, for the finger's sake. */
const BROADER = 36;

export const opened = new Signal(/** @type {Place | null} */ (null));

const sheet = el("div", { id: "open-pile", role: "group", hidden: true });
byId("table").append(sheet);

export const closePile = () => opened.value && opened.set(null);

/** @param {(place: Place, count: number) => void} choose is told how many cards from the top */
export function startOpenPile(choose) {
  let drawnFor = "";
  const looks = () => JSON.stringify([scene(), layout.value.setting]);
  layout.listen(() => looks() !== drawnFor && closePile());
  opened.listen((place) => {
    drawnFor = looks();
    const hadFocus = sheet.contains(document.activeElement);
    sheet.hidden = !place;
    if (place) return draw(place, choose);
    fill(sheet);
    asked.set(null);
    if (hadFocus) focusPlace(sheet.dataset.pile);
  });
}

/** @param {Place} place @param {(place: Place, count: number) => void} choose */
function draw(place, choose) {
  const { grid } = layout.value;
  const { box, side } = grid.piles[PILES.indexOf(place)];
  const cards = [...scene()[place]].reverse();
  const buttons = cards.map((card, depth) => {
    const face = setAttributes(cardFace(card), {
      class: cardElement(card).className,
      "data-side": depth > 0 && side,
      "data-edge": side,
      "aria-hidden": "true",
    });
    face.classList.remove("asked", "fitting");
    const button = el(
      "button",
      { type: "button", "aria-label": cardDetail(card, shownTable()) },
      face,
    );
    button.style.zIndex = String(cards.length - depth);
    button.onfocus = () => asked.set(button.matches(":focus-visible") ? card : null);
    button.onclick = () => {
      closePile();
      choose(place, depth + 1);
    };
    return button;
  });
  const name = capitalised(placeName(place));
  const close = el(
    "button",
    { type: "button", "aria-label": say("actions.close") },
    name,
    icon("cross"),
  );
  close.onclick = closePile;
  const list = el("div", {}, buttons);
  fill(sheet, close, list);
  setAttributes(sheet, {
    "aria-label": name,
    "data-pile": place,
    "data-side": side,
    "data-scrolls": null,
  });

  const axis = isSideways(side) ? "y" : "x";
  const extent = isSideways(side) ? "height" : "width";
  const breadth = box[extent] + (isSideways(side) ? 12 : BROADER);
  const start = clamp(centre(box)[axis] - breadth / 2, 0, grid.size[extent] - breadth);
  setLengths(sheet, { start, breadth, index: grid.style.largestIndex });
  const overflow = list.scrollHeight - list.clientHeight + list.scrollWidth - list.clientWidth;
  sheet.toggleAttribute("data-scrolls", overflow > 1);
  buttons[0]?.focus();
}

/** Moves the keyboard's focus along the opened pile. @param {number} right @param {number} down */
export function stepInPile(right, down) {
  const deeper = { left: -right, right, top: -down, bottom: down }[sheet.dataset.side ?? ""] ?? 0;
  const buttons = [...(sheet.lastElementChild?.querySelectorAll("button") ?? [])];
  const now = buttons.findIndex((button) => button.matches(":focus"));
  buttons[clamp(now + deeper, 0, buttons.length - 1)]?.focus();
}
