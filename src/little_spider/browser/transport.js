/** How the page reaches the engine in its worker. It takes the place of `page/game/transport.js`. */

import { dealIn } from "../page/game/links.js";
import { pause, Signal } from "../page/ui/signal.js";
import { addressOf, SCOPE } from "./downloads.js";
import { EngineLink } from "./engine-link.js";
import { remember, remembered } from "./last-seen.js";
import { isTooOld, showFailure } from "./loading.js";
import { holdBuild } from "./offline.js";
import { clearJournal, journal, Opening } from "./opening.js";
import { close, isCurrent } from "./storage.js";

export { remembered };

/** @import { Host, Reply } from "../page/game/transport.js" */

/** A player with fewer games is not troubled with a warning that they could be lost. */
const GAMES_WORTH_A_WARNING = 3;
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

/** @param {string} method @param {string} path @param {Record<string, any> | Blob} data
 * @param {AbortSignal} [signal] @returns {Promise<Reply | null>} */
export async function send(method, path, data, signal) {
  const opening = await opened;
  const isEarly = !hasTakenOver && !(data instanceof Blob) && (!isLink || path === "session");
  const known = isEarly && opening?.answer(method, path, data);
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
  if (remembered()) return null;
  const [isNew, answers] = await Promise.all([
    isCurrent("").finally(close),
    fetch(addressOf("opening.json")).then((response) => response.json()),
  ]);
  return isNew ? new Opening(answers) : null;
}

/** Once the engine is up, it plays the journal through. Each entry names a revision, so it is made
 * only once, however many tabs or visits send it. */
async function takeOver() {
  const opening = await opened;
  if (!opening) engine.start();
  await host.until(() => !host.value.isStarting);
  const [entries, shown] = [journal(), opening?.table()];
  hasTakenOver = true;
  if (!entries.length && !opening) return;
  await Promise.all([ask("GET", "session", {}), ask("GET", "table", {})]);
  for (const { path, data } of entries) await ask("POST", path, data);
  const { body: table } = await ask("GET", "table", {});
  clearJournal();
  const isSame =
    entries.length && `${[table.revision, table.piles]}` === `${[shown?.revision, shown?.piles]}`;
  if (isSame && shown) alias = { real: table.game.id, shown: shown.game.id };
  else new BroadcastChannel(SCOPE).postMessage("table");
}

/** Asks the browser never to clear the storage. Firefox asks the player, so wait for a first move. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

async function warnIfAtRisk() {
  if (await navigator.storage?.persisted?.().catch(() => false)) return;
  const history = await ask("GET", "games", { limit: 1 });
  if (history.body.total >= GAMES_WORTH_A_WARNING) update({ warning: "storage.at_risk" });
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
tookOver.then(warnIfAtRisk);
