/** Links that open a deal. The host writes their queries, and reads them. */

/** @param {string | null} query @param {string} page the table's address */
export const linkTo = (query, page) => query && new URL(`?${query}`, page).href;

/** The query of an address that asks for a deal. It is left as it is, however a chat app may have
 * mangled it: the host reads it, or says why it cannot. @param {string} address */
export function dealIn(address) {
  const { search } = new URL(address);
  return /([?&;]|%(25)*(26|3f))(deal|ladder|short|daily)/i.test(search) ? search : null;
}

/** Whether the address means another computer to anyone else. @param {string} address */
export const isLoopback = (address) =>
  /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost|0\.0\.0\.0)$/.test(new URL(address).hostname);
