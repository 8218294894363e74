"""Why a move lost, in terms that a player can check against the cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import chain

from little_spider.coach.hints.guesses import guess
from little_spider.rules import Card, Home, Move, Position, Step, replay
from little_spider.rules.cards import SUITS, are_neighbours, base_of, suit_from
from little_spider.rules.closing import closing_cards, has_no_closing_card
from little_spider.solver.result import Survey

MAX_LEFT_OVER = 5


class Cause(StrEnum):
    """Each has a sentence in the language files. "Never" means however the game is played on."""

    CLOSING_CARD = auto()  # the move took `cards`, the last closing card
    NO_CLOSING_CARD = auto()  # the stock ran out, and there is none
    ONLY_PLACE = auto()  # `cards` could have gone on `other`, which went home, and now never moves
    LOWER_ROW = auto()  # `cards` never lies in a pile that reaches its foundation
    BURIED = auto()  # `cards` lies under `other`, which never moves
    NO_MOVES = auto()  # no move is left, and `cards` lies under `other`
    NEVER_HOME = auto()  # `cards` never go home
    EXHAUSTED = auto()  # no more is known than that no continuation wins
    BAD_LUCK = auto()  # play by the cards in sight loses from there too
    AGAINST_THE_ODDS = auto()  # play by the cards in sight would have kept the win


@dataclass(frozen=True)
class Explanation:
    """`run_out` is the best attempt to play on. It is empty if no move is left, or a stock is.
    Where nothing is proved of any card, `left_over` may hold the few that this attempt ends with.
    """

    cause: Cause
    cards: tuple[Card, ...] = ()
    other: Card | None = None
    run_out: tuple[Move, ...] = ()
    left_over: tuple[Card, ...] = ()


def needs_survey(step: Step) -> bool:
    return not has_no_closing_card(step.after) and bool(step.after.aces) and not step.after.stock


def explain(step: Step, survey: Survey) -> Explanation:
    """The plainest reason why the position after this step is lost, which it must be."""
    cause, cards, other = next(_causes(step, survey))
    run_out = survey.line or _attempt(step.after)
    left = tuple(chain(*replay(step.after, run_out).piles))
    is_worth_naming = cause == Cause.EXHAUSTED and len(left) <= MAX_LEFT_OVER
    return Explanation(cause, cards, other, run_out, left if is_worth_naming else ())


def _attempt(position: Position) -> tuple[Move, ...]:
    """Moves to show when the survey has none: the coach's guesses, or else any legal move."""
    if position.stock:
        return ()
    moves: list[Move] = []
    while way := guess(position):
        moves += [step.move for step in way]
        position = way[-1].after
    return tuple(moves or position.legal_moves()[:1])


def _causes(step: Step, survey: Survey) -> Iterator[tuple[Cause, tuple[Card, ...], Card | None]]:
    after, card = step.after, step.card
    if has_no_closing_card(after):
        if card and closing_cards(step.before) == [card]:
            yield Cause.CLOSING_CARD, (card,), None
        yield Cause.NO_CLOSING_CARD, (), None
    if survey.moved is not None:
        stuck = [pile[-1] for pile in step.before.piles if pile and pile[-1] not in survey.moved]
        wanted = _first_never_home(after, survey)
        needed = [top for top in stuck if top != card and top not in closing_cards(after)]
        if card and isinstance(step.move, Home):
            for top in needed:
                if are_neighbours(top, card):
                    yield Cause.ONLY_PLACE, (top,), card
        covers = {blocked: _fixed_above(after, blocked, survey.moved) for blocked in wanted}
        for blocked in wanted:
            if blocked not in survey.reaching and not covers[blocked]:
                yield Cause.LOWER_ROW, (blocked,), None
        buried = Cause.BURIED if after.legal_moves() else Cause.NO_MOVES
        for blocked, above in sorted(covers.items(), key=lambda entry: len(entry[1])):
            if above:
                yield buried, (blocked,), above[-1]
        if wanted:
            yield Cause.NEVER_HOME, tuple(wanted), None
    yield Cause.EXHAUSTED, (), None


def _first_never_home(position: Position, survey: Survey) -> list[Card]:
    """Of each suit that can never be completed, the card that holds it up."""
    assert position.aces
    gone = survey.homed.union(*position.foundations)
    suits = (suit_from(base_of(suit, position.aces)) for suit in SUITS)
    firsts = (next((card for card in suit if card not in gone), None) for suit in suits)
    return [card for card in firsts if card]


def _fixed_above(position: Position, card: Card, moved: frozenset[Card]) -> list[Card]:
    """The cards that lie on this one and never move, from the bottom up."""
    pile = next(pile for pile in position.piles if card in pile)
    return [above for above in pile[pile.index(card) + 1 :] if above not in moved]
