"""Reads what the player types, and does it."""

import re
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import TypeVar, cast

from little_spider.coach import GRADES, Answer, Grade, finishing_moves
from little_spider.games import (
    Coaching,
    GameError,
    StaleError,
    Table,
    TableState,
    patiently,
    statistics,
)
from little_spider.games.coaching import RESCUE_SECONDS
from little_spider.rules import RULE_SETS, IllegalMoveError, Move, NotationError
from little_spider.rules.errors import excerpt
from little_spider.terminal import advice
from little_spider.terminal.drawing import Spoken

COACH_SECONDS = 120.0  # The coach's own limits come first, unless it is still compiling.
QUICK_SECONDS = 0.5
RULE_TOPICS = {
    "open": ("goal", "build", "lower_row", "empty"),
    "classic": ("classic_goal", "stock", "classic_lower_row", "classic_build", "empty"),
}
TIPS = ("keep", "reverse", "closing", "colours")

A = TypeVar("A", bound=Answer)


class _NotUnderstoodError(Exception):
    """Its argument is the word."""


class Sitting:
    """One player at one terminal. A line holds moves and commands, which are carried out up to the
    first that fails."""

    def __init__(self, table: Table, coaching: Coaching, show: Spoken) -> None:
        self._table, self._coaching, self._show, self._say = table, coaching, show, show.say
        self._state = table.look()
        self._is_over = False
        self._commands: dict[str, Callable[[], None]] = {
            "undo": partial(self._change, table.undo),
            "redo": partial(self._change, table.redo),
            "hint": self._hint,
            "play": partial(self._hint, play=True),
            "verdict": self._verdict,
            "rescue": self._rescue,
            "review": self._review,
            "finish": partial(self._change, table.finish),
            "restart": partial(self._change, table.restart),
            "table": lambda: self._draw(table.look()),
            "moves": self._list_moves,
            "statistics": self._statistics,
            "rules": self._rules,
            "help": self._help,
            "quit": self._quit,
        }

    def run(self, lines: Iterable[str]) -> None:
        print(self._say("terminal.welcome"))
        self._draw(self._state)
        for line in lines:
            self._obey(re.findall(r"[^\s,;\ufeff]+", line.lower()))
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
        except NotationError:
            print(self._say("errors.bad_deal"))
        except IllegalMoveError as error:
            print(f"{word}: {self._say(f'refusals.{error.refusal.name.lower()}')}")
        except StaleError:
            print(self._say("errors.stale"))
            self._draw(self._table.look())
        except GameError as error:
            print(self._say(f"errors.{error.code}", message=error))

    def _command_named(self, word: str) -> str:
        """Commands go by the words of the player's language, and by the English ones."""
        for commands in self._say.each("terminal.commands"):
            for name, command in commands.items():
                if word in command["words"].split():
                    return str(name)
        return ""

    def _move(self, word: str) -> None:
        if re.fullmatch("[1-8]", word):
            print(self._show.pile(self._state.game.position, int(word) - 1))
            return
        try:
            move = Move.parse(word)
        except NotationError:
            raise _NotUnderstoodError(word) from None
        self._draw(self._table.play(move, self._state.revision), after_move=True)

    def _change(self, change: Callable[[int], TableState]) -> None:
        self._draw(change(self._state.revision))

    def _new_game(self, words: list[str]) -> None:
        rules = self._state.record.rules
        kind: str = self._state.record.grade or "easy"
        phrases = {name: f"rules.{name}.name" for name in RULE_SETS}
        phrases |= {name: f"grades.{name}" for name in (*GRADES, "any")} | {"daily": "game.daily"}
        names = {self._say(key).lower().split()[0]: name for name, key in phrases.items()}
        for word in words:
            name = names.get(word, word)
            if name not in phrases and not name.isdigit():
                raise _NotUnderstoodError(word)
            rules, kind = (name, kind) if name in RULE_SETS else (rules, name)
        if kind == "daily":
            self._draw(self._table.new_daily(date.today(), rules))
        elif kind.isdigit():
            self._draw(self._table.new_deal(kind, rules))
        else:
            self._draw(self._table.new_random(rules, None if kind == "any" else cast(Grade, kind)))

    def _ask(self, question: Callable[[Table, int], A], seconds: float = COACH_SECONDS) -> A:
        ask = partial(question, self._table, self._state.revision)
        if (answer := patiently(ask, QUICK_SECONDS)).search:
            print(self._say("verdicts.thinking"), flush=True)
            return patiently(ask, seconds)
        return answer

    def _hint(self, *, play: bool = False) -> None:
        hint = self._ask(self._coaching.hint)
        print(advice.hint_in_words(self._show, self._state.game.position, hint))
        if play and hint.move:
            self._move(str(hint.move))

    def _verdict(self) -> None:
        print(advice.verdict_in_words(self._say, self._ask(self._coaching.verdict)))

    def _review(self) -> None:
        review = self._ask(self._coaching.review)
        print(advice.review_in_words(self._show, self._state.game.trail(), review))

    def _rescue(self) -> None:
        self._ask(self._coaching.review, RESCUE_SECONDS)
        self._change(partial(self._coaching.rescue, self._table))
        print(self._say("notes.rescued"))

    def _list_moves(self) -> None:
        position = self._state.game.position
        moves = position.legal_moves()
        lines = [f"{move}: {advice.move_in_words(self._show, position, move)}" for move in moves]
        print("\n".join(lines) or self._say("notes.stuck"))

    def _statistics(self) -> None:
        figures = statistics(self._table, self._state.record.rules)
        print(advice.statistics_in_words(self._say, figures))

    def _rules(self) -> None:
        for topic in (*RULE_TOPICS[self._state.record.rules], *TIPS):
            text = "terminal.keep" if topic == "keep" else f"help.{topic}.text"
            print(f"{self._say(f'help.{topic}.title')}. {self._say(text)}")

    def _help(self) -> None:
        print(self._say("terminal.moves"))
        for name in ("new", *self._commands):
            words = self._say(f"terminal.commands.{name}.words").replace(" ", ", ")
            print(f"  {words:22} {self._say(f'terminal.commands.{name}.about')}")

    def _quit(self) -> None:
        self._is_over = True

    def _draw(self, state: TableState, *, after_move: bool = False) -> None:
        self._state, say = state, self._say
        record, game, position = state.record, state.game, state.game.position
        facts = [
            say("game.deal", deal=record.deal) if record.deal else say("game.own"),
            say(f"rules.{record.rules}.name"),
            record.grade and say(f"grades.{record.grade}"),
            say("won.moves", count=game.move_count),
        ]
        lines = self._show.after_move(game) if after_move else self._show.table(position)
        print("", ", ".join(filter(None, facts)), *lines, sep="\n")
        if position.is_won:
            print(say("notes.won_helped" if record.helped else "notes.won"))
        elif not position.legal_moves():
            print(say("notes.stuck"))
        elif finishing_moves(position):
            print(say("notes.finish"), say("terminal.finish"))
