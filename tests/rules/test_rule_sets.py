"""A rule set is its facts: another one plays by them, and is saved under its own name."""

from dataclasses import replace

import pytest

from little_spider.rules import RULE_SETS, deal, parse_board
from little_spider.rules.rule_sets import OPEN
from little_spider.rules.steps import runs
from tests.rules.games import board, notation

ROOMY = replace(OPEN, name="roomy", fills_empty_piles=True)


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(RULE_SETS, ROOMY.name, ROOMY)


def test_a_rule_set_without_a_stock_keeps_its_name_in_board_text():
    assert parse_board(str(deal(1, "roomy"))).rules == ROOMY


def test_the_facts_decide_the_moves():
    position = board("AS QH AC KD", {5: "KH"})
    assert position.legal_moves() == []
    assert "51" in notation(replace(position, rules=ROOMY).legal_moves())
    freed = replace(OPEN, keeps_lower_row_limit=False)
    assert notation(replace(position, rules=freed).legal_moves()) == ["5f"]


def test_a_run_goes_as_far_as_every_step_is_legal():
    position = board("AS 9H 2C QD", {1: "AC KH QH JH", 2: "KD TH"})
    assert [notation(step.move for step in run) for run in runs(position)] == [
        ["12"] * 4,
        ["2f"] * 2,
    ]
