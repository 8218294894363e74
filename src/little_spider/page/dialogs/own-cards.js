/** The cards on a real table, tapped into a picture of it. */

import { newGame } from "../game/actions.js";
import { post } from "../game/api.js";
import { emptyDraft, goTo, onward, placeOf, put, remove, roomAt, selected } from "../game/draft.js";
import { FOUNDATIONS, PACK, PILES } from "../game/scene.js";
import { rulesNamed, session } from "../game/session.js";
import { say } from "../text/language.js";
import { capitalised, cardName, cardTag, placeName, written } from "../text/words.js";
import { button, choice, row } from "../ui/controls.js";
import { el, revise } from "../ui/dom.js";
import { follow, Signal } from "../ui/signal.js";
import { keep, recall } from "../ui/storage.js";
import { closeAfter, openDialog, showInDialog } from "./dialog.js";
import { rulesChoice } from "./rules-choice.js";

/** @import { Draft } from "../game/draft.js" */
/** @import { Card, DraftView, Place } from "../game/types.js" */

/** `aces` is empty for cards that lie as they were dealt. `earlier` is what Undo goes back to.
 * @typedef {Draft & {rules: string, aces: string, earlier: Draft[]}} State */

const KEPT = "own-cards";
const STAGES = ["", "red", "black"];
const MAX_UNDOS = 60;
/** When no more cards than these are left, they are named. */
const FEW = 6;
/** A longer pile shows only its last cards in the picture, so that the keys below it stay put. */
const PICTURED = 6;

const state = new Signal(
  /** @type {State} */ ({ ...emptyDraft(), rules: "", aces: "", earlier: [], ...recall(KEPT) }),
);
/** What the host makes of the draft. */
const checked = new Signal(/** @type {DraftView | null} */ (null));

/** The host is asked one question at a time. @type {Promise<unknown>} */
let checking = Promise.resolve();

const pileSize = () => checked.value?.pile_size ?? null;

/** @param {(now: State) => Partial<State>} change */
function edit(change) {
  const now = { ...state.value, ...change(state.value) };
  keep(KEPT, now);
  showInDialog("");
  state.set(now);
  const done = checking.then(() => (now === state.value ? check(now) : undefined));
  checking = done.catch(() => {});
  return done;
}

/** @param {State} now */
async function check({ scene, rules, aces }) {
  checked.set(
    await post("board/draft", {
      rules: (aces && rules) || session.rules[0].name,
      aces: aces || null,
      tops: FOUNDATIONS.map((place) => scene[place][0] ?? null),
      piles: PILES.map((place) => scene[place]),
    }),
  );
}

/** An edit of the cards, which can be undone. @param {(now: Draft) => Draft} change */
const editCards = (change) =>
  edit((now) => {
    const { scene, place, index } = now;
    const next = change(now);
    const isSame = JSON.stringify(next.scene) === JSON.stringify(scene);
    const before = isSame ? [] : [{ scene, place, index, isInserting: false }];
    return { ...next, earlier: [...now.earlier, ...before].slice(-MAX_UNDOS) };
  });

const undo = () => edit(({ earlier }) => ({ ...earlier.at(-1), earlier: earlier.slice(0, -1) }));

/** @param {import("../commands.js").Commands} commands */
export function openOwnCards(commands) {
  openDialog("own_cards", (until) => {
    const play = async () => {
      await edit(() => ({}));
      return checked.value?.text && closeAfter(newGame("text", { text: checked.value.text }));
    };
    const finishers = [
      button(say("menu.verdict"), async () => (await play()) && commands.tellVerdict()),
      button(say("new_game.play"), play, { look: "primary" }),
    ];
    const stages = STAGES.map((value) => ({
      value,
      label: say(`own_cards.stages.${value || "dealt"}`),
    }));
    const rules = rulesChoice(state.value.rules || session.rules[0].name, (name) =>
      edit(() => ({ rules: name })),
    );
    const about = el("p", { class: "about" });
    const editor = el("div", { class: "editor stack" });
    const status = el("p", { role: "status" });
    const draw = () => {
      drawEditor(editor);
      revise(status, progress());
      const hasStock = state.value.aces && rulesNamed(state.value.rules).has_stock;
      about.textContent = say(hasStock ? "own_cards.about_stock" : "own_cards.about");
      rules.hidden = !state.value.aces;
      for (const finisher of finishers) finisher.disabled = !checked.value?.text;
    };
    follow([state, checked], draw, until);
    edit(() => ({}));
    return [
      row(
        choice(say("own_cards.stage"), stages, state.value.aces, (aces) => edit(() => ({ aces }))),
        rules,
      ),
      editor,
      status,
      about,
      row(
        button(say("own_cards.clear"), () => editCards(emptyDraft), { look: "plain" }),
        button(say("board_text.title"), commands.boardText, { look: "plain" }),
        finishers,
      ),
    ];
  });
}

/** @param {HTMLElement} editor */
function drawEditor(editor) {
  const keysAt = () => editor.querySelector(".keypad:not([hidden])")?.getBoundingClientRect().top;
  const before = keysAt();
  revise(editor, picture(), el("div", { class: "pinned group" }, warning(), strip()), keypad());
  const after = keysAt();
  // When the warning comes or goes, the keys stay under the finger, and what is above them moves.
  if (before !== undefined && after !== undefined)
    editor.parentElement?.scrollBy(0, after - before);
  const slot = editor.querySelector(".slots [aria-current]");
  if (slot instanceof HTMLElement)
    slot.parentElement?.scrollTo(slot.offsetLeft - 3 * slot.offsetWidth, 0);
}

