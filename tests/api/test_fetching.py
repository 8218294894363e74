"""The table does the shuffling, and leaves the decision to the player."""

import random

import pytest

from little_spider.api import ApiError
from little_spider.content import catalogue
from little_spider.rules import Move
from little_spider.rules.steps import steps
from little_spider.words import CARDS
from tests.api.players import keys, position_of


def ask_for(player, **request):
    """The table, or None if the request was refused with a reason."""
    try:
        return player.do("table/fetch", **request)
    except ApiError as error:
        refusal = error.view
    assert refusal.refusal or refusal.sentences[0].key.startswith("fetch.obstacles.")
    return None


def fetches(player, deal):
    """Each card that the table fetches along a winning line, with the table before and after."""
    player.deal(deal)
    for move in catalogue("open")[deal].solution[:70]:
        before = player.move(move)
        for card in before["fetchable"]:
            if not (after := ask_for(player, card=card)):
                continue
            yield card, before, after
            player.do("table/undo")


def test_a_fetch_is_one_step_of_moves_that_can_be_taken_back_and_is_no_help(player):
    found = 0
    for card, before, after in fetches(player, "68"):
        made = [Move.parse(it["move"]) for it in after["last_step"]]
        assert len(made) == after["move_count"] - before["move_count"] > 0
        assert not any(step.is_final for step in steps(position_of(before), made))
        assert any(it["card"] == card and it["move"] in after["one_way"] for it in after["moves"])
        found += 1
    assert found > 10
    assert (player.table["game"]["helped"], player.table["move_count"]) == (False, 70)


def test_one_request_may_ask_for_the_way_and_for_the_cards_own_move(player):
    for card, before, after in fetches(player, "68"):
        if any(it["card"] == card and it["to"].startswith("F") for it in after["moves"]):
            player.do("table/undo")
            assert player.do("table/fetch", card=card, to="F")["last_move"]["card"] == card
            assert player.table["cards_left"] == before["cards_left"] - 1
            assert player.do("table/undo")["piles"] == before["piles"]
            return
    pytest.fail("No wanted card was fetched")


def test_any_card_and_place_get_a_way_or_a_reason(player):
    rng = random.Random(0)
    player.deal(68)
    player.do("table/move", moves=catalogue("open")["68"].solution[:40])
    for card in CARDS:
        to = rng.choice([None, "F", "1", "5", "8"])
        if ask_for(player, card=card, to=to) and to:
            last = player.table["last_move"]
            assert (last["card"], last["to"][: len(to)]) == (card, to)
            player.do("table/undo")
    assert player.refused("table/fetch", card="1X")["code"] == "bad_request"
    assert player.refused("table/fetch", card="7H", to="9")["code"] == "bad_request"


def test_nothing_is_fetched_before_the_cards_are_dealt(player):
    assert player.deal(51, dealer="hand")["fetchable"] == []
    assert keys(player.refused("table/fetch", card="7H")["sentences"]) == ["impossible.dealing"]
    assert player.deal(51, rules="classic")["fetchable"] == []
