/** The keys. Enter and Space need nothing here: they click the place that has the focus. */

import { showNote } from "../bars/note.js";
import { commands } from "../commands.js";
import { isDialogOpen } from "../dialogs/dialog.js";
import { ANY_FOUNDATION } from "../game/actions.js";
import { table } from "../game/game.js";
import { FOUNDATIONS, PILES, STOCK } from "../game/scene.js";
import { centre } from "../layout/geometry.js";
import { boxesOf } from "../layout/places.js";
import { cursorPlace, focusPlace } from "../table/places.js";
import { layout, skipReel } from "../table/view.js";
import { say } from "../text/language.js";
import { announce, wholeTable } from "../text/speech.js";
import { listOf } from "../text/words.js";
import { byId } from "../ui/dom.js";
import { choose, held, pickUp, putDown, putOn, targets } from "./hand.js";

/** @type {Record<string, () => unknown>} */
const KEYS = {
  arrowleft: () => step(-1, 0),
  arrowright: () => step(1, 0),
  arrowup: () => step(0, -1),
  arrowdown: () => step(0, 1),
  ...Object.fromEntries(PILES.map((digit) => [digit, () => typeDigit(digit)])),
  f: sendHome,
  d: () => choose(STOCK),
  escape: () => (held.value ? putDown() : commands.dismiss()),
  z: commands.undo,
  u: commands.undo,
  "ctrl+z": commands.undo,
  "shift+z": commands.redo,
  "ctrl+shift+z": commands.redo,
  "ctrl+y": commands.redo,
  h: commands.hint,
  p: commands.playHint,
  s: commands.showMe,
  v: commands.coach,
  a: commands.finish,
  n: commands.newGame,
  m: commands.menu,
  r: () => announce(wholeTable(table.value)),
  "?": commands.help,
};
/** Holding one of these down repeats it. A held digit would pick a card up and drop it for ever. */
const REPEATING = /^arrow|[zuy]$/;

/** After `f` with a choice of foundations, a digit names one of them instead of a pile. */
let isNamingFoundation = false;

export function listenToKeyboard() {
  held.listen(() => {
    isNamingFoundation = false;
  });
  document.addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const isSliding = event.target instanceof HTMLInputElement && name.startsWith("arrow");
    if (isDialogOpen.value || isSliding || event.altKey) return;
    skipReel();
    if (!Object.hasOwn(KEYS, name)) return;
    event.preventDefault();
    if (!event.repeat || REPEATING.test(name)) KEYS[name]();
  });
}

/** Some keyboards need Shift for digits and for "?", so it counts only with Z.
 * @param {KeyboardEvent} event */
function nameOf({ key = "", ctrlKey, metaKey, shiftKey }) {
  const letter = key.toLowerCase();
  return `${ctrlKey || metaKey ? "ctrl+" : ""}${shiftKey && letter === "z" ? "shift+" : ""}${letter}`;
}

/** Moves the cursor to the nearest place in a direction. @param {number} right @param {number} down */
function step(right, down) {
  if (!byId("places").contains(document.activeElement)) return focusPlace();
  const centres = [...boxesOf(layout.value)].map(([place, box]) => ({ place, ...centre(box) }));
  const [from] = centres.filter(({ place }) => place === cursorPlace());
  const [nearest] = centres
    .filter(({ x, y }) =>
      right ? y === from.y && (x - from.x) * right > 0 : (y - from.y) * down > 0,
    )
    .sort(
      (a, b) => Math.hypot(a.x - from.x, a.y - from.y) - Math.hypot(b.x - from.x, b.y - from.y),
    );
  if (nearest) focusPlace(nearest.place);
}

/** @param {string} digit */
function typeDigit(digit) {
  const place = (isNamingFoundation && FOUNDATIONS[Number(digit) - 1]) || digit;
  focusPlace(place);
  choose(place);
}

/** Sends the held card to its foundation, or else the card under the cursor. */
function sendHome() {
  const isOnTable = byId("places").contains(document.activeElement);
  if (!held.value && isOnTable && PILES.includes(cursorPlace())) pickUp(cursorPlace());
  const homes = targets().filter((place) => FOUNDATIONS.includes(place));
  if (homes.length < 2 || isNamingFoundation) return putOn(ANY_FOUNDATION);
  isNamingFoundation = true;
  const numbers = listOf(
    homes.map((place) => place.slice(1)),
    "disjunction",
  );
  showNote("remark", () => ({ text: say("notes.which_foundation", { numbers }) }));
}