function warning() {
  const attributes = { id: "dead-game", class: "warning caution", "aria-live": "polite" };
  return el("p", attributes, written(...(checked.value?.warnings ?? [])));
}

/** @param {Card[]} cards */
function pictured(cards) {
  const hidden = cards.length > PICTURED && !isDone() ? cards.length - PICTURED + 1 : 0;
  return [hidden > 0 && el("small", {}, `+${hidden}`), ...cards.slice(hidden).map(cardTag)];
}

const isDone = () => !checked.value?.unused.length && !selected(state.value);

function picture() {
  const columns = FOUNDATIONS.flatMap((foundation, n) => [
    spot(PILES[n]),
    el("div", { class: "tied" }, spot(foundation), spot(PILES[n + FOUNDATIONS.length])),
  ]);
  return el("div", { class: "draft" }, columns);
}

/** A place in the picture: its cards, or its name while it has none. @param {Place} place */
function spot(place) {
  const cards = state.value.scene[place];
  const name = FOUNDATIONS.includes(place) ? say("own_cards.foundation") : placeName(place);
  const attributes = {
    id: `draft-${place}`,
    "data-spot": place,
    "aria-current": place === state.value.place && "true",
    onclick: () => edit((now) => goTo(now, place, pileSize())),
  };
  const face = cards.length
    ? pictured(cards)
    : el("small", { "aria-hidden": "true" }, capitalised(name));
  return el("button", attributes, el("span", { class: "unseen" }, placeName(place)), face);
}

/** The cards of the present place, large enough to be picked for correction. */
function strip() {
  const { scene, place, index, isInserting, earlier } = state.value;
  const isCardLeft = Boolean(checked.value?.unused.length);
  /** @type {(Card | null)[]} */
  const cards = [...scene[place]];
  if (isInserting) cards.splice(index, 0, null);
  else if (isCardLeft && cards.length < roomAt(place, pileSize())) cards.push(null);
  const slots = cards.map((card, n) => {
    const attributes = {
      id: `slot-${n}`,
      class: "key cell",
      "aria-current": n === index && "true",
      "aria-label": card ? cardName(card) : say("own_cards.next_card"),
      onclick: () =>
        edit(() => ({ index: isInserting && n > index ? n - 1 : n, isInserting: false })),
    };
    return el("button", attributes, card && cardTag(card));
  });
  const kind = FOUNDATIONS.includes(place) ? (pileSize() ? "base" : "top") : "pile";
  const task = isInserting ? "insert" : selected(state.value) ? "replace" : kind;
  const canInsert = PILES.includes(place) && isCardLeft && selected(state.value);
  const prompt = say(`own_cards.prompts.${task === "replace" && !canInsert ? "swap" : task}`);
  /** @param {string} name @param {string} label @param {unknown} isUsable @param {() => unknown} action */
  const tool = (name, label, isUsable, action) =>
    button(label, () => isUsable && action(), {
      id: `draft-${name}`,
      "aria-disabled": !isUsable && "true",
    });
  const tools = [
    tool("undo", say("actions.undo"), earlier.length, undo),
    tool("remove", say("own_cards.remove"), !isInserting, () => editCards(remove)),
    tool("insert", say("own_cards.insert"), canInsert, () => edit(() => ({ isInserting: true }))),
    !pileSize() &&
      tool("next", say("own_cards.next"), true, () => edit((now) => onward(now, null, 1))),
  ];
  return el(
    "div",
    { class: "strip" },
    el("p", {}, el("strong", {}, `${capitalised(placeName(place))}: `), prompt),
    el("div", { class: "slots" }, slots),
    row(tools),
  );
}

function keypad() {
  const now = state.value;
  const offered = checked.value?.offers[now.place] ?? checked.value?.unused ?? [];
  const keys = PACK.map((card) => {
    const isUsed = Boolean(placeOf(now, card)) || !checked.value?.unused.includes(card);
    const isFree = offered.includes(card) && !placeOf(now, card);
    const canSwap = selected(now) && selected(now) !== card && placeOf(now, card);
    const attributes = {
      id: `key-${card}`,
      class: "key cell",
      "data-used": isUsed,
      "aria-disabled": !(isFree || canSwap) && "true",
    };
    const press = () => {
      if (isFree || canSwap) return editCards((draft) => put(draft, card, pileSize()));
      if (!isUsed || placeOf(now, card) || !checked.value) return;
      showInDialog(say("own_cards.under_foundation", { card: cardName(card) }), "bad");
    };
    return el("button", { ...attributes, onclick: press }, cardTag(card));
  });
  const suits = [0, 1, 2, 3].map((n) => el("div", {}, keys.slice(n * 13, n * 13 + 13)));
  return el("div", { class: "keypad", hidden: isDone() }, suits);
}

function progress() {
  if (!checked.value) return "";
  const { problems, unused } = checked.value;
  if (problems.length) return el("span", { class: "caution" }, written(...problems));
  if (unused.length && unused.length <= FEW) {
    return written({ key: "own_cards.missing", values: {}, cards: { cards: unused }, parts: {} });
  }
  return say(unused.length ? "own_cards.left" : "own_cards.complete", { count: unused.length });
}
