/** Past games, newest first. Choosing one puts it back on the table. */

import { deleteGames, reopen } from "../game/actions.js";
import { get } from "../game/api.js";
import { today } from "../game/clock.js";
import { kindsOf } from "../text/games.js";
import { language, say } from "../text/language.js";
import { duration, spoken, written } from "../text/words.js";
import { button, iconButton, row } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { exportGames, openArchive } from "./archive.js";
import { closeAfter, getSettled, openDialog, showInDialog } from "./dialog.js";

/** @import { PastGameView } from "../game/types.js" */

const PAGE = 20;

export function openHistory() {
  openDialog("history", () => {
    const list = el("ul", { class: "history" });
    let [offset, unreadable, total] = [0, 0, 0];
    const showMore = async () => (await loadPage())?.querySelector("button")?.focus();
    const more = button(say("history.more"), showMore, { look: "plain", hidden: true });
    const askAboutAll = () =>
      askToDelete(deleteAll, { all: true }, say("deletion.all", { count: total }), openHistory);
    const options = { icon: "bin", look: "plain", hidden: true };
    const deleteAll = button(say("history.delete_all"), askAboutAll, options);
    /** @param {HTMLElement} item */
    const onDeleted = (item) => {
      (item.nextElementSibling ?? item.previousElementSibling)?.querySelector("button")?.focus();
      item.remove();
      [offset, total] = [offset - 1, total - 1];
      if (!list.childElementCount) openHistory();
    };
    const loadPage = async () => {
      const asked = offset;
      const page = await getSettled("games", { offset, limit: PAGE });
      // A double click asks for the same page twice.
      if (asked !== offset) return null;
      [offset, unreadable, total] = [offset + PAGE, unreadable + page.unreadable, page.total];
      const entries = page.games.map((game) => entry(game, onDeleted));
      list.append(...entries);
      [more.hidden, deleteAll.hidden] = [offset >= total, !total];
      if (!total) fill(list, el("li", { class: "nothing about well" }, say("history.none")));
      if (unreadable) showInDialog(say("history.unreadable", { count: unreadable }), "bad");
      return entries[0];
    };
    loadPage();
    const archive = button(say("archive.title"), openArchive, { icon: "download" });
    return [list, more, row(deleteAll, archive)];
  });
}

/** @param {PastGameView} game @param {(item: HTMLElement) => void} onDeleted */
function entry(game, onDeleted) {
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
  const label = [
    game.win ? spoken(game.win) : say(`history.${result}`),
    next && el("b", {}, " ", say(next)),
  ];
  open.append(el("small", { class: "result", "data-result": result }, label));
  const question = say("deletion.one", { game: title });
  const bin = iconButton(say("history.delete", { game: title }), "bin", () =>
    askToDelete(bin, { game: id }, question, () => onDeleted(item)),
  );
  const item = el("li", {}, el("div", { class: "spread" }, open, bin));
  return item;
}

/** The question opens under its button, so that the list stays where the player has scrolled it.
 * @param {HTMLElement} opener @param {{game: string} | {all: true}} which
 * @param {string} question @param {() => void} onDeleted */
async function askToDelete(opener, which, question, onDeleted) {
  const { sentences } = await get("stake", { ...which, today: today() });
  const cancel = button(say("actions.cancel"), () => {
    box.remove();
    opener.focus({ preventScroll: true });
  });
  const remove = async () => (await deleteGames(which)) && box.offsetParent && onDeleted();
  const box = el(
    "div",
    { id: "deletion", class: "stack well", role: "group", "aria-labelledby": "deletion-question" },
    el(
      "p",
      { id: "deletion-question" },
      el("strong", {}, question),
      " ",
      el("span", { class: "caution" }, written(...sentences)),
      " ",
      say("deletion.about"),
    ),
    row(
      button(say("deletion.export"), exportGames, { look: "plain" }),
      cancel,
      button(say("deletion.title"), remove, { look: "danger" }),
    ),
  );
  document.getElementById(box.id)?.remove();
  opener.parentElement?.after(box);
  box.scrollIntoView({ block: "nearest" });
  cancel.focus({ preventScroll: true });
}
