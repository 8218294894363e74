/** What the server offers, and what the player has chosen. */

import { Signal } from "../ui/signal.js";
import { get, post } from "./api.js";

/** @import { Session } from "./types.js" */

const DEFAULTS = {
  language: "",
  four_colours: false,
  left_handed: false,
  show_verdict: true,
  show_clock: true,
  grade: "",
  welcomed: false,
};

/** @type {Session} */
export const session = {
  version: "",
  languages: [],
  rules: [],
  grades: [],
  newcomer: false,
  settings: {},
  notices: [],
};
export const settings = new Signal(DEFAULTS);

/** @type {Promise<unknown>} */
let saving = Promise.resolve();

export async function openSession() {
  Object.assign(session, await get("session"));
  settings.set({ ...DEFAULTS, ...session.settings });
}

/** @param {string} rules */
export const letsPlayerChooseAces = (rules) =>
  session.rules.some(({ name, choose_aces }) => name === rules && choose_aces);

/** Takes effect at once. Saves go one at a time, so that the last choice is the one kept.
 * @param {Partial<typeof DEFAULTS>} chosen */
export function changeSettings(chosen) {
  settings.set({ ...settings.value, ...chosen });
  const saved = saving.then(() => post("settings", settings.value, { method: "PUT" }));
  saving = saved.catch(() => {});
  return saved;
}
