/** Past games, newest first. Choosing one puts it back on the table. */

import { reopen } from "../game/actions.js";
import { get } from "../game/api.js";
import { table } from "../game/game.js";
import { language, say } from "../text/language.js";
import { duration, gameKind, gameName } from "../text/words.js";
import { button, section } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { closeAfter } from "./dialog.js";

/** @import { PastGame } from "../game/types.js" */

const PAGE = 20;

/** @param {string} rules */
export async function historyList(rules) {
  const list = el("ul", { class: "history" });
  const more = button(
    say("history.more"),
    () => loadPage().then((first) => first?.querySelector("button")?.focus()),
    { look: "plain" },
  );
  const loadPage = async () => {
    const offset = list.childElementCount;
    /** @type {{total: number, games: PastGame[]}} */
    const { total, games } = await get(`games?rules=${rules}&offset=${offset}&limit=${PAGE}`);
    // A double click asks for the same page twice.
    if (list.childElementCount === offset) list.append(...games.map(entry));
    more.hidden = list.childElementCount >= total;
    return list.children.item(offset);
  };
  await loadPage();
  return list.childElementCount > 0 && section(say("history.title"), list, more);
}

/** @param {PastGame} game */
function entry(game) {
  const unfinished = game.id === table.value.game.id ? "playing" : "not_won";
  const result = game.won ? (game.helped ? "won_helped" : "won") : unfinished;
  const date = new Date(game.started * 1000).toLocaleDateString(language.value, {
    dateStyle: "medium",
  });
  const facts = [
    date,
    gameKind(game),
    say("won.moves", { count: game.move_count }),
    duration(game.seconds),
  ];
  const open = button(gameName(game), () => closeAfter(reopen(game.id)), {
    look: "item",
    detail: facts.filter(Boolean).join(" · "),
  });
  open.append(el("span", { class: "result", "data-result": result }, say(`history.${result}`)));
  return el("li", {}, open);
}
