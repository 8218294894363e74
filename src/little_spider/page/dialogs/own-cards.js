/** The cards on a real table, tapped into a picture of it. */

import { newGame } from "../game/actions.js";
import { post } from "../game/api.js";
import { emptyDraft, goTo, onward, placeOf, put, remove, roomAt, selected } from "../game/draft.js";
import { FOUNDATIONS, PACK, PILES } from "../game/scene.js";
import { session } from "../game/session.js";
import { say } from "../text/language.js";
import { capitalised, cardName, cardTag, placeName, written } from "../text/words.js";
import { button, choice, row } from "../ui/controls.js";
import { el, fill, renew } from "../ui/dom.js";
import { follow, Signal } from "../ui/signal.js";
import { keep, recall } from "../ui/storage.js";
import { closeAfter, openDialog } from "./dialog.js";
import { rulesChoice } from "./rules-choice.js";

/** @import { Draft } from "../game/draft.js" */
/** @import { Card, DraftView, Place } from "../game/types.js" */
/** @import { Attributes, Child } from "../ui/dom.js" */

/** `aces` is empty for cards that lie as they were dealt.
 * @typedef {Draft & {rules: string, aces: string}} State */

const KEPT = "own-cards";
const STAGES = ["", "red", "black"];

const state = new Signal(
  /** @type {State} */ (recall(KEPT) ?? { ...emptyDraft(), rules: "", aces: "" }),
);
/** What the host makes of the draft. */
const checked = new Signal(/** @type {DraftView | null} */ (null));

/** Taps are taken in turn, each with the host's word on the one before. @type {Promise<unknown>} */
let editing = Promise.resolve();

const pileSize = () => checked.value?.pile_size ?? null;

/** @param {(now: State) => Partial<State>} change */
function edit(change) {
  const done = editing.then(async () => {
    const now = { ...state.value, ...change(state.value) };
    keep(KEPT, now);
    state.set(now);
    checked.set(
      await post("board/draft", {
        rules: (now.aces && now.rules) || session.rules[0].name,
        aces: now.aces || null,
        tops: FOUNDATIONS.map((place) => now.scene[place][0] ?? null),
        piles: PILES.map((place) => now.scene[place]),
      }),
    );
  });
  editing = done.catch(() => {});
  return done;
}

/** The last card places itself, where there is only one place that it can be meant for.
 * @param {Card} card */
async function tapIn(card) {
  await edit((now) => put(now, card, pileSize()));
  const [last, ...others] = checked.value?.unused ?? [];
  const isOnlyPlace = pileSize() || state.value.place === PILES.at(-1);
  if (last && !others.length && isOnlyPlace) await edit((now) => put(now, last, pileSize()));
}

/** @param {import("../commands.js").Commands} commands */
export function openOwnCards(commands) {
  openDialog("own_cards", (until) => {
    const play = () => closeAfter(newGame("text", { text: checked.value?.text }));
    const finishers = [
      button(say("menu.verdict"), async () => (await play()) && commands.verdict()),
      button(say("new_game.play"), play, { look: "primary" }),
    ];
    const stages = STAGES.map((value) => ({
      value,
      label: say(`own_cards.stages.${value || "dealt"}`),
    }));
    const rules = rulesChoice(state.value.rules || session.rules[0].name, (name) =>
      edit(() => ({ rules: name })),
    );
    const editor = el("div", { class: "editor" });
    const status = el("p", { role: "status" });
    const draw = () => {
      const focused = editor.contains(document.activeElement) && document.activeElement?.id;
      renew(editor, [picture(), strip(), keypad()]);
      if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
      fill(status, progress());
      rules.hidden = !state.value.aces;
      for (const finisher of finishers) finisher.disabled = !checked.value?.text;
    };
    follow([state, checked], draw, until);
    edit(() => ({}));
    return [
      el("p", { class: "about" }, say("own_cards.about")),
      row(
        choice(say("own_cards.stage"), stages, state.value.aces, (aces) => edit(() => ({ aces }))),
        rules,
      ),
      editor,
      status,
      row(
        button(say("own_cards.clear"), () => edit(emptyDraft), { look: "plain" }),
        button(say("board_text.title"), commands.boardText, { look: "plain" }),
        finishers,
      ),
    ];
  });
}

/** @param {Attributes} attributes @param {() => unknown} action @param {Child[]} children */
function key(attributes, action, ...children) {
  const element = el("button", { type: "button", ...attributes }, ...children);
  element.onclick = () => void action();
  return element;
}

function picture() {
  const { scene, place: current } = state.value;
  /** @param {Place} place */
  const spot = (place) =>
    key(
      { id: `draft-${place}`, "data-spot": place, "aria-current": place === current && "true" },
      () => edit((now) => goTo(now, place, pileSize())),
      el("span", { class: "unseen" }, placeName(place)),
      scene[place].length > 0
        ? scene[place].map(cardTag)
        : el(
            "small",
            { "aria-hidden": "true" },
            FOUNDATIONS.includes(place)
              ? say("own_cards.foundation")
              : capitalised(placeName(place)),
          ),
    );
  const columns = FOUNDATIONS.flatMap((foundation, n) => [
    spot(PILES[n]),
    el("div", { class: "tied" }, spot(foundation), spot(PILES[n + FOUNDATIONS.length])),
  ]);
  return el("div", { class: "draft" }, columns);
}

/** The cards of the present place, large enough to be picked for correction. */
function strip() {
  const { scene, place, index } = state.value;
  const cards = scene[place];
  const hasRoom = cards.length < roomAt(place, pileSize()) && checked.value?.unused.length;
  const slots = [...cards, ...(hasRoom ? [null] : [])].map((card, n) =>
    key(
      {
        id: `slot-${n}`,
        class: "key",
        "aria-current": n === index && "true",
        "aria-label": card ? cardName(card) : say("own_cards.next_card"),
      },
      () => edit(() => ({ index: n })),
      card && cardTag(card),
    ),
  );
  const kind = FOUNDATIONS.includes(place) ? (pileSize() ? "base" : "top") : "pile";
  const prompt = say(`own_cards.prompts.${selected(state.value) ? "replace" : kind}`);
  const tools = [
    key({ id: "draft-remove", class: "button" }, () => edit(remove), say("own_cards.remove")),
    !pileSize() &&
      key(
        { id: "draft-next", class: "button" },
        () => edit((now) => onward(now, null, 1)),
        say("own_cards.next"),
      ),
  ];
  return el(
    "div",
    { class: "strip" },
    el("p", {}, el("strong", {}, `${capitalised(placeName(place))}: `), prompt),
    el("div", { class: "row" }, tools),
    el("div", { class: "slots" }, slots),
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
      class: "key",
      "data-used": isUsed,
      "aria-disabled": !(isFree || canSwap) && "true",
    };
    return key(attributes, () => (isFree || canSwap) && tapIn(card), cardTag(card));
  });
  const suits = [0, 1, 2, 3].map((n) => el("div", {}, keys.slice(n * 13, n * 13 + 13)));
  const isDone = !checked.value?.unused.length && !selected(now);
  return el("div", { class: "keypad", hidden: isDone }, suits);
}

function progress() {
  if (!checked.value) return "";
  const { problems, unused } = checked.value;
  if (problems.length) return el("span", { class: "caution" }, written(...problems));
  return say(unused.length ? "own_cards.left" : "own_cards.complete", { count: unused.length });
}
