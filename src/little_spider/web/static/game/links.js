/** Links that open a deal. */

/** @import { Game } from "./types.js" */

/** @param {Pick<Game, "deal" | "rules" | "aces">} game @param {string} page the table's address */
export function linkTo({ deal, rules, aces }, page) {
  if (!deal) return null;
  return new URL(`?${new URLSearchParams({ deal, rules, ...(aces && { aces }) })}`, page).href;
}

/** The deal that an address asks for, if any. The server judges whether it makes sense.
 * @param {string} address */
export function dealIn(address) {
  const query = new URL(address).searchParams;
  if (!query.has("deal")) return null;
  return Object.fromEntries(
    [...query].filter(([name]) => ["deal", "rules", "aces"].includes(name)),
  );
}
