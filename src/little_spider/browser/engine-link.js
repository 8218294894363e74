/** The page's side of the engine: starts its worker, hands it requests, and keeps it running. */

import { pause } from "../page/ui/signal.js";
import { addressOf } from "./downloads.js";
import { showFailure, showInterruption, showProgress } from "./loading.js";

/** @import { Message, Request } from "./engine.js" */
/** @typedef {Extract<Message, {kind: "reply"}>} Replied */

/** A start that fails discards the snapshot, so a second failure has a cause that will not pass. */
const MAX_FAILURES = 2;
/** The pause before a failed download is tried again doubles up to this, in milliseconds. */
const LONGEST_PAUSE = 8000;

export class EngineLink {
  /** @type {Map<number, {request: Request, resolve: (message: Replied) => void}>} */
  #unanswered = new Map();
  /** @type {Worker | undefined} */
  #worker;
  #lastId = 0;
  #failures = 0;
  #pause = 500;
  #isLeft = false;
  #onReady;

  /** @param {(isReady: boolean) => void} onReady */
  constructor(onReady) {
    this.#onReady = onReady;
    // WebKit freezes the workers of a page that is left. One that is frozen in the middle of a save
    // locks the games for every later page.
    window.addEventListener("pagehide", () => {
      this.#isLeft = true;
      this.#stop();
    });
    window.addEventListener("pageshow", ({ persisted }) => {
      this.#isLeft = false;
      if (persisted) this.start();
    });
  }

  /** A new worker gets all unanswered requests. A change names a revision, so none is made twice. */
  start() {
    if (this.#worker || this.#failures >= MAX_FAILURES || this.#isLeft) return;
    // The name carries a value that `python.js` needs before any message can arrive.
    const name = String(navigator.maxTouchPoints);
    this.#worker = new Worker(addressOf("engine.js"), { type: "module", name });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // An error has no message if the worker's own script could not be fetched.
      this.#hear({ kind: "failed", cause: event.message ?? "NetworkError" });
    };
    for (const { request } of this.#unanswered.values()) this.#worker.postMessage(request);
  }

  /** Every request is answered. The signal only tells the engine to stop waiting for a search.
   * @param {Omit<Request, "id">} wanted @param {AbortSignal} [signal] @returns {Promise<Replied>} */
  ask(wanted, signal) {
    const id = ++this.#lastId;
    const request = { ...wanted, id };
    const giveUp = () => this.#worker?.postMessage({ id });
    this.#worker?.postMessage(request);
    if (signal?.aborted) giveUp();
    signal?.addEventListener("abort", giveUp);
    return new Promise((resolve) => this.#unanswered.set(id, { request, resolve }));
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#onReady(false);
  }

  /** @param {Message} message */
  #hear(message) {
    if (message.kind === "progress") return showProgress(message.received, message.total);
    if (message.kind === "ready") return this.#onReady(true);
    if (message.kind === "reply") {
      if (message.reply.changes) this.#failures = 0;
      this.#unanswered.get(message.id)?.resolve(message);
      return this.#unanswered.delete(message.id);
    }
    this.#stop();
    if (message.cause.startsWith("NetworkError")) this.#downloadAgain();
    else if (++this.#failures < MAX_FAILURES) this.start();
    else showFailure(message.cause);
  }

  /** Files that arrived whole are in the cache. It gives up only if the host has lost this build. */
  async #downloadAgain() {
    showInterruption();
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
    await pause(this.#pause);
    const response = await fetch(addressOf("engine.js"), { cache: "no-store" }).catch(() => null);
    if (response?.status === 404) showFailure("");
    else this.start();
  }
}
