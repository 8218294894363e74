"""The chapters on the techniques and on the second half: what each exercise must be like."""

from collections.abc import Iterator, Sequence

from lab.course.mining import Plan, Source, mine, real_games, small_boards
from lab.lines import gestures
from little_spider.content import Entry
from little_spider.rules import Build, Card, Home, Position, Step
from little_spider.rules.cards import suit_from
from little_spider.rules.steps import legal_steps
from little_spider.strategy.techniques import Technique, main_use, uses
from little_spider.strategy.ways import shortest_way

Way = Sequence[Step]

DIG, FERRY, HOLD_BACK = Technique.DIG, Technique.FERRY, Technique.HOLD_BACK
MAKE_ROOM, POUR = Technique.MAKE_ROOM, Technique.POUR
ALL = DIG, HOLD_BACK, FERRY, MAKE_ROOM, POUR  # in the order in which they are taught


def _opens_with(technique: Technique, way: Way) -> bool:
    use = main_use(way)
    return use is not None and use.technique == technique


def _shows_a_ferry(way: Way) -> bool:
    """The goal's own card is ferried, and holding back does not distract from that."""
    ferried = [use.card for use in uses(way) if use.technique == FERRY]
    return way[-1].card in ferried and not _held_back(way)


def _held_back(way: Way) -> list[Card]:
    return [use.card for use in uses(way) if use.technique == HOLD_BACK]


def _tempts(way: Way) -> bool:
    """Whether the first card to hold back could go up at once, and the goal is then lost."""
    homes = (step for step in legal_steps(way[0].before) if isinstance(step.move, Home))
    traps = (step for step in homes if step.card in _held_back(way)[:1])
    return any(shortest_way(step.after, way[-1].card).is_impossible for step in traps)


def _shows_holding_back(way: Way) -> bool:
    return _opens_with(HOLD_BACK, way) and _tempts(way)


def _shows_making_room(way: Way) -> bool:
    return _opens_with(MAKE_ROOM, way)


def _shows_a_pour(way: Way) -> bool:
    """One straight run is poured, and its deepest card then goes up."""
    *poured, last = way
    is_straight = len({step.card.rank for step in poured if step.card}) == len(poured)
    is_one_run = len({step.move for step in poured}) == 1 and poured[-1].card == last.card
    return is_straight and is_one_run and _opens_with(POUR, way)


def _keeps_a_lone_card(way: Way) -> bool:
    return _tempts(way) and all((card,) in way[0].before.piles for card in _held_back(way))


def _takes_thought(way: Way) -> bool:
    """It is more than one run dragged to another pile."""
    return gestures([step.move for step in way]) >= 4


def _tempts_and_takes_thought(way: Way) -> bool:
    return _tempts(way) and _takes_thought(way)


def _is_mostly_shuffling(way: Way) -> bool:
    """Two cards of one suit go up, each after moves that can all be taken back."""
    final = [number for number, step in enumerate(way) if step.is_final]
    is_two_fetches = len(final) == 2 and final[0] >= 3 and final[1] - final[0] >= 3
    return is_two_fetches and not isinstance(way[final[0]].move, Build) and _tempts(way)


def _one_card_further(source: Source) -> Source:
    """The goal is the card after the wanted one, so that one fetch does not do the exercise."""

    def further() -> Iterator[tuple[Position, Card]]:
        for start, wanted in source():
            suit = next(suit_from(it[0]) for it in start.foundations if it[0].suit == wanted.suit)
            yield from ((start, card) for card in suit[suit.index(wanted) + 1 :][:1])

    return further


_MIDDLE_GAMES = real_games(range(24, 41), has_breaks=True)
_LATE_GAMES = real_games(range(14, 21), has_breaks=True)


def _second_halves(fewest: int, most: int, skip: int = 0) -> Source:
    return real_games(range(fewest, most + 1), has_breaks=False, skip=skip)


# For each chapter, its exercises by topic. A topic is the exercise's id, and the key of its words.
PLANS = {
    "digging": {
        "dig_shown": Plan(DIG, small_boards(11), range(4, 6), ALL[:1]),
        "dig_alone": Plan(DIG, small_boards(13), range(4, 7), ALL[:1]),
        "hold_shown": Plan(HOLD_BACK, small_boards(13), range(4, 7), ALL[:2], _shows_holding_back),
        "hold_alone": Plan(HOLD_BACK, small_boards(14), range(4, 7), ALL[:2], _tempts),
        "hold_real": Plan(HOLD_BACK, _MIDDLE_GAMES, range(4, 8), ALL[:2], _tempts),
    },
    "ferrying": {
        "ferry_shown": Plan(FERRY, small_boards(8), range(3, 5), ALL[:3], _shows_a_ferry),
        "ferry_alone": Plan(FERRY, small_boards(12), range(4, 7), ALL[:3], _shows_a_ferry),
        "room_shown": Plan(MAKE_ROOM, small_boards(11), range(3, 6), ALL[:4], _shows_making_room),
        "room_alone": Plan(MAKE_ROOM, small_boards(14, seed=1), range(4, 7), ALL[:4]),
        "room_real": Plan(MAKE_ROOM, _MIDDLE_GAMES, range(4, 8), ALL[:4]),
    },
    "pouring": {
        "pour_shown": Plan(POUR, _second_halves(9, 20), range(4, 8), ALL, _shows_a_pour),
        "pour_alone": Plan(POUR, _LATE_GAMES, range(5, 9), ALL, _takes_thought),
        "fetching": Plan(
            POUR, _one_card_further(_second_halves(12, 25)), range(7, 13), ALL, _is_mostly_shuffling
        ),
        "pour_real": Plan(POUR, _MIDDLE_GAMES, range(5, 9), ALL, _takes_thought),
    },
    "second_half": {
        "half_shown": Plan(HOLD_BACK, _second_halves(9, 14), range(4, 6), ALL, _keeps_a_lone_card),
        "half_alone": Plan(
            HOLD_BACK, _second_halves(14, 19, skip=200), range(6, 9), ALL, _tempts_and_takes_thought
        ),
        "half_real": Plan(POUR, _second_halves(22, 34), range(6, 11), ALL, _takes_thought),
    },
}


def technique_chapters() -> Iterator[Entry]:
    taken: list[Position] = []
    for chapter, plans in PLANS.items():
        for topic, plan in plans.items():
            start, card, line = mine(plan, taken)
            taken.append(start)
            yield Entry(
                id=topic.replace("_", "-"),
                group=chapter,
                topic=topic,
                technique=plan.technique,
                board=str(start),
                home=str(card),
                notation=" ".join(map(str, line)),
            )
