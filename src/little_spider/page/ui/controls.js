/** Buttons and form fields, in the page's look. */

import { el } from "./dom.js";
import { icon } from "./sprites.js";

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {{icon?: string, look?: string, detail?: string} & import("./dom.js").Attributes} options
 *   `look` is a class in controls.css. Any further option is an attribute.
 */
export const button = (label, action, { icon: iconName, look = "", detail, ...attributes } = {}) =>
  el(
    "button",
    { type: "button", class: `button ${look}`, onclick: action, ...attributes },
    iconName && icon(iconName),
    el("span", { class: "label" }, label, detail && el("small", {}, detail)),
  );

/** A button with an icon that everyone knows, and a name for screen readers.
 * @param {string} name @param {string} iconName @param {() => unknown} action
 * @param {import("./dom.js").Attributes} [more] */
export function iconButton(name, iconName, action, more) {
  const attributes = { type: "button", class: "button plain", "aria-label": name, title: name };
  return el("button", { ...attributes, ...more, onclick: action }, icon(iconName));
}

/** One choice among a few, all in view.
 * @param {string} legend
 * @param {{value: string, label: string}[]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose */
export function choice(legend, options, chosen, choose) {
  const radios = options.map(({ value, label }) => {
    const input = el("input", { type: "radio", name: legend, value, checked: value === chosen });
    input.addEventListener("change", () => choose(value));
    return el("label", {}, input, label);
  });
  return el("fieldset", { class: "choice" }, el("legend", {}, legend), el("div", {}, radios));
}

/** @param {string} label @param {string} detail @param {boolean} checked
 * @param {(checked: boolean) => void} change */
export function toggle(label, detail, checked, change) {
  const input = el("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => change(input.checked));
  return el("label", { class: "toggle" }, el("span", {}, label, el("small", {}, detail)), input);
}

/** @param {string} label @param {HTMLElement} input */
export const field = (label, input) =>
  el("label", { class: "field" }, el("span", {}, label), input);

/** A field with a button, which Enter presses too.
 * @param {HTMLElement} labelled @param {string} label @param {() => unknown} action */
export function form(labelled, label, action) {
  const element = el("form", { class: "row" }, labelled, el("button", { class: "button" }, label));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return element;
}

/** @param {string} heading @param {import("./dom.js").Child[]} children */
export const section = (heading, ...children) =>
  el("section", {}, el("h3", {}, heading), ...children);

/** @param {import("./dom.js").Child[]} children */
export const row = (...children) => el("div", { class: "row" }, ...children);

/** @param {import("./dom.js").Child[]} children */
export const stack = (...children) => el("div", { class: "stack" }, ...children);

/** @param {import("./dom.js").Child[]} children */
export const columns = (...children) => el("div", { class: "columns" }, ...children);

/** Progress as a row of dots, with one filled for each thing that is done.
 * @param {{done: number, of: number}} progress @param {string} inWords for screen readers */
export const dots = ({ done, of }, inWords) =>
  el(
    "span",
    { class: "dots" },
    Array.from({ length: of }, (_, n) => el("i", { class: n < done && "done" })),
    el("span", { class: "unseen" }, inWords),
  );

/** Large figures in a row.
 * @param {Record<string, string | number>} figures @param {(name: string) => string} labelOf */
export const tiles = (figures, labelOf) =>
  el(
    "dl",
    { class: "totals columns" },
    Object.entries(figures).map(([name, figure]) =>
      el("div", { "data-figure": name }, el("dt", {}, labelOf(name)), el("dd", {}, String(figure))),
    ),
  );
