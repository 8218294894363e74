/** The page's side of the engine: starts its worker, hands it requests, and keeps it running. */

import { pause, Signal } from "../page/ui/signal.js";
import { addressOf } from "./downloads.js";
import { showFailure, showInterruption, showProgress } from "./loading.js";

/** @import { Host } from "../page/game/transport.js" */
/** @import { Answer, Message, Request } from "./engine.js" */

/** A start that fails discards the snapshot, so a second failure has a cause that will not pass. */
const MAX_FAILURES = 2;
/** The pause before a failed download is tried again doubles up to this, in milliseconds. */
const LONGEST_PAUSE = 8000;

export const host = new Signal(
  /** @type {Host} */ ({ kind: "browser", isStarting: true, warning: null }),
);

/** @type {Map<number, {request: Request, resolve: (reply: Answer) => void}>} */
const unanswered = new Map();
/** Counts the events that may end a request's wait, such as the end of a search. */
const news = new Signal(0);
const announce = () => news.set(news.value + 1);

/** @type {Worker | undefined} */
let worker;
let lastId = 0;
let failures = 0;
let downloadPause = 500;
let isPageLeft = false;

// WebKit freezes the workers of a page that is left. One that is frozen in the middle of a save
// locks the games for every later page.
window.addEventListener("pagehide", () => {
  isPageLeft = true;
  stopEngine();
});
window.addEventListener("pageshow", ({ persisted }) => {
  isPageLeft = false;
  if (persisted) startEngine();
});

/** A new worker gets all unanswered requests. A change names a revision, so none is made twice. */
export function startEngine() {
  if (worker || failures >= MAX_FAILURES || isPageLeft) return;
  // The name carries a value that `python.js` needs before any message can arrive.
  const name = String(navigator.maxTouchPoints);
  worker = new Worker(addressOf("engine.js"), { type: "module", name });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    // An error has no message if the worker's own script could not be fetched.
    recover(event.message ?? "NetworkError");
  };
  for (const { request } of unanswered.values()) worker.postMessage(request);
}

function stopEngine() {
  worker?.terminate();
  worker = undefined;
  host.set({ ...host.value, isStarting: true });
  announce();
}

/** Every request is answered. One that has to wait for a search is put again whenever there is news.
 * @param {Omit<Request, "id" | "waited">} wanted @param {AbortSignal} [signal] only ends that wait */
export async function askEngine(wanted, signal) {
  const began = performance.now();
  signal?.addEventListener("abort", announce);
  for (;;) {
    const before = news.value;
    const waited = signal?.aborted ? Infinity : (performance.now() - began) / 1000;
    const request = { ...wanted, id: ++lastId, waited };
    worker?.postMessage(request);
    /** @type {Answer} */
    const reply = await new Promise((resolve) => unanswered.set(request.id, { request, resolve }));
    if (!reply.wait) return reply;
    await Promise.race([news.until(() => news.value !== before), pause(reply.wait * 1000)]);
  }
}

/** @param {Message} message */
function hear(message) {
  if (message.kind === "progress") showProgress(message.received, message.total);
  if (message.kind === "ready") host.set({ ...host.value, isStarting: false });
  if (message.kind === "searched") announce();
  if (message.kind === "failed") recover(message.cause);
  if (message.kind !== "reply") return;
  const { id, reply, trouble } = message;
  if (trouble !== host.value.warning) host.set({ ...host.value, warning: trouble });
  unanswered.get(id)?.resolve(reply);
  unanswered.delete(id);
  if (!reply.changes) return;
  failures = 0;
  announce();
}

/** @param {string} cause an error's name and message */
function recover(cause) {
  stopEngine();
  if (cause.startsWith("NetworkError")) downloadAgain();
  else if (++failures < MAX_FAILURES) startEngine();
  else showFailure(cause);
}

/** Files that arrived whole are in the cache. It gives up only if the host has lost this build. */
async function downloadAgain() {
  showInterruption();
  downloadPause = Math.min(2 * downloadPause, LONGEST_PAUSE);
  await pause(downloadPause);
  const response = await fetch(addressOf("engine.js"), { cache: "no-store" }).catch(() => null);
  if (response?.status === 404) showFailure("");
  else startEngine();
}
