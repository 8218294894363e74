/** Links that open a deal. The host writes their queries, and reads them. */

/** @param {string | null} query @param {string} page the table's address */
export const linkTo = (query, page) => query && new URL(`?${query}`, page).href;

/** The query of an address that asks for a deal, as it was typed. @param {string} address */
export function dealIn(address) {
  const { searchParams } = new URL(address);
  if (!searchParams.has("deal") && !searchParams.has("ladder")) return null;
  return `?${[...searchParams].map((pair) => pair.join("=")).join("&")}`;
}

/** Whether the address means another computer to anyone else. @param {string} address */
export const isLoopback = (address) =>
  /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost|0\.0\.0\.0)$/.test(new URL(address).hostname);
