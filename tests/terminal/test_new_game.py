"""Choosing a game in the terminal, and dealing it by hand."""

import re
from datetime import date, timedelta

import pytest

from little_spider import deal
from little_spider.rules import PACK
from little_spider.rules.deals import pack

BY_HAND = (51, "--dealer", "hand")


def cards_in(printed):
    return {card for card in PACK if card.face in printed}


@pytest.mark.parametrize(
    ("typed", "position"),
    [
        ("new 51R-hcds", deal("51r-HCDS")),
        ("new careful 7", deal(7, dealer="careful")),
        ("new 7 classic", deal(7, "classic")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_deal_is_asked_for_by_its_name_or_its_dealer(type_in, table, typed, position):
    type_in(typed)
    assert table.look().game.position == position


def test_any_deal_is_careful_until_another_dealer_is_named_and_then_that_one(type_in, table):
    type_in("new any")
    record = table.look().record
    assert record.start() == deal(record.numbered().number, dealer="careful")
    type_in("new hand")
    type_in("new classic any")
    type_in("new open any")
    assert table.look().record.is_dealing


def test_an_earlier_daily_deal_is_asked_for_by_its_date(type_in, table):
    day = date.today() - timedelta(2)
    type_in(f"new {day}")
    assert table.look().record.daily == day


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("new 51r-HCD", "is not a deal name"),
        ("new 51r-HCDS careful", "neither can be given"),
        ("new classic hand", "cannot be chosen"),
        ("new hard careful", "no dealer can be chosen"),
        ("new careful daily", "no dealer can be chosen"),
        ("new 2026-02-30", "not today or an earlier date"),
        ("new 9999-01-01", "not today or an earlier date"),
    ],
)
def test_a_game_that_cannot_be_is_explained_and_changes_nothing(type_in, table, typed, cause):
    assert cause in type_in(typed, 1).splitlines()[-1]
    assert table.look().game.position == deal(1)


def test_four_choices_deal_a_game(type_in, table):
    printed = type_in("leave\nf1\nF2 f3", *BY_HAND)
    assert "The first king. Start a foundation with K♦, or leave it in its pile?" in printed
    assert "Deal 51r-HCDS, Open, Red aces, 0 moves" in printed
    assert table.look().game.position == deal("51r-HCDS")
    assert not table.look().record.helped


def test_no_card_is_shown_before_it_is_dealt_whatever_is_asked(type_in):
    printed = type_in("leave\nhint\ngoal\nverdict\nanalyse\nmoves\nreview\n15\n5\ntable", *BY_HAND)
    assert cards_in(printed) == set(pack(51)[:4])
    assert "The coach can tell you once all the cards are dealt." in printed


def test_the_hints_are_the_careful_dealers_choices_with_reasons(type_in, table):
    printed = type_in("play\n" * 4, *BY_HAND)
    assert "Leave K♦. At the bottom of pile 1 it can be the closing card. [leave]" in printed
    assert table.look().game.position == deal(51, dealer="careful")


def test_a_half_dealt_game_goes_on_after_a_restart(type_in, table):
    type_in("leave f1", *BY_HAND)
    assert "K♣ is a base card. Where should its foundation go?" in type_in("f2 f3")
    assert table.look().game.position == deal("51r-HCDS")


@pytest.mark.parametrize(("choice", "is_help"), [("take", False), ("leave", True)])
def test_taking_a_choice_back_is_help_once_more_cards_were_seen(type_in, table, choice, is_help):
    printed = type_in(f"{choice} undo", *BY_HAND)
    assert printed.count("The first king.") == 2
    assert table.look().record.helped == is_help


def test_in_norwegian_the_choices_and_their_refusals_have_no_english(type_in, table):
    printed = type_in("f1\nhint\nla ligge\nta\nf1 f2 f3", *BY_HAND, "--language", "nb")
    assert "«f1» kan ikke velges nå." in printed
    assert "[la ligge]" in printed
    assert not re.search("take|leave", printed)
    assert table.look().game.position == deal("51r-HCDS")
