/** How the page reaches the engine in its worker. It takes the place of `page/game/transport.js`. */

import { dealIn } from "../page/game/links.js";
import { pause } from "../page/ui/signal.js";
import { SCOPE } from "./downloads.js";
import { askEngine, host, startEngine } from "./engine-link.js";
import { remember, remembered } from "./last-seen.js";
import { isTooOld, showFailure } from "./loading.js";
import { holdBuild } from "./offline.js";
import { answerEarly, loadOpening, shown } from "./opening.js";
import { close } from "./storage.js";

export { host, remembered };

/** @import { Reply } from "../page/game/transport.js" */

/** The engine's download waits this many milliseconds, so that it does not slow a newcomer's page. */
const HEAD_START = 2000;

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
    earlyAnswer = earlyAnswer
      .then(() => opening && answerEarly(opening, method, path, data))
      .catch(() => null);
  }
  const known = isEarly && (await earlyAnswer);
  if (known) {
    if (path === "table/move") startEngine();
    else if (path === "table") pause(HEAD_START).then(startEngine);
    return { ok: true, body: known };
  }
  startEngine();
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
  const answer = await askEngine({ method, path, data }, signal);
  const reply = { ...answer, body: JSON.parse(answer.body) };
  answer.body = ""; // The worker's event would hold on to it until the next full collection.
  if (host.value.warning) return reply;
  remember(path, reply);
  // Asks the browser never to clear the storage. Firefox asks the player, so wait for a first move.
  if (path === "table/move" && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
  return reply;
}

/** Once the engine is up it has played the journal, and the page goes on from the engine's table. */
async function takeOver() {
  const opening = await opened;
  if (!opening) startEngine();
  await host.until(() => !host.value.isStarting);
  hasTakenOver = true;
  await earlyAnswer;
  close();
  if (!shown) return;
  const [, { body: table }] = await Promise.all([
    ask("GET", "session", {}),
    ask("GET", "table", {}),
  ]);
  const { revision, piles, game } = shown;
  const isSame = `${[table.revision, table.piles]}` === `${[revision, piles]}`;
  if (isSame) alias = { real: table.game.id, shown: game.id };
  else new BroadcastChannel(SCOPE).postMessage("table");
}

// Stop here if the engine cannot run. The page would show a table whose moves could not be saved.
if (isTooOld || !globalThis.WebAssembly || !globalThis.Worker) {
  if (!isTooOld) await showFailure("CompileError");
  await new Promise(() => {});
}
holdBuild();
let hasTakenOver = false;
const opened = loadOpening().catch(() => null);
const tookOver = takeOver();
