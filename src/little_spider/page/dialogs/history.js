/** Past games, newest first. Choosing one puts it back on the table. */

import { reopen } from "../game/actions.js";
import { get } from "../game/api.js";
import { settled, table } from "../game/game.js";
import { kindsOf } from "../text/games.js";
import { language, say } from "../text/language.js";
import { duration, spoken } from "../text/words.js";
import { button, row } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { closeAfter, openDialog, showInDialog } from "./dialog.js";

/** @import { PastGameView } from "../game/types.js" */

const PAGE = 20;

/** @param {import("../commands.js").Commands} commands */
export function openHistory(commands) {
  openDialog("history", () => {
    const list = el("ul", { class: "history" });
    let [offset, unreadable] = [0, 0];
    const more = button(
      say("history.more"),
      () => loadPage().then((first) => first?.querySelector("button")?.focus()),
      { look: "plain" },
    );
    const loadPage = async () => {
      const asked = offset;
      await settled();
      const page = await get("games", { offset, limit: PAGE });
      // A double click asks for the same page twice.
      if (asked !== offset) return null;
      [offset, unreadable] = [offset + PAGE, unreadable + page.unreadable];
      const entries = page.games.map(entry);
      list.append(...entries);
      more.hidden = offset >= page.total;
      if (!page.total) fill(list, el("li", { class: "nothing" }, say("history.none")));
      if (unreadable) showInDialog(say("history.unreadable", { count: unreadable }), "bad");
      return entries[0];
    };
    more.hidden = true;
    loadPage();
    return [list, row(more, button(say("archive.title"), commands.archive, { icon: "download" }))];
  });
}

/** @param {PastGameView} game */
function entry(game) {
  const result = game.id === table.value.game.id && !game.won ? "playing" : game.result;
  const date = new Date(game.started * 1000).toLocaleDateString(language.value, {
    dateStyle: "medium",
  });
  const facts = [
    date,
    ...kindsOf(game),
    say("won.moves", { count: game.move_count }),
    duration(game.seconds),
  ];
  const open = button(spoken(game.title), () => closeAfter(reopen(game.id)), {
    look: "item",
    detail: facts.join(" · "),
  });
  open.append(el("span", { class: "result", "data-result": result }, say(`history.${result}`)));
  return el("li", {}, open);
}
