/** What the host offers, and what the player has chosen. */

import { Signal } from "../ui/signal.js";
import { get, post } from "./api.js";

/** @import { SessionView } from "./types.js" */

/** @typedef {SessionView["settings"]} Settings */

export const session = /** @type {SessionView} */ ({});
export const settings = new Signal(/** @type {Settings} */ ({}));

/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/** @param {SessionView} view */
export function useSession(view) {
  Object.assign(session, view);
  const chosen = { ...view.defaults, ...view.settings };
  if (JSON.stringify(chosen) !== JSON.stringify(settings.value)) settings.set(chosen);
}

/** Resolves once the host has every choice that was made here. */
export const settingsStored = () => saving;

/** Fetches the session. The answer is ignored if the player has changed a setting meanwhile. */
export async function openSession() {
  const before = saving;
  await before;
  const view = await get("session");
  if (saving === before) useSession(view);
}

/** @param {string} name */
export const rulesNamed = (name) =>
  session.rules.find((rules) => rules.name === name) ?? session.rules[0];

/** Takes effect at once. Saves go one at a time, so that the last choice is the one kept.
 * @param {Settings} chosen */
export function changeSettings(chosen) {
  const saved = saving.then(() => post("settings", chosen));
  saving = saved.catch(() => {});
  settings.set({ ...settings.value, ...chosen });
  return saved;
}
