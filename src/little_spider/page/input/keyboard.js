/** The keys. Each waits until the host has answered the one before it, so quick typing is safe. */

import { remark } from "../bars/failures.js";
import { commands } from "../commands.js";
import { isDialogOpen } from "../dialogs/dialog.js";
import { chooseInDeal } from "../game/actions.js";
import { host, online } from "../game/api.js";
import { isSettled, scene, shownTable, table, waiting } from "../game/game.js";
import { isSlow } from "../game/queue.js";
import { FOUNDATIONS, PILES, STOCK } from "../game/scene.js";
import { centre } from "../layout/geometry.js";
import { boxesOf, extentsOf } from "../layout/places.js";
import { asked } from "../table/marks.js";
import { cursorPlace, focusPlace } from "../table/places.js";
import { layout, skipFrames } from "../table/view.js";
import { say } from "../text/language.js";
import { announce, cardDetail, wholeTable } from "../text/speech.js";
import { listOf } from "../text/words.js";
import { byId } from "../ui/dom.js";
import { askFor, canFetch } from "./fetching.js";
import { canHold, choose, held, heldCard, lines, pickUp, putDown, sendHome } from "./hand.js";

/** @import { DealingView } from "../game/types.js" */

/** @type {Record<string, () => unknown>} */
const KEYS = {
  arrowleft: () => step(-1, 0),
  arrowright: () => step(1, 0),
  arrowup: () => step(0, -1),
  arrowdown: () => step(0, 1),
  enter: () => choose(cursorPlace()),
  " ": () => choose(cursorPlace()),
  ...Object.fromEntries(PILES.map((digit) => [digit, () => typeDigit(digit)])),
  f: typeHome,
  g: typeFetch,
  "+": () => hold(1),
  "-": () => hold(-1),
  "*": () => held.value && pickUp(held.value.place, longestRun(1)),
  o: lookDeeper,
  d: () => choose(STOCK),
  t: () => answer("take"),
  l: () => (table.value.dealing ? answer("leave") : commands.lookAhead()),
  k: commands.keep,
  b: commands.rescue,
  escape: putBack,
  z: commands.undo,
  u: commands.undo,
  "ctrl+z": commands.undo,
  "shift+z": commands.redo,
  "ctrl+shift+z": commands.redo,
  "ctrl+y": commands.redo,
  h: commands.hint,
  p: commands.playHint,
  s: commands.showMe,
  e: commands.analyse,
  v: commands.verdict,
  a: commands.finish,
  n: commands.newGame,
  m: commands.menu,
  r: () => announce(wholeTable(shownTable())),
  "?": commands.help,
};
/** Holding one of these down repeats it. A held digit would pick a card up and drop it for ever. */
const REPEATING = /^arrow|[zuy]$/;
/** These keys do not depend on how the cards lie, so they need not wait for the host. */
const AT_ONCE = /^(escape|[nmv?u]|(.+\+)?[zy])$/;

/** @type {string[]} */
const typed = [];
let isObeying = false;

export function listenToKeyboard() {
  for (const signal of [waiting, isSlow, online]) signal.listen(() => queueMicrotask(obey));
  document.addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const isOtherButton = ["enter", " "].includes(name) && !isOnTable();
    if (isDialogOpen.value || isOtherButton || event.altKey) return;
    skipFrames();
    if (!Object.hasOwn(KEYS, name)) return;
    event.preventDefault();
    if (event.repeat && (typed.length || !REPEATING.test(name))) return;
    typed.push(name);
    obey();
  });
}

/** A letter of another alphabet stands for the Latin one on its key. Shift is ignored except
 * with Z, because some keyboards need it to type digits and "?". @param {KeyboardEvent} event */
function nameOf({ key = "", code = "", ctrlKey, metaKey, shiftKey }) {
  const isForeign = /^Key[A-Z]$/.test(code) && /^[^\p{Script=Latin}\p{ASCII}]$/u.test(key);
  const letter = (isForeign ? code.slice(-1) : key).toLowerCase();
  return `${ctrlKey || metaKey ? "ctrl+" : ""}${shiftKey && letter === "z" ? "shift+" : ""}${letter}`;
}

/** Whether the next key can be acted on. If the host is slow or unreachable, keys do not wait for
 * it, as long as the page knows where the unanswered moves put the cards. */
