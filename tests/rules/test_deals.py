import pytest

from little_spider.rules import PACK, NotationError, deal
from little_spider.rules.deals import pack

DEAL_1 = """\
Foundations: KD KH AS AC
1: JD KC 9D QH 8H 6C
2: 2D 9S QD 4H 2C 3D
3: 9H 5S JS 4D JH 8C
4: JC AD AH 7S 7D TC
5: 5D QC 3C 3S 6D 6S
6: 7H 3H 4C TD 8S 9C
7: 7C 2S 5C 4S 8D 2H
8: 5H KS TS TH QS 6H"""

EDGES = [1, 32_000, 32_001, 2**31, 2**32, 2**53 + 1, 2**63, 2**64, 10**20 - 1]


def test_deal_1_never_changes():
    assert str(deal(1)) == DEAL_1


@pytest.mark.parametrize(
    ("number", "start"), [(1, "JD 2D 9H JC 5D 7H 7C 5H"), (32_001, "4C AC JD 8H 5S 6S 6D KH")]
)
def test_packs_on_both_sides_of_the_microsoft_range_never_change(number, start):
    assert " ".join(map(str, pack(number)[:8])) == start


@pytest.mark.parametrize(
    ("rules", "aces"), [("open", None), ("open", "red"), ("open", "black"), ("classic", None)]
)
def test_deals_are_the_referees(referee, rules, aces):
    for number in [*range(1, 200), *EDGES]:
        assert str(deal(number, rules, aces)) == str(referee.deal(number, rules, aces))


@pytest.mark.parametrize("aces", ["red", "black"])
def test_the_player_may_choose_the_aces_colour_and_every_pile_still_gets_six(aces):
    position = deal(1, aces=aces)
    assert position.aces == aces
    assert [len(pile) for pile in position.piles] == [6] * 8


def test_a_classic_game_starts_with_one_card_in_each_pile_and_none_at_home():
    position = deal(1, "classic")
    assert position.piles == tuple((card,) for card in pack(1)[:8])
    assert position.stock == pack(1)[8:]
    assert position.foundations == ((),) * 4


@pytest.mark.parametrize("number", EDGES)
def test_every_pack_is_whole(number):
    assert sorted(pack(number)) == sorted(PACK)


def test_a_deal_number_may_be_text():
    assert deal(" 0051 ") == deal(51)


@pytest.mark.parametrize(
    "number", [0, "000", -1, 10**20, "", "1.5", 1.0, True, None, "1e3", "\N{SUPERSCRIPT TWO}"]
)
def test_what_is_not_a_deal_number_is_refused(number):
    with pytest.raises(NotationError, match="not a deal number"):
        deal(number)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rules": "spider"}, "not a rule set"),
        ({"aces": "green"}, "not a colour"),
        ({"rules": "classic", "aces": "red"}, "cannot be chosen"),
    ],
)
def test_options_that_do_not_exist_are_refused(options, cause):
    with pytest.raises(NotationError, match=cause):
        deal(1, **options)
