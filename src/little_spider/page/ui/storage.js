/** Small things that should outlive a reload. Where the browser gives no storage, they do not. */

/** Several sites can share an origin, and so its storage, caches and locks. What players have saved
 * lies under this name, so it must never change. @param {string | URL} page */
export const scopeOf = (page) => `little-spider:${new URL(".", page).pathname}`;
export const SCOPE = scopeOf(location.href);

/** @param {string} name @returns {any} */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`${SCOPE}:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value null forgets it */
export function keep(name, value) {
  try {
    if (value === null) localStorage.removeItem(`${SCOPE}:${name}`);
    else localStorage.setItem(`${SCOPE}:${name}`, JSON.stringify(value));
  } catch {}
}
