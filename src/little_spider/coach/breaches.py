"""Which principles a move breaks, beside another that could have been made."""

from collections.abc import Iterator
from functools import lru_cache

from little_spider.coach.finish import finishing_moves
from little_spider.coach.timeline import Timeline
from little_spider.rules import Card, Position, Step, has_no_closing_card
from little_spider.rules.steps import legal_steps
from little_spider.strategy import PRINCIPLES, Principle, breaks

MAX_COSTLY_MOVES = 3
# No move makes these counts worse, or hardly any. They are broken by passing a chance up.
_OF_PROGRESS = "go_home", "clean_piles"


def breaches(step: Step, better: Step) -> dict[Principle, int]:
    """What the step costs by each principle that it breaks and the better one does not, or less,
    the dearest first."""
    found = {}
    costs = map(_costs, (step.before, step.after, better.after))
    for principle, before, ours, theirs in zip(PRINCIPLES, *costs, strict=True):
        cost = ours - (theirs if principle.name in _OF_PROGRESS else max(before, theirs))
        if principle.name == "keep_exits" and len(breaks(step.after)) < len(breaks(step.before)):
            cost += principle.weight  # The break that it mended needs no exit.
        if principle.name == "keep_piles" and not better.after.piles.count(
            ()
        ) < step.after.piles.count(()):
            continue  # Late in the game the count ignores empty piles.
        if cost > 0:
            found[principle] = cost
    return dict(sorted(found.items(), key=lambda entry: -entry[1]))


def cards_at_issue(principle: Principle, step: Step, better: Step) -> tuple[Card, ...]:
    """Those that the principle's count differs in after the two."""
    more, fewer = (principle.cards(it.after) for it in (step, better))
    if principle.weight < 0:
        more, fewer = fewer, more
    return tuple(card for card in more if card not in fewer)


@lru_cache(maxsize=16)  # A review is asked for again after each of its searches.
def alternatives(step: Step) -> tuple[Step, ...]:
    """The other moves that do not lose at a glance, from the best by the principles."""
    return tuple(sorted(filter(_is_alive, _others(step)), key=lambda it: _score(it.after)))


def _others(step: Step) -> Iterator[Step]:
    return (it for it in legal_steps(step.before) if it.move != step.move)


def _is_alive(step: Step) -> bool:
    return bool(step.after.legal_moves()) and not has_no_closing_card(step.after)


def preferred(step: Step) -> list[Step]:
    """The alternatives that the principles together prefer to the step."""
    return [it for it in alternatives(step) if _score(it.after) < _score(step.after)]


def broken_principles(timeline: Timeline) -> list[str]:
    """The principle that each of the game's worst moves broke, going by the principles alone. It
    needs no search, unlike the review."""
    found = []
    for step in timeline.one_way_steps().values():
        if finishing_moves(step.before):
            break
        others = (it for it in _others(step) if it.is_final and _is_alive(it))
        better = min(others, key=lambda it: _score(it.after), default=step)
        cost = _score(step.after) - _score(better.after)
        if cost > 0 and (broken := breaches(step, better)):
            found.append((cost, next(iter(broken)).name))
    return [name for _, name in sorted(found, reverse=True)[:MAX_COSTLY_MOVES]]


def _score(position: Position) -> int:
    return sum(_costs(position))


@lru_cache(maxsize=256)
def _costs(position: Position) -> tuple[int, ...]:
    return tuple(principle.cost(position) for principle in PRINCIPLES)
