/** The loading screen's progress, and why the engine could not start. */

import { byId } from "../page/ui/dom.js";
import { fetchFile } from "../page/ui/files.js";

/** The page takes the screen away once it has cards to show, which can be before the engine is up. */
const screen = byId("loading");
const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
const reason = byId("loading-reason");

/** After the downloads there is no telling how long is left. @param {number} share */
export function showProgress(share) {
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value");
}

/** @param {string} cause an error's name and message */
export async function showFailure(cause) {
  const isUnable = /^(CompileError|LinkError|SyntaxError)/.test(cause);
  const file = isUnable && fetchFile(`../languages/${screen.dataset.language}.json`);
  const words = file && (await file.then(JSON.parse, () => null));
  const shown = /** @type {HTMLElement} */ (screen.cloneNode(true));
  shown.dataset.state = words ? "unable" : "failed";
  shown.querySelector(`#${reason.id}`)?.replaceChildren(words?.errors?.no_engine ?? cause);
  document.querySelector("dialog")?.close();
  for (const part of document.body.children) part.toggleAttribute("inert", true);
  screen.hidden = true;
  screen.id = "";
  document.body.append(shown);
}
