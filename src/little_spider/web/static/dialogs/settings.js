/** The settings, each of which takes effect at once. */

import { changeSettings, session, settings } from "../game/session.js";
import { language, loadLanguage, say } from "../text/language.js";
import { field, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { openDialog } from "./dialog.js";

const SWITCHES = /** @type {const} */ ([
  "four_colours",
  "left_handed",
  "show_verdict",
  "show_clock",
]);

export function openSettings() {
  openDialog("settings", () => [
    languageField(),
    SWITCHES.map(settingToggle),
    el("p", { class: "small-print" }, `Little Spider ${session.version}`),
  ]);
}

/** @param {typeof SWITCHES[number]} name */
export const settingToggle = (name) =>
  toggle(say(`settings.${name}`), say(`settings.about_${name}`), settings.value[name], (isOn) =>
    changeSettings({ [name]: isOn }),
  );

function languageField() {
  const options = session.languages.map(({ code, name }) =>
    el("option", { value: code, lang: code, selected: code === language.value }, name),
  );
  const select = el("select", { id: "language" }, options);
  select.addEventListener("change", () =>
    Promise.all([changeSettings({ language: select.value }), loadLanguage()]),
  );
  return field(say("settings.language"), select);
}
