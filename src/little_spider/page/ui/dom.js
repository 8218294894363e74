/** Builds elements. Strings always become text, never markup. */

/** @import { Box } from "../layout/geometry.js" */

/** @typedef {Node | string | null | false | undefined | (Node | string | null | false)[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | (() => unknown)>} Attributes */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export const el = (tag, attributes = {}, ...children) =>
  fill(setAttributes(document.createElement(tag), attributes), ...children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(setAttributes(document.createElementNS(SVG, tag), attributes), ...children);

/** Replaces an element's children, leaving out those that are null or false.
 * @template {Element} E @param {E} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => child || []));
  return element;
}

/** Like `fill`, but an element that stands for the same thing as before stays and is brought up to
 * date, with its `onclick`. A press that began on a button is lost if the button is replaced.
 * @param {Element} element @param {Child[]} children */
export function revise(element, ...children) {
  const wanted = children.flat().flatMap((child) => child || []);
  for (const [n, part] of wanted.entries()) {
    const child = typeof part === "string" ? new Text(part) : part;
    const old = element.childNodes[n];
    if (!old) element.append(child);
    else if (old instanceof HTMLElement && child instanceof HTMLElement && isLike(old, child)) {
      for (const name of new Set([...old.getAttributeNames(), ...child.getAttributeNames()])) {
        setAttributes(old, { [name]: child.getAttribute(name) });
      }
      old.onclick = child.onclick;
      revise(old, ...child.childNodes);
    } else if (!old.isEqualNode(child)) old.replaceWith(child);
  }
  while (element.childNodes.length > wanted.length) element.lastChild?.remove();
}

/** Whether two elements stand for the same thing. Buttons without an id must have the same words.
 * @param {HTMLElement} one @param {HTMLElement} other */
const isLike = (one, other) =>
  one.tagName === other.tagName &&
  one.id === other.id &&
  (one.tagName !== "BUTTON" || Boolean(one.id) || one.textContent === other.textContent);

/** Null and false remove an attribute. A function becomes a handler, such as `onclick`.
 * @template {Element} E @param {E} element @param {Attributes} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || value === false) element.removeAttribute(name);
    else if (typeof value === "function") Reflect.set(element, name, () => void value());
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** @param {HTMLElement | SVGElement} element @param {Box} box */
export function placeAt({ style }, { x, y, width, height }) {
  style.translate = `${x.toFixed(1)}px ${y.toFixed(1)}px`;
  style.width = `${width.toFixed(1)}px`;
  style.height = `${height.toFixed(1)}px`;
}

/** Sets lengths for the style sheets to use.
 * @param {HTMLElement} element @param {Record<string, number>} pixels */
export function setLengths({ style }, pixels) {
  for (const [name, length] of Object.entries(pixels)) {
    style.setProperty(`--${name}`, `${length.toFixed(1)}px`);
  }
}

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
