import random
from dataclasses import replace

import pytest

from little_spider.notation import parse_board
from little_spider.rules import PACK, RULE_SETS, deal, has_no_closing_card, replay
from tests.api.players import english, keys, position_of
from tests.playing import catalogued

EMPTY = {"rules": "open", "aces": None, "tops": [None] * 4, "piles": [[]] * 8}


def tapped(position, *, as_dealt=False):
    return {
        "rules": position.rules.name,
        "aces": None if as_dealt else position.aces,
        "tops": [str(cards[-1]) if cards else None for cards in position.foundations],
        "piles": [list(map(str, pile)) for pile in position.piles],
    }


def check(player, draft, **changes):
    return player.post("board/draft", **draft | changes)


def test_used_cards_drop_out_until_the_board_is_whole(player):
    draft = tapped(deal(58), as_dealt=True)
    assert check(player, EMPTY)["unused"] == list(map(str, PACK))
    last = draft["piles"][7].pop()
    view = check(player, draft)
    assert (view["unused"], view["text"], view["pile_size"]) == ([last], None, 6)
    draft["piles"][7].append(last)
    assert parse_board(check(player, draft)["text"]) == deal(58)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_any_position_of_a_game_can_be_tapped_in(player, rules):
    number, line = catalogued(rules)
    for count in range(0, len(line), 7):
        if not (position := replay(deal(number, rules), line[:count])).stock:
            draft = tapped(position)
            view = check(player, draft)
            assert parse_board(view["text"]) == position
            for offers, top in zip(view["offers"].values(), draft["tops"], strict=True):
                assert top is None or top in offers


def test_a_foundation_is_offered_only_cards_that_fit_the_others(player):
    offers = check(player, EMPTY)["offers"]["F1"]
    assert sorted(offers) == sorted(rank + suit for rank in "AK" for suit in "CDHS")
    offers = check(player, EMPTY, tops=["AH", None, None, None])["offers"]["F2"]
    assert sorted(offers) == ["AD", "KC", "KS"]
    piles = [["3H"], *[[]] * 7]
    offers = check(player, EMPTY, rules="classic", aces="red", piles=piles)["offers"]
    assert [card for card in offers["F1"] if card[1] != "D"] == ["AH", "2H"]
    assert {card[1] for card in offers["F3"]} == {"C", "S"}


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"piles": [[], ["5H"], [], [], [], [], ["5H"], []]}, "5H is in both pile 2 and pile 7"),
        (
            {"aces": "red", "tops": [None, "3H", None, None], "piles": [["2H"], *[[]] * 7]},
            "2H is in both foundation 2 and pile 1",
        ),
        ({"tops": ["AH", "AS", None, None]}, "aces of one colour"),
        ({"rules": "classic", "aces": "red", "tops": ["KS", None, None, None]}, "foundation 1"),
    ],
)
def test_a_problem_names_piles_and_not_lines(player, changes, problem):
    view = check(player, EMPTY, **changes)
    assert problem.lower() in english(*view["problems"]).lower()
    assert view["text"] is None


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_wrong_colour_of_aces_is_one_sentence_that_names_the_right_one(player, rules):
    number, line = catalogued(rules)
    position = replay(deal(number, rules), line[: len(line) * 3 // 4])
    view = check(player, tapped(position), aces="red" if position.aces == "black" else "black")
    assert keys(view["problems"]) == [f"draft.aces.{position.aces}"]
    assert f"Choose {position.aces} aces" in english(*view["problems"])
    assert view["text"] is None


def test_a_draft_that_is_called_whole_can_be_played_and_any_other_says_why_not(player):
    rng, outcomes = random.Random(0), set()
    for _ in range(150):
        rules, aces = rng.choice(list(RULE_SETS)), rng.choice(["red", "black", None])
        tops = [rng.choice([None, *(rank + suit for rank in "AAKK5")]) for suit in "HDSC"]
        draft = EMPTY | {"rules": rules, "aces": aces, "tops": rng.choice([tops, tops[::-1]])}
        rest = check(player, draft)["unused"]
        draft["piles"] = [rest[pile::8] for pile in range(8)]
        view = check(player, draft)
        assert bool(view["text"]) != bool(view["problems"])
        if view["text"]:
            assert tapped(parse_board(view["text"]))["tops"] == draft["tops"]
        outcomes.update(keys(view["problems"]) or ["whole"])
    faults = {"draft.colours", "draft.wrong_place", "draft.no_base"}
    assert outcomes - {"draft.aces.red", "draft.aces.black"} == {"whole", *faults}


@pytest.mark.parametrize(
    ("changes", "place"),
    [({"tops": [None]}, "tops"), ({"piles": []}, "piles"), ({"piles": [["XX"]] * 8}, "piles.0.0")],
)
def test_a_draft_of_the_wrong_shape_is_refused(player, changes, place):
    assert f"“{place}”" in player.refused("board/draft", **EMPTY | changes)["message"]


def test_a_dead_deal_is_told_as_soon_as_its_bottom_cards_show_it_and_no_other_ever_is(player):
    advice = set()
    for number in range(1, 13):
        draft = tapped(deal(number), as_dealt=True)
        bottoms = [pile[:1] for pile in draft["piles"]]
        early = check(player, draft, piles=bottoms)["warnings"]
        assert bool(early) == has_no_closing_card(deal(number))
        view = check(player, draft)
        assert (view["warnings"], bool(view["text"])) == (early, True)
        assert not check(player, draft, piles=[[], *bottoms[1:]])["warnings"]
        advice.update(keys(early))
    assert advice == {"draft.dead", "draft.save_foundation", "draft.leave_bottom"}


def test_the_advice_names_the_card_under_the_wrong_foundation(player):
    piles = [["2H"], ["3H"], ["4H"], ["5H"], ["6H"], ["KH"], ["7H"], ["8H"]]
    view = check(player, EMPTY, tops=["AH", "AD", "KS", "KC"], piles=piles)
    assert "in pile 6 lies under the wrong foundation" in english(*view["warnings"])
    assert not check(player, EMPTY, tops=["AD", "AH", "KS", "KC"], piles=piles)["warnings"]
    assert not check(player, EMPTY, tops=["AD", None, None, None], piles=piles)["warnings"]


def test_the_foundations_order_can_kill_a_deal_and_another_is_then_named(player):
    start = deal(58)
    for shift in range(1, 4):
        turned = replace(start, foundations=start.foundations[shift:] + start.foundations[:shift])
        player.do("new/text", text=check(player, tapped(turned, as_dealt=True))["text"])
        if player.ask("verdict")["verdict"] == "unwinnable":
            break
    way = player.ask("way-out")
    assert keys(way["sentences"]) == ["set_ups.winnable"]
    other = position_of(player.do("new/text", text=way["other_set_up"]))
    assert (other.piles, set(other.foundations)) == (start.piles, set(start.foundations))
    assert player.follow_hints()["status"] == "won"
