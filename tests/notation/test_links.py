"""Links as chat and mail programs pass them on."""

from datetime import date
from html import escape
from urllib.parse import quote

import pytest

from little_spider.notation import parse_board
from little_spider.notation.links import read_link
from little_spider.rules import BoardError, deal

SITE = "https://example.org/cards/"
MANGLINGS = {
    "as it is": str,
    "in a sentence": "Took me 3 tries ({}). Beat my 88!".format,
    "in markdown": lambda link: f"[{link}]({link})",
    "under a caption": "[Deal 5]({})".format,
    "under a caption cut short": lambda link: f"[{link[:34]}…]({link})",
    "in italics": "_{}_".format,
    "escaped for markdown": lambda link: link.replace("&", r"\&"),
    "as Slack has it": lambda link: f"<{link}|{link}>",
    "in HTML": lambda link: f'<a href="{escape(escape(link))}">Play</a>',
    "in JSON": lambda link: '"' + link.replace("&", r"\u0026") + '"',
    "encoded again": lambda link: f"{SITE}?{quote(link.partition('?')[2])}",
    "encoded twice": lambda link: quote(quote(link, safe="")),
    "behind a redirect": lambda link: f"https://example.com/url?q={quote(link)}&sa=D&utm_order=1",
    "doubled": lambda link: link * 2,
    "on two lines": lambda link: f"{link}\n> {link}",
    "with a second query": "{}?fbclid=abc".format,
    "after another query": lambda link: link.replace("?", "?fbclid=abc?"),
    "with a fragment": "{}#top".format,
    "with an emoji": "{}🎉".format,
    "in capitals": str.upper,
    "as a query alone": lambda link: link.partition("?")[2],
    "beside another link": "{}\nhttps://example.com/?order=newest".format,
}


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
def test_a_link_keeps_its_fields_however_it_is_passed_on(mangle):
    assert parse_board(mangle(f"{SITE}?deal=5&rules=classic")) == deal(5, "classic")
    assert parse_board(mangle(f"{SITE}?rules=open&deal=5b-SHDC")) == deal("5b-SHDC")
    link = read_link(mangle(f"{SITE}?deal=5&daily=2026-03-01&beat=85&slips=0"))
    assert (link.daily, link.beat, link.slips) == (date(2026, 3, 1), 85, 0)
    link = read_link(mangle(f"{SITE}?ladder=0a1b-2&beat=30"))
    assert (link.ladder, link.beat, link.slips) == ("0a1b-2", 30, None)
    assert read_link(mangle(f"{SITE}?short=2026-03-01&slips=2")).short == date(2026, 3, 1)


@pytest.mark.parametrize("count", ["", "-3", "x", "1.5", "99999", "9" * 5000])
def test_a_result_that_no_game_can_have_is_passed_over(count):
    link = read_link(f"?deal=5&beat={count}&slips={count}&daily=2026-02-30")
    assert (link.beat, link.slips, link.daily) == (None, None, None)


def test_a_shared_result_stands_for_its_link():
    text = "Little Spider: Kabal 5b-SHDC.\nGikk opp på 85 trekk, med hjelp (7:21)."
    assert (parse_board(text), read_link(text).beat) == (deal("5b-SHDC"), 85)
    link = read_link("Little Spider, daily deal 2026-03-01 (Classic)\nWon in 85 moves, 7:21.")
    assert (link.daily, link.settings["rules"].text) == (date(2026, 3, 1), "classic")


def test_a_link_gives_the_rules_that_its_caption_leaves_out():
    for caption in ("Deal 5", "Little Spider: Deal 5."):
        assert parse_board(f"{caption}\n{SITE}?deal=5&rules=classic") == deal(5, "classic")


def test_of_two_links_that_differ_neither_is_chosen():
    with pytest.raises(BoardError, match=r"Line 2 .* line 1"):
        parse_board(f"{SITE}?deal=5&rules=open\n{SITE}?deal=5&rules=classic")
