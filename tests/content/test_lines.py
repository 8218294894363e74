import pytest

from little_spider.content import catalogue, ladder, lessons, puzzles
from little_spider.content.entries import short_dailies
from little_spider.rules import RULE_SETS, replay

SHIPPED = {"lessons": lessons(), "puzzles": puzzles(), "ladder": ladder()}
SHIPPED |= {rules: catalogue(rules) for rules in RULE_SETS}
SHIPPED["short"] = dict(enumerate(short_dailies()))


@pytest.mark.parametrize("kind", SHIPPED)
def test_every_shipped_line_wins_by_the_plain_rules(kind):
    """A lesson on dealing has choices for its solution, and no line."""
    entries = [it for it in SHIPPED[kind].values() if not it.deal]
    assert entries
    assert [it.id for it in entries if not replay(it.start, it.line).is_won] == []
