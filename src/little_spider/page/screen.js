/** Derives the note, the dock and the marks on the cards from the page's state. */

import { dealingLayer } from "./bars/dealing.js";
import { drawDock } from "./bars/dock.js";
import { clearNote, drawNote } from "./bars/note.js";
import { situationLayer } from "./bars/situation.js";
import { taskLayer } from "./bars/task.js";
import { analysisLayer } from "./coach/analysis.js";
import { STANDING_QUESTIONS, startAsking } from "./coach/answers.js";
import { consentLayer } from "./coach/consent.js";
import { hintLayer } from "./coach/hint.js";
import { reviewLayer } from "./coach/review.js";
import { showMeLayer } from "./coach/show-me.js";
import { preview, table, waiting } from "./game/game.js";
import { settings } from "./game/session.js";
import { state, stopCoach } from "./game/state.js";
import { fetchLayer, foundationLayer, held } from "./input/hand.js";
import { advice } from "./table/advice.js";
import { namePiles } from "./table/felt.js";
import { frames } from "./table/view.js";
import { language, say } from "./text/language.js";
import { iconButton } from "./ui/controls.js";
import { byId } from "./ui/dom.js";
import { follow } from "./ui/signal.js";

/**
 * What one part of the page has to say.
 * @typedef {object} Layer
 * @property {import("./bars/note.js").Note | null} [note]
 * @property {import("./bars/dock.js").Dock} [dock]
 * @property {import("./table/advice.js").Advice | null} [advice]
 */

/** @param {string} kind @returns {Layer} */
const message = (kind) => ({ note: state.value.messages[kind]?.() });

/** The layers, the most urgent first. The screen shows the first note that it finds, and the advice
 * of every layer. A layer with a dock hides all the layers after it.
 * @type {Record<string, (kind: string) => Layer | null>} */
const LAYERS = {
  connection: message,
  remark: message,
  foundation: foundationLayer,
  notice: message,
  consent: consentLayer,
  hint: hintLayer,
  analysis: analysisLayer,
  "show-me": showMeLayer,
  review: reviewLayer,
  fetch: fetchLayer,
  dealing: dealingLayer,
  task: taskLayer,
  situation: situationLayer,
};

/** These notices can wait for their turn, behind whatever the layers have to say. */
const PATIENT = ["storage", "news"];

export function startScreen() {
  startAsking();
  // `table` is not listed, because `waiting` is always set just after it.
  follow([state, waiting, preview, held, frames, settings, language, ...STANDING_QUESTIONS], draw);
}

function draw() {
  /** @type {(Layer & {kind: string})[]} */
  const layers = [];
  for (const [kind, layer] of Object.entries(LAYERS)) {
    if (!layers.at(-1)?.dock) layers.push({ kind, ...layer(kind) });
  }
  const { kind: docked, dock } = layers[layers.length - 1];
  // A remark about what was there before must not hide a panel that has just come up.
  if (dock && document.querySelector(".dock")?.id !== docked && state.value.messages.remark) {
    return clearNote("remark");
  }
  const first = layers.find(({ note }) => note);
  const notice = PATIENT.map((kind) => ({ kind, ...message(kind) })).find(({ note }) => note);
  const { kind, note } =
    (notice && givesWay(first?.kind ?? docked, first?.note ?? dock) ? notice : first) ?? {};
  drawNote(kind, note && { ...note, actions: [...(note.actions ?? []), closer(kind, dock)] });
  drawDock(docked, dock);
  namePiles(byId(note ? "note" : "strip"));
  const marks = layers.flatMap((layer) => layer.advice ?? []);
  if (JSON.stringify(marks) !== JSON.stringify(advice.value)) advice.set(marks);
}

/** Whether a patient notice may replace what is on show. It may replace words that only set the task,
 * once the player has made a move and so has read them. Words with a tone are news, and stay.
 * @param {string} kind @param {{tone?: string} | null | undefined} shown */
const givesWay = (kind, shown) =>
  !shown || (["task", "situation"].includes(kind) && !shown.tone && table.value.move_count > 0);

/** A hint can always be closed. A remark goes by itself, and needs a cross only if it hides a panel.
 * @param {string | undefined} kind @param {Layer["dock"]} dock */
function closer(kind, dock) {
  const close = kind === "hint" ? stopCoach : kind === "remark" && dock && (() => clearNote(kind));
  return close && iconButton(say("actions.close"), "cross", close);
}
