"""What can be done about a lost game."""

from dataclasses import dataclass

from little_spider.api.coaching.answers import AnswerView, VerdictQuestion, heading, table_to_judge
from little_spider.api.playing import change
from little_spider.api.registry import Context, operation
from little_spider.api.requests import Change
from little_spider.api.views import TableView, table_view
from little_spider.coach import Answer
from little_spider.coach.verdicts.set_ups import other_starts
from little_spider.games import GameError, TableState
from little_spider.rules import NumberedDeal, Position
from little_spider.rules.dealing import set_up_of
from little_spider.words import Phrase, phrase


@dataclass(frozen=True, kw_only=True)
class Rescue(VerdictQuestion, Change):
    pass


@dataclass(frozen=True, kw_only=True)
class WayOutView(AnswerView):
    """`other_set_up` is a deal's name or a board, for `new/text`."""

    can_rescue: bool
    other_set_up: str | None


@operation("POST", "coach/rescue", changes=True)
def rescue(context: Context, request: Rescue) -> TableView:
    """Go back to the last position that is known to be winnable, unless that is this one."""
    table, state = context.table, table_to_judge(context, request)
    found = context.coaching.loss(table, state)
    # A long search could only move that position on a little, and may take a minute.
    if not found.has_looked or found.last_winnable is None:
        context.wait_for(found)
    if (point := found.last_winnable) is None:
        raise GameError("no_rescue")
    if point == state.game.move_count:
        return table_view(state)
    return change(context, request, lambda state: state.game.seek(point))


@operation("POST", "coach/way-out")
def way_out(context: Context, request: VerdictQuestion) -> WayOutView:
    """What can be done about a lost game: to go back, or to set the cards up in another way."""
    table, state = context.table, table_to_judge(context, request)
    found = context.coaching.loss(table, state)
    answer: Answer = found
    can_rescue = found.last_winnable is not None and found.last_winnable < state.game.move_count
    sentences, other = list[Phrase](), None
    start, deal = state.game.positions[0], state.record.numbered()
    if found.spans[0].verdict == "unwinnable" and (starts := other_starts(start, deal)):
        coach = context.coaching.coach(table, state)
        answer = alternative = coach.alternative(state.game.timeline(), starts)
        if alternative.start:
            other = _name_of(state, alternative.start)
            bases = [cards[0] for cards in alternative.start.foundations]
            sentences = [phrase("set_ups.winnable", bases=bases)]
        elif not alternative.search:
            kind = "deal" if state.record.deal else "board"
            sentences = [phrase(f"set_ups.{alternative.verdict}_{kind}", count=len(starts) + 1)]
    context.wait_for(answer, briefly=True)
    return WayOutView(
        **heading(state, answer), sentences=sentences, can_rescue=can_rescue, other_set_up=other
    )


def _name_of(state: TableState, start: Position) -> str:
    deal = state.record.numbered()
    return NumberedDeal(deal.number, deal.rules, set_up_of(start)).name if deal else str(start)
