"""A rule set is its facts, and a variant changes one of them."""

import pickle
from dataclasses import replace

import pytest

from little_spider.rules import NotationError, closing_cards, deal, has_no_closing_card, rule_set
from little_spider.rules.steps import runs
from tests.rules.games import board, notation


def moves_under(rules, position):
    return notation(replace(position, rules=rule_set(rules)).legal_moves())


def test_variants_in_any_order_have_one_name_which_board_text_gives():
    position = deal(1, "open+fill+no-wrap+fill")
    assert position.rules == rule_set("open+no-wrap+fill")
    assert str(position) == f"Rules: open+no-wrap+fill\n{deal(1)}"
    assert pickle.loads(pickle.dumps(position)) == position


@pytest.mark.parametrize(
    ("name", "code"),
    [("open+", "not_a_variant"), ("open+nowrap", "not_a_variant"), ("+fill", "not_rules")],
)
def test_a_faulty_name_is_explained(name, code):
    with pytest.raises(NotationError) as caught:
        rule_set(name)
    assert caught.value.code == code


def test_each_variant_changes_its_own_moves():
    position = board("AS QH 2C KD", {5: "KH", 6: "AC"})
    assert moves_under("open", position) == ["56", "65"]
    assert moves_under("open+no-wrap", position) == []
    assert moves_under("open+free-lower-row+no-wrap", position) == ["5f", "6f"]
    fills = [f"{source}{target}" for source in "56" for target in "123478"]
    assert moves_under("open+no-wrap+fill", position) == fills


def test_while_there_is_a_stock_only_the_free_lower_row_changes_anything():
    position = board("KD QH AS 2C", {5: "KH"}, stock="AC")
    assert moves_under("classic+no-wrap+fill", position) == ["d"]
    assert moves_under("classic+free-lower-row", position) == ["5f", "d"]


def test_the_closing_card_follows_the_variants():
    position = board("AS QH AC KD", {5: "KH"})
    assert has_no_closing_card(position)
    freed = replace(position, rules=rule_set("open+free-lower-row"))
    assert notation(closing_cards(freed)) == ["KH"]
    assert not has_no_closing_card(replace(position, rules=rule_set("open+fill")))


def test_a_run_goes_as_far_as_every_step_is_legal():
    position = board("AS 9H 2C QD", {1: "AC KH QH JH", 2: "KD TH"})
    assert [notation(step.move for step in run) for run in runs(position)] == [
        ["12"] * 4,
        ["2f"] * 2,
    ]