function isReady() {
  const isLate = isSlow.value || !online.value || host.value.isStarting;
  return isSettled() || (isLate && waiting.value.every(({ steps }) => steps));
}

async function obey() {
  if (isObeying) return;
  isObeying = true;
  try {
    while (typed.length && !isDialogOpen.value && (isReady() || AT_ONCE.test(typed[0]))) {
      const name = typed.shift() ?? "";
      const done = KEYS[name]();
      // The hint to play may not have come yet, and a fetch moves the cursor once it is answered.
      if (name === "p" || name === "g") await done;
    }
  } finally {
    if (isDialogOpen.value) typed.length = 0;
    isObeying = false;
  }
}

const isOnTable = () => byId("places").contains(document.activeElement);

/** Moves the cursor to the nearest place in a direction. @param {number} right @param {number} down */
function step(right, down) {
  if (!isOnTable()) return focusPlace();
  const centres = extentsOf(layout.value).map(([place, box]) => ({
    place,
    x: centre(box).x,
    y: boxesOf(layout.value).get(place)?.y ?? 0,
  }));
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
  byId("table").toggleAttribute("data-typing", true);
  const foundation = FOUNDATIONS[Number(digit) - 1];
  if (table.value.dealing) return typeDigitInDeal(table.value.dealing, digit);
  const place = (held.value?.homes && foundation) || digit;
  focusPlace(place);
  choose(place);
}

/** At "take or leave" a digit names a pile, as it does on the button. Later it names a foundation.
 * @param {DealingView} dealing @param {string} digit */
function typeDigitInDeal({ choices, pile }, digit) {
  const free = choices.flatMap(({ choice }) => (FOUNDATIONS.includes(choice) ? choice[1] : []));
  if (free.includes(digit)) return answer(`F${digit}`);
  if (!free.length && digit === pile) return answer("leave");
  const key = free.length ? "notes.foundation_keys" : "notes.take_or_leave";
  remark(() => ({ text: say(key, { pile, numbers: listOf(free, "disjunction") }) }));
}

/** Sends the held cards to their foundations, or else the card under the cursor. */
function typeHome() {
  if (table.value.dealing) return;
  if (!held.value && isOnTable() && PILES.includes(cursorPlace())) pickUp(cursorPlace());
  sendHome();
}

function putBack() {
  if (held.value) return putDown();
  asked.set(null);
  commands.dismiss();
}

/** Points at the next card down the pile under the cursor, and says all that is known of it. */
function lookDeeper() {
  const cards = PILES.includes(cursorPlace()) ? scene()[cursorPlace()].toReversed() : [];
  const card = cards[cards.indexOf(asked.value ?? "") + 1] ?? cards[0];
  if (!card) return;
  held.set(null);
  asked.set(card);
  announce(cardDetail(card, shownTable()));
}

/** Fetches the card in hand, or the one that the foundation under the cursor wants, or the uppermost
 * one that can be fetched from the pile under the cursor. The cursor then goes to that card. */
async function typeFetch() {
  const wanted = table.value.foundations[FOUNDATIONS.indexOf(cursorPlace())]?.next;
  const inPile = scene()[held.value?.place ?? cursorPlace()]?.toReversed() ?? [];
  const card = [heldCard(), asked.value, wanted, ...inPile].find(canFetch);
  if (!card) return remark(() => ({ text: say("table.nothing_to_fetch") }));
  held.set(null);
  await askFor(card);
  focusPlace(PILES.find((pile) => scene()[pile].includes(card)));
}

/** Holds the next deeper or shallower card that can be held. With none, the hand stays as it is.
 * @param {1 | -1} deeper */
function hold(deeper) {
  if (!held.value) return;
  const { place, cards } = held.value;
  const counts = scene()
    [place].map((_, n) => n + 1)
    .filter((count) => canHold(place, count));
  pickUp(place, counts[counts.indexOf(cards.length) + deeper] ?? cards.length);
}

/** @param {number} count @returns {number} */
const longestRun = (count) => (lines(undefined, count + 1).length ? longestRun(count + 1) : count);

/** @param {string} choice */
const answer = (choice) =>
  table.value.dealing?.choices.some((offer) => offer.choice === choice) && chooseInDeal(choice);
