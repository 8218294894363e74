"""Putting another game on the table, and dealing it by hand."""

import datetime
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from little_spider.activities import Wanted, free_play, starting
from little_spider.activities.activity import GameSource
from little_spider.activities.daily import daily_game
from little_spider.activities.pasted import from_text
from little_spider.api.playing import change
from little_spider.api.registry import Context, operation
from little_spider.api.requests import Change, Choice, Rules, Word
from little_spider.api.views import TableView, table_view
from little_spider.content import Grade
from little_spider.games import Record
from little_spider.games.record import FREE_PLAY
from little_spider.notation import Direction
from little_spider.rules import DEFAULT_RULES, Colour
from little_spider.rules.dealers import CAREFUL
from little_spider.table import changes


@dataclass(frozen=True, kw_only=True)
class Dated(Choice):
    """`date` is today where the player is."""

    date: datetime.date = field(default_factory=datetime.date.today)


@dataclass(frozen=True, kw_only=True)
class Dealt(Choice):
    """`dealer` is a dealer's name, or "hand"."""

    rules: Rules = DEFAULT_RULES
    aces: Colour | None = None
    order: Word | None = None
    dealer: Word | None = None


@dataclass(frozen=True, kw_only=True)
class RandomDeal(Dealt):
    grade: Grade | None = None


@dataclass(frozen=True, kw_only=True)
class NumberedDeal(Dealt, Dated):
    deal: Word
    resume: bool = False


@dataclass(frozen=True, kw_only=True)
class DailyDeal(Dated):
    rules: Rules = DEFAULT_RULES
    size: Literal["full", "short"] = "full"


@dataclass(frozen=True, kw_only=True)
class Text(Dated):
    text: str
    piles: Direction | None = None


@dataclass(frozen=True, kw_only=True)
class StoredGame(Choice):
    game: Word


@dataclass(frozen=True, kw_only=True)
class DealChoice(Change):
    choice: Word


def put(
    context: Context, source: GameSource, request: Choice, *, gives_up: bool = False
) -> TableView:
    if gives_up:
        _check_deal(context)
    return table_view(context.table.put(source, request.revision, gives_up=gives_up))


def _check_deal(context: Context) -> None:
    """Giving up a deal that could never be won costs nothing, so the coach has a look first."""
    with context.table.saved() as saved:
        has_game = saved.playable(saved.slot().game)
    if has_game:
        context.wait_for(
            context.coaching.check_deal(context.table, context.table.look()), briefly=True
        )


def put_winnable_deal(context: Context, rules: str, request: Choice) -> TableView:
    """A fresh deal that is proved winnable. If the solver decides nothing, a graded one instead."""
    _check_deal(context)
    record, answer = context.coaching.winnable_deal(context.table, rules)
    context.wait_for(answer)
    source = (lambda _: record) if record else free_play.random_deal(rules, "medium")
    return table_view(context.table.put(source, request.revision, gives_up=True))


def begin(context: Context, activity: str, wanted: Wanted, request: Choice) -> TableView:
    """A task that is asked for by name gives nothing up, as it may come from a friend."""
    if (activity, wanted) == (FREE_PLAY, Wanted()):
        return put_winnable_deal(context, DEFAULT_RULES, request)
    return put(context, starting(activity, wanted), request, gives_up=wanted.task is None)


@operation("POST", "new/random", changes=True)
def new_random(context: Context, request: RandomDeal) -> TableView:
    set_up = request.aces, request.order, request.dealer
    if set_up == (None, None, CAREFUL) and not request.grade:
        return put_winnable_deal(context, request.rules, request)
    source = free_play.random_deal(request.rules, request.grade, *set_up)
    return put(context, source, request, gives_up=True)


@operation("POST", "new/deal", changes=True)
def new_deal(context: Context, request: NumberedDeal) -> TableView:
    fresh = Record.of_deal(request.deal, request.rules, request.aces, request.order, request.dealer)
    source = free_play.numbered_deal(fresh, request.date, resume=request.resume)
    return put(context, source, request, gives_up=not request.resume)


@operation("POST", "new/daily", changes=True)
def new_daily(context: Context, request: DailyDeal) -> TableView:
    is_short = request.size == "short"
    return put(context, daily_game(request.date, request.rules, is_short=is_short), request)


@operation("POST", "new/text", changes=True)
def new_from_text(context: Context, request: Text) -> TableView:
    return put(context, from_text(request.text, request.date, request.piles), request)


@operation("POST", "table/reopen", changes=True)
def reopen(context: Context, request: StoredGame) -> TableView:
    return put(context, free_play.stored_game(request.game), request)


@operation("POST", "table/choose", changes=True, is_quick=True)
def choose(context: Context, request: DealChoice) -> TableView:
    """Make the next choice of a deal by hand. Undo takes it back."""
    choice = request.choice.strip().lower().replace("f", "F")
    return change(context, request, partial(changes.chosen, choice=choice))
