/** The table as it was last seen, so that a returning player has their cards before Python is up. */

import { keep, recall } from "../page/ui/storage.js";
import { BUILD } from "./build.js";

/** What another build kept is ignored, as it may have another shape. @param {string} name */
function kept(name) {
  const { build, view } = recall(name) ?? {};
  return build === BUILD.name ? view : null;
}

/** @param {string} name @param {unknown} view */
const keepView = (name, view) => keep(name, { build: BUILD.name, view });

/** @type {typeof import("../page/game/transport.js").remembered} */
export function remembered() {
  const [session, table] = [kept("session"), kept("table")];
  if (!session || !table) return null;
  return { session: { ...session, newcomer: session.newcomer && !table.last_move }, table };
}

/** @param {string} path @param {{ok: boolean, changes: boolean, body: any}} reply */
export function remember(path, { ok, changes, body }) {
  const table = ok ? (changes || path === "table") && body : body.table;
  if (table?.piles) keepView("table", table);
  if (ok && path === "session") keepView("session", { ...body, notices: [] });
  const session = ok && path === "settings" && kept("session");
  if (session) keepView("session", { ...session, settings: body });
}
