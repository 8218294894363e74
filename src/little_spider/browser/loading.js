/** The loading screen: how far the engine has come, and any failure. */

import { byId } from "../page/ui/dom.js";

/** The page takes the screen away once it has cards to show, which can be before the engine is up. */
const screen = byId("loading");
const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
const [line, reason] = [byId("loading-words"), byId("loading-reason")];

export const isTooOld = screen.dataset.state === "too_old";

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** @type {Promise<any>} the language file that `boot.js` has chosen, or undefined */
const phrases = Reflect.get(screen, "phrases");

/** Once the downloads are done the bar shows no share, as the time that is left is unknown.
 * @param {number} received @param {number} total in bytes */
export async function showProgress(received, total) {
  const words = (await phrases)?.loading;
  if (screen.dataset.state !== "loading") return;
  if (received < total) bar.value = received / total;
  else bar.removeAttribute("value");
  /** @param {number} bytes */
  const megabytes = (bytes) => (bytes / 1e6).toLocaleString(line.lang || "en", ONE_DECIMAL);
  const fetching = words?.fetching.replace("{done}", megabytes(received));
  line.textContent =
    received < total ? fetching?.replace("{total}", megabytes(total)) : words?.waiting;
}

export async function showInterruption() {
  const words = await phrases;
  if (screen.dataset.state === "loading") line.textContent = words?.loading.interrupted;
}

/** @param {string} cause an error's name and message */
export async function showFailure(cause) {
  const isUnable = /^(CompileError|LinkError|SyntaxError)/.test(cause);
  const words = await phrases;
  screen.dataset.state = "failed";
  line.textContent = isUnable ? words?.errors.no_engine : words?.loading.failed;
  reason.textContent = isUnable && words ? "" : cause;
  // The page removes the loading screen when it has cards to show, so the failure goes on a copy.
  const shown = screen.cloneNode(true);
  document.querySelector("dialog")?.close();
  for (const part of document.body.children) part.toggleAttribute("inert", true);
  screen.hidden = true;
  screen.id = "";
  document.body.append(shown);
}
