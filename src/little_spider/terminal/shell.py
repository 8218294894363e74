"""Reads what the player types, and does it."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from little_spider.api import ApiError, Context
from little_spider.rules import Move, NotationError
from little_spider.rules.deals import looks_like_a_deal
from little_spider.rules.errors import excerpt
from little_spider.terminal import reports
from little_spider.terminal.client import Client
from little_spider.terminal.drawing import Spoken, View
from little_spider.words import capitalised

# A move, and how many cards it takes: 15x3, or 15* for as many as can go.
_RUN = re.compile(r"(?P<move>[1-8][1-8fh])(?:x(?P<count>[1-9][0-9]?)|\*)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class _NotUnderstoodError(Exception):
    """Its argument is the word."""


class Shell:
    """One player at one terminal. A line holds moves and commands, which are carried out up to the
    first that fails."""

    def __init__(self, context: Context, show: Spoken) -> None:
        self._show, self._say = show, show.say
        self._api = Client(context, lambda: print(self._say("verdicts.thinking"), flush=True))
        self._session = self._api.get("session")
        self._settings = self._session["defaults"] | self._session["settings"]
        show.marks_closing = self._settings["mark_closing"]
        self._is_over = False
        self._commands: dict[str, Callable[[], None]] = {
            "take": partial(self._change, "table/choose", choice="take"),
            "leave": partial(self._change, "table/choose", choice="leave"),
            "undo": partial(self._change, "table/undo"),
            "redo": partial(self._change, "table/redo"),
            "goal": self._goal,
            "hint": self._hint,
            "play": partial(self._hint, play=True),
            "peek": partial(self._hint, peek=True),
            "verdict": self._verdict,
            "analyse": lambda: self._report(reports.analysis, self._api.post("coach/analysis")),
            "rescue": self._rescue,
            "review": partial(self._tell, "coach/review"),
            "finish": partial(self._change, "table/finish"),
            "restart": partial(self._change, "table/restart"),
            "par": partial(self._tell, "coach/par"),
            "puzzle": partial(self._change, "new/puzzle"),
            "back": partial(self._change, "table/leave-practice"),
            "table": self._look,
            "moves": self._list_moves,
            "calendar": lambda: self._report(reports.calendar, self._about_the_rules("daily")),
            "statistics": lambda: self._report(
                reports.statistics, self._about_the_rules("statistics")
            ),
            "rules": self._rules,
            "help": self._help,
            "quit": self._quit,
        }

    def run(self, lines: Iterable[str]) -> None:
        print(self._say("terminal.welcome"))
        self._draw()
        for line in lines:
            self._obey(re.findall(r"[^\s,;\ufeff]+", line.lower()))
            self._api.rest()
            if self._is_over:
                return

    def _obey(self, words: list[str]) -> None:
        try:
            while words and not self._is_over:
                word = words.pop(0)
                name = self._command_named(word)
                if name == "new":
                    return self._new_game(words)
                self._commands.get(name, partial(self._move, word))()
        except _NotUnderstoodError as error:
            print(self._say("terminal.not_understood", word=excerpt(error)))
        except ApiError as error:
            cause = self._say.tell(*error.view.sentences, card=self._show.card)
            print(f"{word}: {cause}" if error.view.refusal else cause)
            if error.table:
                self._look()

    def _command_named(self, word: str) -> str:
        """Commands go by the words of the player's language, and by the English ones."""
        for commands in self._say.each("terminal.commands"):
            for name, command in commands.items():
                if word in command["words"].split():
                    return str(name)
        return ""

    def _move(self, word: str) -> None:
        table = self._api.table
        if re.fullmatch("[1-8]", word):
            return print(self._show.pile(table, int(word)))
        if re.fullmatch("f[1-4]", word):
            return self._change("table/choose", choice=word)
        run = _RUN.fullmatch(word)
        try:
            move = str(Move.parse(run["move"] if run else word))
        except NotationError:
            raise _NotUnderstoodError(word) from None
        longest = max(
            (len(cards) for cards in table["runs"] if cards[0]["move"] == move), default=1
        )
        self._api.post("table/move", moves=[move] * (int(run["count"] or longest) if run else 1))
        return self._draw(after_move=True)

    def _change(self, path: str, **body: object) -> None:
        self._api.post(path, **body)
        self._draw()

    def _look(self) -> None:
        self._api.table = self._api.get("table")
        self._draw()

    def _new_game(self, words: list[str]) -> None:
        game, offered = self._api.table["game"], {r["name"]: r for r in self._session["rules"]}
        rules, kind, dealer, day = game["rules"], game["grade"] or "easy", None, {}
        phrases = {name: f"rules.{name}.name" for name in offered}
        phrases |= {name: f"grades.{name}" for name in (*self._session["grades"], "any")}
        phrases |= {d: f"dealers.{d}.word" for entry in offered.values() for d in entry["dealers"]}
        phrases |= {"daily": "game.daily"}
        names = {self._say(key).lower().split()[0]: name for name, key in phrases.items()}
        for name in (names.get(word, word) for word in words):
            if name in offered:
                rules = name
            elif phrases.get(name, "").startswith("dealers"):
                dealer, kind = name, kind if looks_like_a_deal(kind) else "any"
            elif _DATE.fullmatch(name):
                kind, day = "daily", {"date": name}
            elif name in phrases or looks_like_a_deal(name):
                kind = name
            else:
                raise _NotUnderstoodError(name)
        new = partial(self._change, rules=rules, revision=None)
        if kind == "daily":
            new("new/daily", **day)
        elif looks_like_a_deal(kind):
            new("new/deal", deal=kind[:100], dealer=dealer)
        elif kind != "any":
            new("new/random", grade=kind)
        else:
            usual = (
                self._settings["dealer"]
                if self._settings["dealer"] in offered[rules]["dealers"]
                else None
            )
            new("new/random", dealer=dealer or usual)
            if dealer:
                self._settings |= self._api.change_settings(dealer=dealer)

    def _goal(self) -> None:
        hint = self._api.post("coach/hint")
        print(self._show.tell(*(hint["goal"] or hint)["sentences"]))

    def _hint(self, *, play: bool = False, peek: bool = False) -> None:
        hint = self._api.post("coach/hint", peek=peek)
        print(reports.hint(self._show, hint))
        if hint["offers_peek"]:
            print(self._say("terminal.peek"))
        elif play and hint["choice"]:
            self._change("table/choose", choice=hint["choice"])
        elif play and hint["move"]:
            self._move(hint["move"]["move"])

    def _verdict(self) -> None:
        answer = self._api.post("coach/verdict")
        print(
            f"{self._say('verdicts.' + answer['verdict'])}.", self._show.tell(*answer["sentences"])
        )
        if (
            answer["verdict"] == "unwinnable"
            and (way := self._api.post("coach/way-out"))["sentences"]
        ):
            name = way["other_set_up"] or ""
            typed = [self._say("terminal.set_up", name=name)] * looks_like_a_deal(name)
            print(self._show.tell(*way["sentences"]), *typed)

    def _rescue(self) -> None:
        sentences = self._api.post("coach/rescue")["sentences"]
        self._draw()
        print(self._show.tell(*sentences))

    def _tell(self, path: str) -> None:
        print(self._show.tell(*self._api.post(path)["sentences"]))

    def _about_the_rules(self, path: str) -> View:
        view: View = self._api.get(path, rules=self._api.table["game"]["rules"])
        return view

    def _report(self, write: Callable[[Spoken, View], Iterable[str]], view: View) -> None:
        print(*write(self._show, view), sep="\n")

    def _list_moves(self) -> None:
        table = self._api.table
        print(*reports.moves(self._show, table), sep="\n")
        if not table["moves"]:
            self._draw_notes(table)

    def _rules(self) -> None:
        rules = next(
            r for r in self._session["rules"] if r["name"] == self._api.table["game"]["rules"]
        )
        for topic in (*rules["topics"], *rules["tips"]):
            text = "terminal.keep" if topic == "keep" else f"help.{topic}.text"
            print(f"{self._say(f'help.{topic}.title')}. {self._say(text)}")

    def _help(self) -> None:
        print(self._say("terminal.moves"))
        for name in ("new", *self._commands):
            words = self._say(f"terminal.commands.{name}.words").replace(" ", ", ")
            print(f"  {words:22} {self._say(f'terminal.commands.{name}.about')}")

    def _quit(self) -> None:
        self._is_over = True

    def _draw(self, *, after_move: bool = False) -> None:
        table, show, say = self._api.table, self._show, self._say
        game = table["game"]
        facts = [
            show.tell(game["title"]),
            say(f"rules.{game['rules']}.name"),
            *map(show.tell, game["kinds"]),
            say("won.moves", count=table["move_count"]),
        ]
        print(
            "", ", ".join(facts), *(show.after_move if after_move else show.table)(table), sep="\n"
        )
        self._draw_notes(table)
        if table["puzzle"]:
            self._tell("coach/puzzle")

    def _draw_notes(self, table: View) -> None:
        if dealing := table["dealing"]:
            print(capitalised(self._show.tell(dealing["question"])))
            print(*reports.choices(self._show, dealing), sep="\n")
        if table["phase"] and table["building_open"]:
            print(self._show.tell(table["phase"]))
        if table["situation"]:
            print(
                self._show.tell(table["situation"]),
                *[self._say("terminal.finish")] * bool(table["finish"]),
            )
