"""What can be checked of a reason for a loss by trying every move, by the plain rules alone."""

from little_spider.coach import Cause
from little_spider.rules import Build, Home, replay


def continuations(position, limit):
    """Every position that can follow, or None if there are more than this many."""
    seen, waiting = {position}, [position]
    while waiting:
        here = waiting.pop()
        new = set(map(here.play, here.legal_moves())) - seen
        seen |= new
        waiting += new
        if len(seen) > limit:
            return None
    return seen


def pile_of(position, card):
    return next((n for n, cards in enumerate(position.piles) if card in cards), None)


def cards_home(position):
    return sum(map(len, position.foundations))


def reaches_home(position, card):
    pile = pile_of(position, card)
    if pile is None or pile < 4 or position.rules.name == "classic":
        return True
    return position.foundations[pile - 4][0].suit == card.suit


def closing(position):
    """The bottom cards that end their suit, in a pile that reaches its foundation."""
    bottoms = [cards[0] for cards in position.piles if cards]
    last = [card for card in bottoms if card.rank == (13 if card.colour == position.aces else 1)]
    return [card for card in last if reaches_home(position, card)]


def check_reason(step, why, later):
    """`later` is every position that can follow the step."""
    before, move, after = step

    def never_moves(card):
        return all(pile_of(here, card) == pile_of(after, card) is not None for here in later)

    def never_home(card):
        return all(pile_of(here, card) is not None for here in later)

    assert not any(here.is_won for here in later)
    match why.cause, why.cards:
        case Cause.CLOSING_CARD, [card]:
            assert (closing(before), closing(after), step.card) == ([card], [], card)
        case Cause.NO_CLOSING_CARD, []:
            assert not closing(after)
        case Cause.ONLY_PLACE, [card]:
            source = pile_of(before, card)
            builds = [m for m in before.legal_moves() if isinstance(m, Build)]
            places = [before.piles[m.target][-1] for m in builds if m.source == source]
            assert isinstance(move, Home)
            assert before.piles[source][-1] == card
            assert places == [why.other] == [step.card]
            assert never_moves(card)
        case Cause.LOWER_ROW, [card]:
            assert not any(reaches_home(here, card) for here in later)
        case Cause.BURIED | Cause.NO_MOVES, [card]:
            pile = after.piles[pile_of(after, card)]
            assert why.other in pile[pile.index(card) + 1 :]
            assert never_moves(why.other)
            assert (why.cause == Cause.NO_MOVES) == (not after.legal_moves())
        case Cause.NEVER_HOME, [_, *_]:
            assert all(map(never_home, why.cards))
        case Cause.EXHAUSTED, []:
            assert not any(never_home(card) for cards in after.piles for card in cards)
        case _:
            raise AssertionError(f"{why} is no reason for a move without a stock")
    assert bool(why.run_out) == bool(after.legal_moves())
    end = replay(after, why.run_out)
    if why.cause not in (Cause.CLOSING_CARD, Cause.NO_CLOSING_CARD):
        assert cards_home(end) == max(map(cards_home, later))


def check_better_line(step, line, later):
    """`later` is every position that can follow the losing step. Returns where the line ends."""
    end = replay(step.before, [made.move for made in line.steps])
    assert pile_of(step.before, line.card) is not None
    assert pile_of(end, line.card) is None
    if line.was_ruled_out:
        assert all(pile_of(here, line.card) is not None for here in later)
    return end
