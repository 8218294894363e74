/** Derives the note, the dock and the marks on the cards from the page's state. */

import { dealingLayer } from "./bars/dealing.js";
import { drawDock } from "./bars/dock.js";
import { drawNote } from "./bars/note.js";
import { situationLayer } from "./bars/situation.js";
import { taskLayer } from "./bars/task.js";
import { analysisLayer } from "./coach/analysis.js";
import { STANDING_QUESTIONS } from "./coach/answers.js";
import { consentLayer } from "./coach/consent.js";
import { hintLayer } from "./coach/hint.js";
import { rescueLayer } from "./coach/rescue.js";
import { reviewLayer } from "./coach/review.js";
import { showMeLayer } from "./coach/show-me.js";
import { drawVerdict } from "./coach/verdict.js";
import { preview, waiting } from "./game/game.js";
import { settings } from "./game/session.js";
import { state } from "./game/state.js";
import { held } from "./input/hand.js";
import { advice } from "./table/advice.js";
import { frames } from "./table/view.js";
import { language } from "./text/language.js";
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
  notice: message,
  consent: consentLayer,
  rescue: rescueLayer,
  hint: hintLayer,
  analysis: analysisLayer,
  "show-me": showMeLayer,
  review: reviewLayer,
  storage: message,
  news: message,
  dealing: dealingLayer,
  task: taskLayer,
  situation: situationLayer,
};

export function startScreen() {
  for (const question of STANDING_QUESTIONS) question.start();
  // `table` is not listed, because `waiting` is always set just after it.
  follow([state, waiting, preview, held, frames, settings, language, ...STANDING_QUESTIONS], draw);
}

function draw() {
  /** @type {(Layer & {kind: string})[]} */
  const layers = [];
  for (const [kind, layer] of Object.entries(LAYERS)) {
    if (!layers.at(-1)?.dock) layers.push({ kind, ...layer(kind) });
  }
  const noted = layers.find(({ note }) => note);
  drawNote(noted?.kind, noted?.note);
  drawDock(layers.at(-1)?.kind, layers.at(-1)?.dock);
  drawVerdict();
  const marks = layers.flatMap((layer) => layer.advice ?? []);
  if (JSON.stringify(marks) !== JSON.stringify(advice.value)) advice.set(marks);
}
