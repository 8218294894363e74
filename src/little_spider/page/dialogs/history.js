/** Past games, newest first. Choosing one puts it back on the table. */

import { deleteGames, reopen } from "../game/actions.js";
import { get } from "../game/api.js";
import { settled } from "../game/game.js";
import { kindsOf } from "../text/games.js";
import { language, say } from "../text/language.js";
import { duration, spoken } from "../text/words.js";
import { button, iconButton, row } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { exportGames, openArchive } from "./archive.js";
import { closeAfter, openDialog, showInDialog } from "./dialog.js";
import { stakeWarning } from "./stake.js";

/** @import { PastGameView } from "../game/types.js" */

const PAGE = 20;

export function openHistory() {
  openDialog("history", () => {
    const list = el("ul", { class: "history" });
    let [offset, unreadable, total] = [0, 0, 0];
    const more = button(
      say("history.more"),
      () => loadPage().then((first) => first?.querySelector("button")?.focus()),
      { look: "plain" },
    );
    const deleteAll = button(
      say("history.delete_all"),
      () => confirmDeletion({ all: true }, say("deletion.all", { count: total })),
      { icon: "bin", look: "plain" },
    );
    const loadPage = async () => {
      const asked = offset;
      await settled();
      const page = await get("games", { offset, limit: PAGE });
      // A double click asks for the same page twice.
      if (asked !== offset) return null;
      [offset, unreadable, total] = [offset + PAGE, unreadable + page.unreadable, page.total];
      const entries = page.games.map(entry);
      list.append(...entries);
      [more.hidden, deleteAll.hidden] = [offset >= total, !total];
      if (!total) fill(list, el("li", { class: "nothing" }, say("history.none")));
      if (unreadable) showInDialog(say("history.unreadable", { count: unreadable }), "bad");
      return entries[0];
    };
    more.hidden = deleteAll.hidden = true;
    loadPage();
    const archive = button(say("archive.title"), openArchive, { icon: "download" });
    return [stakeWarning(false), list, more, row(deleteAll, archive)];
  });
}

/** @param {PastGameView} game */
function entry(game) {
  const { id, result, on_table } = game;
  const title = spoken(game.title);
  const facts = [
    new Date(game.started * 1000).toLocaleDateString(language.value, { dateStyle: "medium" }),
    ...kindsOf(game),
    ...(game.is_copy ? [say("history.copy")] : []),
    say("won.moves", { count: game.move_count }),
    duration(game.seconds),
  ];
  const detail = facts.join(" · ");
  const open = button(title, () => closeAfter(reopen(id)), { look: "item", detail });
  const next = on_table ? "history.on_table" : result === "playing" && "history.continue";
  const label = [say(`history.${result}`), next && el("b", {}, " ", say(next))];
  open.append(el("span", { class: "result", "data-result": result }, label));
  const remove = () =>
    confirmDeletion({ game: id }, say("deletion.one", { game: `${title} (${detail})` }));
  return el("li", {}, open, iconButton(say("history.delete", { game: title }), "bin", remove));
}

/** @param {{game: string} | {all: true}} which @param {string} question */
function confirmDeletion(which, question) {
  openDialog("deletion", (until) => {
    const remove = async () => (await deleteGames(which)) && !until.aborted && openHistory();
    const cancel = Object.assign(button(say("actions.cancel"), openHistory), { autofocus: true });
    return [
      el("p", {}, question),
      el("p", { class: "about" }, say("deletion.about")),
      row(
        button(say("deletion.export"), exportGames, { icon: "download" }),
        cancel,
        button(say("deletion.title"), remove, { icon: "bin", look: "danger" }),
      ),
    ];
  });
}
