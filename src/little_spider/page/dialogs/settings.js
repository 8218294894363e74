/** The settings, each of which takes effect at once. */

import { changeSettings, session, settings } from "../game/session.js";
import { language, say } from "../text/language.js";
import { field, section, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { openDialog } from "./dialog.js";

/** The switches, by the heading that they stand under. */
const GROUPS = {
  play: ["fetch", "one_tap", "left_handed", "sound"],
  table: ["large_cards", "four_colours", "show_clock"],
  marks: ["mark_closing", "mark_wanted", "mark_breaks", "mark_one_way", "mark_landings"],
  coach: ["show_verdict", "goal_first"],
};

export function openSettings() {
  openDialog("settings", () => [
    languageField(),
    Object.entries(GROUPS).map(([group, names]) =>
      section(say(`settings.groups.${group}`), names.map(settingToggle)),
    ),
    el("small", {}, `Little Spider ${session.version}`),
  ]);
}

/** @param {string} name */
export const settingToggle = (name) =>
  toggle(
    say(`settings.${name}`),
    say(`settings.about_${name}`),
    Boolean(settings.value[name]),
    (isOn) => changeSettings({ [name]: isOn }),
  );

function languageField() {
  const options = session.languages.map(({ code, name }) =>
    el("option", { value: code, lang: code, selected: code === language.value }, name),
  );
  const select = el("select", { id: "language" }, options);
  select.addEventListener("change", () => changeSettings({ language: select.value }));
  return field(say("settings.language"), select);
}
