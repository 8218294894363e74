"""Why a try at a lesson failed, in its chapter's own terms. Each is a fact about the cards."""

from collections.abc import Callable

from little_spider.activities.course import RULES
from little_spider.content import Entry
from little_spider.rules import (
    Build,
    Card,
    Home,
    Position,
    Step,
    closing_cards,
    has_no_closing_card,
)
from little_spider.rules.position import FIRST_LOWER_PILE, Pile
from little_spider.rules.steps import home_moves
from little_spider.strategy import PRINCIPLES, Principle
from little_spider.strategy.facts import blocks, breaks_in, movable_cards, wanted_cards
from little_spider.words import Phrase, phrase

Fault = tuple[Phrase, list[Card]]  # with the cards to mark
Evidence = Callable[[Principle, Step], list[Card]]


def fault_of_move(lesson: Entry, step: Step) -> Fault | None:
    """None if the move failed for some other reason."""
    if lesson.group == RULES:
        return _broken_rule(lesson, step)
    return broken_by(next(it for it in PRINCIPLES if it.name == lesson.group), step)


def fault_of_deal(dealt: Position, careful: Position) -> Fault:
    """Of a set-up with no closing card, beside one of the same pack that has."""
    card = closing_cards(careful)[0]
    is_taken = any(card in cards for cards in dealt.foundations)
    is_cut_off = any(pile[:1] == (card,) for pile in dealt.piles[FIRST_LOWER_PILE:])
    fault = "taken" if is_taken else "cut_off" if is_cut_off else "no_closing_card"
    return phrase(f"course.faults.{fault}", card=card), [card]


def _broken_rule(lesson: Entry, step: Step) -> Fault | None:
    assert step.card
    if lesson.topic == "star" and has_no_closing_card(step.after):
        return phrase("course.faults.star", card=step.card), [step.card]
    if isinstance(step.move, Home):
        return phrase("course.faults.no_return", card=step.card), [step.card]
    if step.after.piles.count(()) > step.before.piles.count(()):
        return phrase("course.faults.emptied", card=step.card), [step.card]
    return None


def broken_by(principle: Principle, step: Step) -> Fault | None:
    """How the move goes against the principle, if it does."""
    cards = _EVIDENCE[principle.name](principle, step)
    if not cards or not step.card:
        return None
    said = phrase(f"course.faults.{principle.name}", card=step.card, cards=cards, count=len(cards))
    return said, list(dict.fromkeys([step.card, *cards]))


def _lands(evidence: Callable[[Position, Pile], list[Card]]) -> Evidence:
    """For a principle that counts against the card where it lands. The evidence is in that pile."""

    def found(principle: Principle, step: Step) -> list[Card]:
        if not isinstance(step.move, Build) or step.card not in principle.cards(step.after):
            return []
        return evidence(step.after, step.after.piles[step.move.target])

    return found


def _spends(principle: Principle, step: Step) -> list[Card]:
    """The card itself was one that the principle wants kept where it was."""
    return [card for card in principle.cards(step.before) if card == step.card]


def _hurries(principle: Principle, step: Step) -> list[Card]:
    return _spends(principle, step) if isinstance(step.move, Home) else []


def _shuts_in(principle: Principle, step: Step) -> list[Card]:
    """The cards that counted in the position's favour, in piles whose top card is now stuck."""
    if principle.count(step.after) >= principle.count(step.before):
        return []
    left = [*principle.cards(step.after), step.card]
    lost = (card for card in principle.cards(step.before) if card not in left)
    stuck = (
        pile for pile in step.after.piles if pile and pile[-1] not in movable_cards(step.after)
    )
    shut_in = {card for pile in stuck for card in pile}
    return [card for card in lost if card in shut_in]


def _holds_back(principle: Principle, step: Step) -> list[Card]:
    """The wanted cards that could have gone up, and so uncovered one that can be played."""
    before = step.before
    homes = [] if isinstance(step.move, Home) else home_moves(before)
    return [
        before.piles[move.source][-1]
        for move in homes
        if any(
            it.source == move.source
            for it in before.play(move).legal_moves()
            if isinstance(it, Home | Build)
        )
    ]


_EVIDENCE: dict[str, Evidence] = {
    "clean_piles": _lands(breaks_in),
    "free_wanted": _lands(lambda at, pile: [it for it in pile[:-1] if it in wanted_cards(at)]),
    "reverse": _lands(lambda at, pile: [it for it in pile if blocks(at, pile[-1], it)]),
    "straight_runs": _lands(lambda _, pile: list(pile[-3:])),
    "own_suit": _lands(lambda _, pile: [pile[-1]]),
    "no_hurry": _hurries,
    "keep_piles": _spends,
    "keep_exits": _shuts_in,
    "keep_moves": _shuts_in,
    "go_home": _holds_back,
}
