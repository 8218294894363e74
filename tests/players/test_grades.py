"""The catalogue's grades are a model's wins."""

import pytest

from lab.catalogue import MIN_WINS, row_of
from little_spider.rules import RULE_SETS
from tests.playing import catalogued


@pytest.mark.parametrize("grade", MIN_WINS)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_catalogues_command_gives_the_shipped_grades(rules, grade):
    number, _ = catalogued(rules, grade=grade)
    assert row_of(rules, 300_000, int(number)).split("\t")[:2] == [number, grade]
