import hashlib
from datetime import date, timedelta

import pytest

from little_spider.content import GRADES, catalogue
from little_spider.content.deals import Catalogue, Entry
from little_spider.rules import deal, find_deal

MONDAY = date(2027, 2, 1)


def digest_of(words):
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]


@pytest.mark.parametrize(("rules", "size"), [("open", 1500), ("classic", 300)])
def test_there_are_enough_deals(rules, size):
    assert len(catalogue(rules)) >= size


@pytest.mark.parametrize(
    ("rules", "digest"), [("open", "00cdafba411092f6"), ("classic", "ac6c0c18643c2379")]
)
def test_the_released_deals_and_their_released_grades_are_those_of_the_first_release(rules, digest):
    grades = ((name, entry.released) for name, entry in catalogue(rules).items())
    assert digest_of(f"{name}:{grade}" for name, grade in grades if grade) == digest


@pytest.mark.parametrize(
    ("rules", "released", "graded"),
    [
        ("open", "9ffa49e43d01e3ed", "0c30837237a227c1"),
        ("classic", "025cc34cfac4801b", "7c25b280fc933db6"),
    ],
)
def test_no_date_changes_its_deal(rules, released, graded):
    """The first digest is of what version 0.2 gave for the 3,000 days to 31 January 2027."""
    daily = catalogue(rules).daily
    assert digest_of(daily(MONDAY - timedelta(n + 1)) for n in range(3000)) == released
    assert digest_of(daily(MONDAY + timedelta(n)) for n in range(3000)) == graded


@pytest.mark.parametrize(("rules", "weeks"), [("open", 233), ("classic", 37)])
def test_each_later_week_runs_from_easy_to_hard_and_a_round_repeats_no_deal(rules, weeks):
    deals = catalogue(rules)
    days = [deals.daily(MONDAY + timedelta(n)) for n in range(2100)]
    assert len(set(days[: 7 * weeks])) == 7 * weeks
    for first in range(0, len(days), 7):
        week = [GRADES.index(deals[name].group) for name in days[first : first + 7]]
        assert week == sorted(week)
        assert (week[0], week[-1]) == (0, 2)


def test_adding_a_deal_moves_no_date():
    deals = catalogue("open")
    added = Catalogue({"7": Entry(id="7", group="easy"), **deals})
    days = [date.min, date.max, *(MONDAY + timedelta(n) for n in range(-50, 50))]
    assert list(map(added.daily, days)) == list(map(deals.daily, days))


def test_careful_deals_are_there_by_their_names():
    names = [name for name, entry in catalogue("open").items() if not entry.released]
    assert len(names) > 100
    assert names == [find_deal(find_deal(it).number, dealer="careful").name for it in names]


@pytest.mark.parametrize("grade", GRADES)
def test_a_deal_of_a_grade_is_a_new_one_while_there_are_any(grade):
    deals = catalogue("open")
    last, *played = (number for number, entry in deals.items() if entry.group == grade)
    assert deals.pick(grade, set(played)) == last
    assert deals[deals.pick(grade, {last, *played})].group == grade


@pytest.mark.parametrize("rules", ["open", "classic"])
def test_easy_games_come_first_from_the_deals_that_unlike_models_pass(rules):
    deals = catalogue(rules)
    passed = {name for name, entry in deals.items() if entry.panel_wins}
    assert len(passed) > 100
    assert {deals[name].group for name in passed} == {"easy"}
    assert {deals.pick("easy") for _ in range(30)} <= passed
    assert deals.pick("easy", passed) not in passed


def test_a_rule_set_without_a_catalogue_can_still_be_dealt():
    none = catalogue("unheard-of")
    assert deal(none.pick("easy")).piles
    assert deal(none.daily(date(2026, 1, 1))).piles
