"""Why a try at a lesson failed. Each reason is a fact about the cards."""

from collections.abc import Sequence

from little_spider.rules import Build, Card, Home, Position, Step, closing_cards
from little_spider.rules.position import FIRST_LOWER_PILE
from little_spider.strategy.facts import wanted_cards
from little_spider.strategy.ways import shortest_way
from little_spider.words import Phrase, phrase

Fault = tuple[list[Phrase], list[Card]]  # the sentences, and the cards to mark


def fault_of_move(
    step: Step, better: Sequence[Step], goal: Card | None, topic: str | None
) -> Fault:
    """The move has made the goal impossible, and `better` is a way that met it instead. With no
    card, the goal is to win. Closing cards are named only in the lesson that explains them."""
    card = step.card
    assert card
    if topic == "star" and closing_cards(step.before) == [card] and not closing_cards(step.after):
        return [phrase("course.faults.star", card=card)], [card]
    candidates = [goal] if goal else wanted_cards(step.after)
    stuck = [it for it in candidates if shortest_way(step.after, it).is_impossible][:1]
    said = [phrase("course.faults.stuck", card=it) for it in stuck]
    # The move is only blamed for taking a place away if the better way makes use of that place.
    if isinstance(step.move, Home) and (other := _built_on(card, better)):
        return [phrase("course.faults.needed", card=card, other=other), *said], [card, other]
    return said, [card, *stuck]


def _built_on(card: Card, way: Sequence[Step]) -> Card | None:
    """The first card that the way puts on this one."""
    for step in way:
        if isinstance(step.move, Build) and step.before.piles[step.move.target][-1] == card:
            return step.card
    return None


def fault_of_deal(dealt: Position, careful: Position) -> Fault:
    """Why the deal has no closing card, though careful choices give the same pack one."""
    card = closing_cards(careful)[0]
    is_taken = any(card in cards for cards in dealt.foundations)
    is_cut_off = any(pile[:1] == (card,) for pile in dealt.piles[FIRST_LOWER_PILE:])
    fault = "taken" if is_taken else "cut_off" if is_cut_off else "no_closing_card"
    return [phrase(f"course.faults.{fault}", card=card)], [card]
