import hashlib
from collections import Counter
from datetime import date, timedelta

import pytest

from little_spider.coach import GRADES, catalogue
from little_spider.coach.catalogue import Catalogue
from little_spider.rules import RULE_SETS, deal, replay


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_line_wins_its_deal(rules):
    entries = catalogue(rules)
    assert set(Counter(entry.grade for entry in entries.values())) == set(GRADES)
    assert [
        n for n, entry in entries.items() if not replay(deal(n, rules), entry.line).is_won
    ] == []


@pytest.mark.parametrize(("rules", "size"), [("open", 1500), ("classic", 300)])
def test_there_are_enough_deals(rules, size):
    assert len(catalogue(rules)) >= size


@pytest.mark.parametrize(
    ("rules", "digest", "dailies"),
    [
        ("open", "00cdafba411092f6", ["9367", "8665", "7487"]),
        ("classic", "ac6c0c18643c2379", ["323", "20", "42"]),
    ],
)
def test_the_deals_their_grades_and_their_dates_are_those_of_the_first_release(
    rules, digest, dailies
):
    deals = catalogue(rules)
    grades = " ".join(f"{number}:{entry.grade}" for number, entry in deals.items())
    assert hashlib.sha256(grades.encode()).hexdigest()[:16] == digest
    days = date(2026, 1, 1), date(2026, 12, 25), date(2030, 6, 15)
    assert [deals.daily(day) for day in days] == dailies


@pytest.mark.parametrize("grade", GRADES)
def test_a_deal_of_a_grade_is_a_new_one_while_there_are_any(grade):
    deals = catalogue("open")
    last, *played = (number for number, entry in deals.items() if entry.grade == grade)
    assert deals.pick(grade, set(played)) == last
    assert deals[deals.pick(grade, {last, *played})].grade == grade


def test_no_daily_deal_comes_again_before_all_have_had_their_day():
    deals = Catalogue(list(catalogue("open").items())[:50])
    assert {deals.daily(date(2026, 1, 1) + timedelta(n)) for n in range(50)} == set(deals)


def test_a_rule_set_without_a_catalogue_can_still_be_dealt():
    none = catalogue("unheard-of")
    assert deal(none.pick("easy")).piles
    assert deal(none.daily(date(2026, 1, 1))).piles
