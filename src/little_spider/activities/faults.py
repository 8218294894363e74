"""Why a try at a lesson failed, in its chapter's own terms. Each is a fact about the cards."""

from little_spider.activities.course import RULES, Lesson
from little_spider.rules import Card, Home, Position, Step, closing_cards, has_no_closing_card
from little_spider.rules.position import FIRST_LOWER_PILE
from little_spider.strategy import PRINCIPLES
from little_spider.words import Phrase, phrase

Fault = tuple[Phrase, list[Card]]


def fault_of_move(lesson: Lesson, step: Step) -> Fault | None:
    """None if the move failed for some other reason."""
    return (
        _broken_rule(lesson, step) if lesson.chapter == RULES else _broken_principle(lesson, step)
    )


def fault_of_deal(dealt: Position, careful: Position) -> Fault:
    """Of a set-up with no closing card, beside one of the same pack that has."""
    card = closing_cards(careful)[0]
    is_taken = any(card in cards for cards in dealt.foundations)
    is_cut_off = any(pile[:1] == (card,) for pile in dealt.piles[FIRST_LOWER_PILE:])
    fault = "taken" if is_taken else "cut_off" if is_cut_off else "no_closing_card"
    return phrase(f"course.faults.{fault}", card=card), [card]


def _broken_rule(lesson: Lesson, step: Step) -> Fault | None:
    assert step.card
    if lesson.topic == "star" and has_no_closing_card(step.after):
        return phrase("course.faults.star", card=step.card), [step.card]
    if isinstance(step.move, Home):
        return phrase("course.faults.no_return", card=step.card), [step.card]
    if step.after.piles.count(()) > step.before.piles.count(()):
        return phrase("course.faults.emptied", card=step.card), [step.card]
    return None


def _broken_principle(lesson: Lesson, step: Step) -> Fault | None:
    principle = next(it for it in PRINCIPLES if it.name == lesson.chapter)
    if principle.cost(step.after) <= principle.cost(step.before):
        return None
    assert step.card
    return phrase(f"course.faults.{principle.name}", card=step.card), [step.card]
