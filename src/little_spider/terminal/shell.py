"""Reads what the player types, and does it."""

import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable
from functools import partial
from threading import Timer
from typing import Any

from little_spider.api import ApiError, Context, call, call_and_wait
from little_spider.rules import DEFAULT_RULES, Move, NotationError
from little_spider.rules.deals import looks_like_a_deal
from little_spider.rules.errors import excerpt
from little_spider.terminal import reports
from little_spider.terminal.drawing import Spoken, View
from little_spider.terminal.language import command_names, command_words
from little_spider.terminal.new_game import (
    ANY,
    DAILY,
    SHORT,
    NotUnderstoodError,
    dealers_of,
    has_come,
    read_new_game,
)
from little_spider.words import CARDS, capitalised

COACH_SECONDS = 120.0  # The coach's own limits come first, unless it is still compiling.
QUICK_SECONDS = 0.5  # If the coach takes longer, the player is told that it is thinking.

# A move, and how many cards it takes: 15x3, or 15* for as many as can go.
_RUN = re.compile(r"(?P<move>[1-8][1-8fh])(?:x(?P<count>[1-9][0-9]?)|\*)")


class _NotOfferedError(Exception):
    """A choice of the deal by hand that is not among those on offer."""


class Shell:
    """One player at one terminal. A line holds moves and commands, which are carried out up to the
    first that fails."""

    def __init__(self, context: Context, show: Spoken) -> None:
        self._context, self._show, self._say = context, show, show.say
        self._table: View = self._get("table")
        self._session = self._get("session")
        self._settings = self._session["defaults"] | self._session["settings"]
        show.marks_closing = self._settings["mark_closing"]
        self._is_over = False
        self._is_warned = False  # of what a new game would cost
        self._theme: str | None = None  # of the puzzles that were last asked for
        self._names = command_names(self._say)
        # These take the rest of the line.
        self._with_words: dict[str, Callable[[list[str]], None]] = {
            "new": self._new_game,
            "fetch": self._fetch,
            "learn": self._learn,
            "puzzle": self._puzzle,
        }
        self._commands: dict[str, Callable[[], None]] = {
            "take": partial(self._choose, "take"),
            "leave": partial(self._choose, "leave"),
            "undo": partial(self._change, "table/undo"),
            "redo": partial(self._change, "table/redo"),
            "try": partial(self._change, "table/try"),
            "keep": self._keep,
            "goal": self._goal,
            "hint": self._hint,
            "play": partial(self._hint, play=True),
            "peek": partial(self._hint, peek=True),
            "verdict": self._verdict,
            "analyse": self._analyse,
            "rescue": self._rescue,
            "review": lambda: self._report(reports.review, self._post("coach/review", reveal=True)),
            "finish": partial(self._change, "table/finish"),
            "restart": partial(self._change, "table/restart"),
            "par": lambda: print(show.tell(*self._post("coach/par")["sentences"])),
            "next": self._next,
            "again": self._again,
            "back": self._back,
            "path": lambda: self._report(reports.path, self._get("path")),
            "table": self._look,
            "moves": self._list_moves,
            "calendar": partial(self._report_on_rules, reports.calendar, "daily"),
            "statistics": partial(self._report_on_rules, reports.statistics, "statistics"),
            "rules": self._rules,
            "help": self._help,
            "quit": self._quit,
        }

    def run(self, lines: Iterable[str]) -> None:
        print(self._say("terminal.welcome"))
        if self._session["newcomer"]:
            print(self._say("terminal.newcomer"))
        self._draw()
        for line in lines:
            self._obey(re.findall(r"[^\s,;\ufeff]+", line.lower()))
            self._context.store.checkpoint()
            if self._is_over:
                return

    def _get(self, path: str, **query: object) -> Any:
        return call(self._context, "GET", path, query)

    def _post(self, path: str, **body: object) -> Any:
        """The final answer, however long the coach takes. One that is a table becomes the table."""
        body = {"revision": self._table["revision"], **body}
        notice = Timer(QUICK_SECONDS, lambda: print(self._say("verdicts.thinking"), flush=True))
        if path.startswith("coach/"):
            notice.start()
        try:
            answer = call_and_wait(self._context, "POST", path, body, COACH_SECONDS)
        finally:
            notice.cancel()
        if "piles" in answer:
            self._table = answer
        return answer

    def _obey(self, words: list[str]) -> None:
        try:
            while words and not self._is_over:
                count = 2 if " ".join(words[:2]) in self._names else 1
                word, words = " ".join(words[:count]), words[count:]
                name = self._names.get(word, "")
                if name in self._with_words:
                    return self._with_words[name](words)
                self._commands.get(name, partial(self._move, word))()
        except NotUnderstoodError as error:
            print(self._say("terminal.not_understood", word=excerpt(error)))
        except _NotOfferedError:
            print(self._say("terminal.not_offered", word=word))
            self._draw_notes()
        except ApiError as error:
            cause = self._say.tell(*error.view.sentences, card=self._show.card)
            print(f"{word}: {cause}" if error.view.refusal else cause)
            if error.table:
                self._look()

    def _choose(self, choice: str) -> None:
        dealing = self._table["dealing"]
        if dealing and choice.lower() not in (it["choice"].lower() for it in dealing["choices"]):
            raise _NotOfferedError
        self._change("table/choose", choice=choice)

    def _move(self, word: str) -> None:
        table = self._table
        if re.fullmatch("[1-8]", word):
            return print(self._show.pile(table, int(word)))
        if re.fullmatch("f[1-4]", word):
            return self._choose(word)
        run = _RUN.fullmatch(word)
        try:
            move = str(Move.parse(run["move"] if run else word))
        except NotationError:
            raise NotUnderstoodError(word) from None
        longest = max(
            (len(cards) for cards in table["runs"] if cards[0]["move"] == move), default=1
        )
        self._post("table/move", moves=[move] * (int(run["count"] or longest) if run else 1))
        return self._draw(after_move=True)

    def _change(self, path: str, **body: object) -> None:
        self._post(path, **body)
        self._draw()

    def _look(self) -> None:
        self._table = self._get("table")
        self._draw()

    def _new_game(self, words: list[str]) -> None:
        game, asked = self._table["game"], read_new_game(words, self._session, self._say)
        # Only the open rules have a short game, whichever rules the last game had.
        rules = asked.rules or (DEFAULT_RULES if asked.kind == SHORT else game["rules"])
        dealer = asked.dealer
        kind = asked.kind or (ANY if dealer else game["grade"] or "easy")
        new = partial(self._change, rules=rules, revision=None)
        if kind not in (DAILY, SHORT) and self._warns():
            return
        if not words and (self._table["task"] or {}).get("is_game"):
            new("new/next")
        elif looks_like_a_deal(kind):
            new("new/deal", deal=kind, dealer=dealer)
        elif kind == ANY:
            usual = self._settings["dealer"]
            offered = dealers_of(self._rules_view(rules))
            new("new/random", dealer=dealer or (usual if usual in offered else None))
            if dealer in offered:
                self._settings |= call(self._context, "POST", "settings", {"dealer": dealer})
        elif dealer:
            print(self._say("terminal.no_dealer"))
        elif asked.date and not has_come(asked.date):
            print(self._say("terminal.bad_date", word=asked.date))
        elif kind in (DAILY, SHORT):
            new(
                "new/daily",
                size="short" if kind == SHORT else "full",
                **({"date": asked.date} if asked.date else {}),
            )
        else:
            new("new/random", grade=kind)
        return

    def _warns(self) -> bool:
        """Says once if a streak is at stake. A pipe cannot answer, so its command goes ahead."""
        stake = [] if self._is_warned else self._get("stake")["sentences"]
        self._is_warned = bool(stake) and sys.stdin.isatty()
        if stake:
            print(self._show.tell(*stake))
        if self._is_warned:
            print(self._say("terminal.confirm"))
        return self._is_warned

    def _learn(self, words: list[str]) -> None:
        """A stage by its number on the path, or else the one that is offered or suggested."""
        stages = self._get("path")["stages"]
        offers = {str(number): stage["offer"] for number, stage in enumerate(stages, 1)}
        if not words:
            offer = self._offer("learn", "chapter")
            return self._accept(offer) if offer else self._change("new/next")
        if words[0] not in offers:
            raise NotUnderstoodError(words[0])
        return self._accept(offers[words[0]])

    def _puzzle(self, words: list[str]) -> None:
        themes = self._get("puzzles")["themes"]
        if words and words[0] not in themes:
            return print(self._say("terminal.themes", themes=", ".join(themes)))
        self._theme = words[0] if words else None
        return self._change("new/puzzle", theme=self._theme)

    def _next(self) -> None:
        if offer := self._offer("next", "play_on"):
            return self._accept(offer)
        if (self._table["task"] or {}).get("activity") in ("puzzle", "drill"):
            return self._change("new/puzzle", theme=self._theme)
        return self._change("new/next")

    def _again(self) -> None:
        offer = self._offer("retry")
        return self._accept(offer) if offer else self._change("table/restart")

    def _fetch(self, words: list[str]) -> None:
        card, before = words[0].upper().replace("10", "T") if words else "", self._table
        if card not in CARDS:
            cards = " ".join(before["fetchable"] or ["7H"]).lower()
            return print(self._say("terminal.which_card", cards=cards))
        if self._post("table/fetch", card=card)["revision"] == before["revision"]:
            return print(self._say("terminal.needs_no_fetching"))
        moves = " ".join(move["move"] for move in self._table["last_step"])
        print(self._say("terminal.fetched", moves=moves))
        self._draw()
        return self._obey(words[1:])

    def _keep(self) -> None:
        """Like the page, this says at once if the moves have lost the game."""
        self._change("table/keep")
        if self._settings["show_verdict"] and self._table["status"] != "won":
            self._tell_slip(self._post("coach/verdict"))

    def _tell_slip(self, verdict: View) -> None:
        if verdict["can_rescue"]:
            print(self._show.tell(*verdict["warning"]), self._say("terminal.rescue"))
            self._table = self._get("table")

    def _back(self) -> None:
        if self._table["looking_ahead"] is not None:
            return self._change("table/back")
        offer = self._offer("back", "skip")
        return self._accept(offer) if offer else self._change("table/leave-practice")

    def _offer(self, *names: str) -> View | None:
        return next((it for it in self._table["offers"] if it["name"] in names), None)

    def _accept(self, offer: View) -> None:
        self._change(offer["operation"], **offer["data"])

    def _goal(self) -> None:
        hint = self._post("coach/hint")
        goal = hint["goal"]
        print(self._show.tell(*(goal["sentences"] + goal["reason"] if goal else hint["sentences"])))

    def _hint(self, *, play: bool = False, peek: bool = False) -> None:
        hint = self._post("coach/hint", peek=peek)
        print(reports.hint(self._show, hint))
        if hint["offers_peek"]:
            print(self._say("terminal.peek"))
        elif play and hint["choice"]:
            self._choose(hint["choice"])
        elif play and hint["move"]:
            self._move(hint["move"]["move"])

    def _verdict(self) -> None:
        answer = self._post("coach/verdict", reveal=True)
        verdict = self._say(f"verdicts.{answer['verdict']}")
        print(f"{verdict}. {self._show.tell(*answer['sentences'])}")
        self._tell_slip(answer)
        if answer["verdict"] == "unwinnable" and not answer["can_rescue"]:
            self._report(reports.way_out, self._post("coach/way-out", reveal=True))

    def _analyse(self) -> None:
        if self._table["moves"]:
            self._report(reports.analysis, self._post("coach/analysis", reveal=True))
        else:
            self._draw_notes()

    def _rescue(self) -> None:
        before = self._table["revision"]
        self._change("coach/rescue", reveal=True)
        has_gone_back = self._table["revision"] != before
        print(self._say("notes.rescued" if has_gone_back else "notes.not_rescued"))

    def _report_on_rules(self, write: Callable[[Spoken, View], Iterable[str]], path: str) -> None:
        self._report(write, self._get(path, rules=self._table["game"]["rules"]))

    def _report(self, write: Callable[[Spoken, View], Iterable[str]], view: View) -> None:
        for line in write(self._show, view):
            print(line)

    def _list_moves(self) -> None:
        self._report(reports.moves, self._table)
        if not self._table["moves"]:
            self._draw_notes()

    def _rules_view(self, name: str) -> View:
        offered: list[View] = self._session["rules"]
        return next(rules for rules in offered if rules["name"] == name)

    def _rules(self) -> None:
        rules = self._rules_view(self._table["game"]["rules"])
        for topic in (*rules["topics"], *rules["tips"]):
            text = self._show.key_for(f"help.{topic}.text")
            _print_wrapped(f"{self._say(f'help.{topic}.title')}. {self._say(text)}", indent=2)

    def _help(self) -> None:
        _print_wrapped(self._say("terminal.moves"))
        for name in (*self._with_words, *self._commands):
            words = ", ".join(command_words(self._say, name))
            about = self._say(f"terminal.commands.{name}.about")
            _print_wrapped(f"  {words:16} {about}", indent=19)

    def _quit(self) -> None:
        self._is_over = True

    def _draw(self, *, after_move: bool = False) -> None:
        table, show, say = self._table, self._show, self._say
        self._is_warned = False
        game = table["game"]
        facts = [
            show.tell(game["title"]),
            say(f"rules.{game['rules']}.name"),
            *map(show.tell, game["kinds"]),
            say("won.moves", count=table["move_count"]),
            *([say("results.slips", count=game["slips"])] if game["slips"] else []),
        ]
        print(
            "", ", ".join(facts), *(show.after_move if after_move else show.table)(table), sep="\n"
        )
        self._draw_notes()
        if table["task"] and table["task"]["needs_check"]:
            checked = self._post("coach/task")
            table |= {name: checked[name] for name in ("task", "offers")}
        self._report(reports.task, table)

    def _draw_notes(self) -> None:
        table = self._table
        if dealing := table["dealing"]:
            print(capitalised(self._show.tell(dealing["question"])))
            print(*reports.choices(self._show, dealing), sep="\n")
        if table["breaks"] == [] and not table["situation"] and not table["task"]:
            print(self._say("terminal.second_half", count=table["cards_left"]))
        if table["phase"] and table["building_open"]:
            print(self._show.tell(table["phase"]))
        if table["situation"]:
            finish = [self._say("terminal.finish")] if table["finish"] else []
            print(self._show.tell(table["situation"], *table["credit"], *table["moments"]), *finish)
        if table["looking_ahead"] is not None:
            print(self._say("terminal.looking_ahead"))


def _print_wrapped(text: str, indent: int = 0) -> None:
    """A window would break a long line inside a word. A pipe gets it whole."""
    if sys.stdout.isatty():
        width = max(shutil.get_terminal_size().columns - 1, 2 * indent)
        text = textwrap.fill(text, width, subsequent_indent=" " * indent)
    print(text)
