/** Text on its way out of the page and into it. */

import { byId, el } from "./dom.js";

/** @param {string} name @param {string} text @param {string} type */
export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name }).click();
  // Some browsers read the file only after they have asked where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The input is part of the document, since Safari may discard a detached one before a file is chosen.
 * @param {string} accept @param {(file: File) => unknown} use */
export function chooseFile(accept, use) {
  const input = /** @type {HTMLInputElement} */ (byId("file"));
  Object.assign(input, { accept, value: "" });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

/** Copies a field's text, and says whether that worked.
 * @param {HTMLInputElement | HTMLTextAreaElement} field */
export async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page served over plain HTTP to another machine has no clipboard object.
    return document.execCommand("copy");
  }
}

/** One of the page's own files. @param {string} path from the page's folder */
export async function fetchFile(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}
