/** How the page reaches the engine in its worker. It takes the place of `page/game/transport.js`. */

import { Signal } from "../page/ui/signal.js";
import { addressOf } from "./downloads.js";
import { remember } from "./last-seen.js";
import { showFailure, showProgress } from "./loading.js";
import { holdBuild, installForOffline } from "./offline.js";

export { remembered } from "./last-seen.js";

/** @import { Host, Reply } from "../page/game/transport.js" */
/** @import { Answer, Message, Request } from "./engine.js" */

/** One more try is enough: the second start does without the snapshot. */
const MAX_FAILURES = 2;
/** A player with fewer games is not troubled with a warning that they could be lost. */
const GAMES_WORTH_A_WARNING = 3;

export const host = new Signal(
  /** @type {Host} */ ({ kind: "browser", isStarting: true, warning: null }),
);

/** @type {Map<number, {request: Request, resolve: (reply: Reply) => void}>} */
const unanswered = new Map();
/** @type {Worker | undefined} */
let engine;
let lastId = 0;
let failures = 0;
let hasAskedToPersist = false;

/** @param {Partial<Host>} changes */
const update = (changes) => host.set({ ...host.value, ...changes });

/** The engine is never out of reach, so the signal only ends a wait for the coach.
 * @param {string} method @param {string} path @param {Record<string, any> | Blob} data
 * @param {AbortSignal} [signal] @returns {Promise<Reply | null>} */
export const send = (method, path, data, signal) =>
  new Promise((resolve) => {
    const request = { id: ++lastId, method, path, data };
    const { id } = request;
    unanswered.set(id, { request, resolve });
    signal?.addEventListener("abort", () => unanswered.has(id) && engine?.postMessage({ id }));
    engine?.postMessage(request);
  });

export const isShared = async () => false;

/** Sending a change again is safe: it names a revision, and so is made at most once. */
function startEngine() {
  engine = new Worker(addressOf("engine.js"), { type: "module" });
  engine.onmessage = ({ data }) => hear(data);
  engine.onerror = (event) => {
    event.preventDefault();
    hear({ kind: "failed", cause: event.message ?? "" });
  };
  for (const { request } of unanswered.values()) engine.postMessage(request);
}

/** @param {Message} message */
function hear(message) {
  if (message.kind === "progress") return showProgress(message.share);
  if (message.kind === "reply") return receive(message.id, message.reply, message.isKept);
  update({ isStarting: message.kind === "failed" });
  if (message.kind === "ready") return installForOffline();
  engine?.terminate();
  if (++failures < MAX_FAILURES) startEngine();
  else showFailure(message.cause);
}

/** @param {number} id @param {Answer} answer @param {boolean} isKept */
function receive(id, answer, isKept) {
  const asked = unanswered.get(id);
  if (!asked) return;
  unanswered.delete(id);
  const reply = { ...answer, body: JSON.parse(answer.body) };
  if (!isKept && host.value.warning !== "storage.none") update({ warning: "storage.none" });
  if (isKept) remember(asked.request, reply);
  if (reply.changes) failures = 0;
  if (isKept && asked.request.path === "table/move") askToPersist();
  asked.resolve(reply);
}

/** Firefox puts this question to the player, so it waits until there is a game to keep. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

async function warnIfAtRisk() {
  if (await navigator.storage?.persisted?.().catch(() => false)) return;
  const history = await send("GET", "games", { limit: 1 });
  if (history?.body.total >= GAMES_WORTH_A_WARNING) update({ warning: "storage.at_risk" });
}

holdBuild();
if (globalThis.WebAssembly && globalThis.Worker) {
  startEngine();
  host.until(() => !host.value.isStarting).then(warnIfAtRisk);
} else {
  // A browser that could have shown an older game must not let it be played in vain.
  await showFailure("CompileError");
  await new Promise(() => {});
}
