"""Fetching, against a breadth-first search by the plain rules."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from lab.endgames import endgame
from little_spider.notation import parse_board
from little_spider.rules import Build, Home, deal, replay, rule_set
from little_spider.rules.steps import legal_steps, steps
from little_spider.strategy import fetching, score
from little_spider.strategy.facts import breaks
from little_spider.strategy.fetching import FOUNDATION, Obstacle, fetch, fetchable
from little_spider.words import CARDS, Words, languages
from tests.sampling import by_effort

RULES = "open", "classic", "open+fill", "open", "open+no-wrap", "open+free-lower-row"
# Q♠ is wanted. K♣ lies on it, and has no place until an ace is uncovered.
CHAIN = parse_board("""Foundations: JC JS 4D 3H
    1: QS KC
    2: QC KS AD 2D
    3: AH 2H
    4: -
    5: -
    6: -
    7: 3D
    8: -""")


def shuffles(position, limit=150):
    """The one-card moves at the end of every shuffle, each with the length of the shortest way to
    it. None if there are too many positions."""
    depths, waiting, found = {position: 0}, [position], {}
    for here in waiting:
        for step in legal_steps(here):
            target = step.move.target if isinstance(step.move, Build) else FOUNDATION
            found.setdefault((step.card, target), depths[here])
            if not step.is_final and step.after not in depths:
                depths[step.after] = depths[here] + 1
                waiting.append(step.after)
        if len(waiting) > limit:
            return None
    return found


def check_way(position, found, target):
    assert not any(step.is_final for step in steps(position, found.way))
    end = replay(position, found.way)
    assert found.last_moves
    for move in found.last_moves:
        assert end.piles[move.source][-1] == found.card
        assert not end.refusal(move)
        assert isinstance(move, Home) if target == FOUNDATION else target in (None, move.target)


def check_obstacle(position, found, possible):
    pile = next(pile for pile in position.piles if found.card in pile)
    above = pile[pile.index(found.card) + 1 :]
    movers = {card for card, target in possible if target != FOUNDATION}
    is_wanted = any(position.takes(n, found.card) for n in range(4))
    holds = {
        Obstacle.NOT_WANTED: not is_wanted,
        Obstacle.UNDER_BREAK: found.other in above and found.other in breaks(position),
        Obstacle.COVERED: above[-1:] == (found.other,) and found.other not in movers,
        Obstacle.NO_PLACE: found.card not in movers,
        Obstacle.ONE_WAY: is_wanted and found.card in (pile[0], *breaks(position)),
        Obstacle.OUT_OF_REACH: is_wanted and pile in position.piles[4:],
        Obstacle.NOT_THAT_PILE: True,
    }
    assert holds[found.obstacle]


def test_a_way_is_found_exactly_where_there_is_one_and_every_obstacle_is_true():
    outcomes = Counter()
    for seed in range(by_effort(60, 1500)):
        chance = Random(seed)
        position = endgame(chance, "open", 10 + seed % 14)
        position = replace(position, rules=rule_set(RULES[seed % len(RULES)]))
        if (possible := shuffles(position)) is None:
            continue
        for card in (card for pile in position.piles for card in pile):
            is_wanted = any(position.takes(n, card) for n in range(4))
            for target in (FOUNDATION, chance.randrange(8), *([] if is_wanted else [None])):
                found = fetch(position, card, target)
                targets = range(8) if target is None else [target]
                lengths = [possible[card, to] for to in targets if (card, to) in possible]
                assert (found.way is not None) == bool(lengths), (position, card, target)
                outcomes[found.obstacle] += 1
                if lengths:
                    check_way(position, found, target)
                    assert target is not None or len(found.way) == min(lengths)
                else:
                    check_obstacle(position, found, possible)
    assert set(outcomes) == {None, *Obstacle} - {Obstacle.GAVE_UP, Obstacle.NOT_IN_PLAY}


def test_one_run_is_moved_to_make_a_place_for_another():
    found = fetch(CHAIN, CARDS["QS"])
    check_way(CHAIN, found, FOUNDATION)
    assert len(found.way) == shuffles(CHAIN, 5000)[CARDS["QS"], FOUNDATION]


def test_among_equal_ways_the_principles_choose():
    position = parse_board(
        "Foundations: TC QS 2D 2H\n1: JC QC\n2: AD KS\n3: KC\n4: AH\n5: -\n6: -\n7: -\n8: -"
    )
    for piles in (
        position.piles,
        (position.piles[0], *position.piles[2:0:-1], *position.piles[3:]),
    ):
        start = replace(position, piles=piles)
        scores = {way: score(replay(start, [way, "1f"])) for way in ("12", "13")}
        assert len(set(scores.values())) == 2
        assert list(map(str, fetch(start, CARDS["JC"]).way)) == [min(scores, key=scores.get)]


def test_a_wanted_card_at_a_break_in_the_wrong_lower_pile_is_fetched_for_another_pile():
    position = parse_board(
        "Foundations: JC JS 3D 2H\n1: KC AD\n2: 2D\n3: -\n4: -\n5: KS AH QS\n6: QC\n7: -\n8: -"
    )
    assert fetch(position, CARDS["QS"], FOUNDATION).obstacle == Obstacle.ONE_WAY
    found = fetch(position, CARDS["QS"])
    assert list(map(str, found.way + found.last_moves)) == ["12", "51"]
    assert fetch(position.play("12"), CARDS["QS"]).obstacle == Obstacle.ONE_WAY


def test_a_search_that_was_cut_short_proves_nothing(monkeypatch):
    monkeypatch.setattr(fetching, "MAX_POSITIONS", 1)
    found = fetch(CHAIN, CARDS["QS"])
    assert (found.way, found.obstacle) == (None, Obstacle.GAVE_UP)


def test_the_cards_to_ask_for_are_wanted_or_at_a_break_and_cannot_move_at_once():
    assert " ".join(map(str, fetchable(deal(1)))) == "QH 6C QD 2C 6S 8S 2S 6H"


def test_nothing_is_fetched_from_a_foundation_or_while_a_stock_remains():
    classic = deal(1, "classic")
    assert fetchable(classic) == []
    assert fetch(classic, classic.piles[0][0]).obstacle == Obstacle.NOT_IN_PLAY
    assert fetch(CHAIN, CARDS["JC"]).obstacle == Obstacle.NOT_IN_PLAY


@pytest.mark.parametrize("language", languages())
def test_every_obstacle_has_a_sentence_that_names_the_card(language):
    for obstacle in Obstacle:
        said = fetching.Fetched(CARDS["QS"], None, (), obstacle, CARDS["KC"]).in_words()
        assert "Q♠" in Words(language).tell(said)
