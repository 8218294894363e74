/** How the page reaches the engine in its worker. It takes the place of `page/game/transport.js`. */

import { dealIn } from "../page/game/links.js";
import { pause, Signal } from "../page/ui/signal.js";
import { addressOf, SCOPE } from "./downloads.js";
import { EngineLink } from "./engine-link.js";
import { remember, remembered } from "./last-seen.js";
import { isTooOld, showFailure } from "./loading.js";
import { holdBuild } from "./offline.js";
import { journalIn, Opening, upgradeJournal } from "./opening.js";
import { close, load } from "./storage.js";

export { remembered };

/** @import { Host, Reply } from "../page/game/transport.js" */

/** The engine's download waits this many milliseconds, so that it does not slow a newcomer's page. */
const HEAD_START = 2000;

export const host = new Signal(
  /** @type {Host} */ ({ kind: "browser", isStarting: true, warning: null }),
);

/** @param {Partial<Host>} changes */
const update = (changes) => host.set({ ...host.value, ...changes });

const engine = new EngineLink((isReady) => update({ isStarting: !isReady }));
/** Only the engine can open a link, so such a visit uses no prepared tables. */
const isLink = Boolean(dealIn(location.href));
/** The engine gives the opening's last exercise a new id. The page goes on seeing the old one. */
let alias = { real: "", shown: "" };
let hasAskedToPersist = false;
/** @type {Promise<unknown>} the latest of the opening's answers, which are given one at a time */
let earlyAnswer = Promise.resolve();

/** @param {string} method @param {string} path @param {Record<string, any> | Blob} data
 * @param {AbortSignal} [signal] @returns {Promise<Reply | null>} */
export async function send(method, path, data, signal) {
  const opening = await opened;
  const isEarly = !hasTakenOver && !(data instanceof Blob) && (!isLink || path === "session");
  if (isEarly) {
    earlyAnswer = earlyAnswer.then(() => opening?.answer(method, path, data)).catch(() => null);
  }
  const known = isEarly && (await earlyAnswer);
  if (known) {
    if (path === "table/move") engine.start();
    else if (path === "table") pause(HEAD_START).then(() => engine.start());
    return { ok: true, body: known };
  }
  engine.start();
  await tookOver;
  const isAliased = "game" in data && data.game === alias.shown;
  const reply = await ask(method, path, isAliased ? { ...data, game: alias.real } : data, signal);
  for (const table of [reply.body, reply.body.table]) {
    if (table?.game?.id === alias.real) table.game.id = alias.shown;
  }
  return reply;
}

export const isShared = async () => false;

/** @param {string} method @param {string} path @param {object} data @param {AbortSignal} [signal] */
async function ask(method, path, data, signal) {
  const { reply: answer, trouble } = await engine.ask({ method, path, data }, signal);
  const reply = { ...answer, body: JSON.parse(answer.body) };
  answer.body = ""; // The worker's event would hold on to it until the next full collection.
  if (trouble && host.value.warning !== trouble) update({ warning: trouble });
  if (!trouble) remember(path, reply);
  if (!trouble && path === "table/move" && hasTakenOver) askToPersist();
  return reply;
}

/** The prepared answers for a newcomer. Null if this browser has saved games, or may have. */
async function open() {
  await upgradeJournal();
  if (remembered()) return null;
  const [stored, answers] = await Promise.all([
    load(),
    fetch(addressOf("opening.json")).then((response) => response.json()),
  ]);
  return journalIn(stored) && new Opening(answers);
}

/** Once the engine is up it has played the journal, and the page goes on from the engine's table. */
async function takeOver() {
  const opening = await opened;
  if (!opening) engine.start();
  await host.until(() => !host.value.isStarting);
  hasTakenOver = true;
  await earlyAnswer;
  close();
  if (!opening?.shown) return;
  const [, { body: table }] = await Promise.all([
    ask("GET", "session", {}),
    ask("GET", "table", {}),
  ]);
  const { revision, piles, game } = opening.shown;
  const isSame = `${[table.revision, table.piles]}` === `${[revision, piles]}`;
  if (isSame) alias = { real: table.game.id, shown: game.id };
  else new BroadcastChannel(SCOPE).postMessage("table");
}

/** Asks the browser never to clear the storage. Firefox asks the player, so wait for a first move. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

// Stop here if the engine cannot run. The page would show a table whose moves could not be saved.
if (isTooOld || !globalThis.WebAssembly || !globalThis.Worker) {
  if (!isTooOld) await showFailure("CompileError");
  await new Promise(() => {});
}
holdBuild();
let hasTakenOver = false;
const opened = open().catch(() => null);
const tookOver = takeOver();
