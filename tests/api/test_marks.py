"""What a good player sees follows from the visible cards, and is no help."""

import random

from tests.api.players import position_of

RANKS = "A23456789TJQK"


def are_neighbours(card, other):
    return (RANKS.index(card[0]) - RANKS.index(other[0])) % 13 in (1, 12)


def test_the_marks_are_true_along_a_game_and_the_breaks_only_fall(player):
    table, rng = player.deal(68), random.Random(0)
    for _ in range(25):
        position, piles = position_of(table), table["piles"]
        pairs = [(pile[n - 1], pile[n]) for pile in piles for n in range(1, len(pile))]
        assert table["breaks"] == [card for under, card in pairs if not are_neighbours(card, under)]
        cards = [card for pile in piles for card in pile]
        assert table["landings"] == {c: [o for o in cards if are_neighbours(c, o)] for c in cards}
        for move in (it["move"] for it in table["moves"]):
            after = position.play(move)
            can_return = any(after.play(back) == position for back in after.legal_moves())
            assert (move in table["one_way"]) == (not can_return)
        for run, first in zip(table["runs"], table["one_way_runs"], strict=True):
            assert (first == 1) == (run[0]["move"] in table["one_way"])
        before, table = table, player.move(rng.choice(table["moves"])["move"])
        assert set(table["breaks"]) <= set(before["breaks"])
    assert not table["game"]["helped"]


def test_breaks_are_not_counted_while_cards_are_still_to_come(player):
    assert player.deal(1, rules="classic")["breaks"] is None
    assert player.do("new/deal", deal="3", dealer="hand")["breaks"] is None
