import pytest

from little_spider.rules import PACK, SET_UPS, NotationError, deal, find_deal
from little_spider.rules.deals import pack
from tests.sampling import by_effort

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


def test_set_ups_are_the_referees(referee):
    for number in range(1, 3000, by_effort(11, 1)):
        careful = referee.deal(number, "open", *referee.careful_set_up(number))
        assert str(deal(number, dealer="careful")) == str(careful)
    for aces, order in SET_UPS:
        assert str(deal(7, aces=aces, order=order)) == str(referee.deal(7, "open", aces, order))
        assert str(deal(7, order=order)) == str(referee.deal(7, "open", None, order))


def test_a_name_holds_a_set_up_in_any_letter_case():
    position = deal(51, aces="red", order="HCDS")
    assert str(position).startswith("Foundations: AH KC AD KS")
    assert deal("51r-HCDS") == deal(" 051R\N{EN DASH}hcds ") == position
    assert deal("51r-HCDS", aces="red", order="hcds") == position


def test_each_of_the_48_set_ups_has_one_name_and_the_plain_one_is_the_number():
    deals = [find_deal(51, aces=aces, order=order) for aces, order in SET_UPS]
    assert [find_deal(found.name) for found in deals] == deals
    assert len({found.start() for found in deals}) == 48
    assert [found.start() for found in deals if found.name == "51"] == [deal(51, dealer="plain")]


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
        ({"rules": "classic", "order": "HCDS"}, "cannot be chosen"),
        ({"rules": "classic", "dealer": "careful"}, "cannot be chosen"),
        ({"rules": "classic", "number": "1r-HCDS"}, "cannot be chosen"),
        ({"order": "HCDD"}, "each of C, D, H and S once"),
        ({"order": ""}, "each of C, D, H and S once"),
        ({"dealer": "lucky"}, "plain, careful"),
        ({"dealer": "careful", "aces": "red"}, "neither can be given"),
        ({"dealer": "plain", "number": "1r-HCDS"}, "neither can be given"),
        ({"number": "1r-HCDS", "aces": "black"}, "has its set-up in its name"),
        ({"number": "0r-HCDS"}, "not a deal number"),
        *(({"number": name}, "as in 51r-HCDS") for name in ("1r", "1x-HCDS", "1r-HCD", "1-HCDS")),
    ],
)
def test_options_that_do_not_exist_are_refused(options, cause):
    with pytest.raises(NotationError, match=cause):
        deal(**{"number": 1} | options)
