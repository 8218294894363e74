/** Which key was pressed, whatever the keyboard's layout. */

/** A letter of another alphabet stands for the Latin one on its key. Shift is ignored except
 * with Z, because some keyboards need it to type digits and "?".
 * @param {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey">} event */
export function nameOf({ key = "", code = "", ctrlKey, metaKey, shiftKey }) {
  const isForeign = /^Key[A-Z]$/.test(code) && /^[^\p{Script=Latin}\p{ASCII}]$/u.test(key);
  const letter = (isForeign ? code.slice(-1) : key).toLowerCase();
  return `${ctrlKey || metaKey ? "ctrl+" : ""}${shiftKey && letter === "z" ? "shift+" : ""}${letter}`;
}
