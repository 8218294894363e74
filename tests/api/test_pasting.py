"""What one player shares, as it reaches another."""

from datetime import date
from urllib.parse import quote

import pytest

from little_spider.content import catalogue, ladder
from little_spider.shapes import read
from little_spider.words import Phrase, Words
from tests.api.players import english, position_of


@pytest.mark.parametrize("daily", [False, True], ids=["numbered", "daily"])
def test_a_result_whose_link_was_dropped_still_opens_its_game_in_either_language(seat, daily):
    sender = seat()
    name = catalogue("open").daily(date(2026, 3, 1))
    table = sender.do("new/daily", date="2026-03-01") if daily else sender.do("new/deal", deal=name)
    line = list(map(str, catalogue("open")[name].line))
    share = sender.do("table/move", moves=line)["share"]
    for number, language in enumerate(("en", "nb"), 2):
        text = "\n".join(Words(language).tell(read(Phrase, it)) for it in share["sentences"])
        opened = seat(number).do("new/text", text=text)
        assert position_of(opened) == position_of(table)
        assert str(len(line)) in english(opened["challenge"])


def test_a_ladder_link_that_was_encoded_again_opens_its_board_with_the_moves_to_beat(player):
    board = next(iter(ladder().values()))
    opened = player.do("new/text", text="?" + quote(f"ladder={board.id}&beat=30"))
    assert position_of(opened) == board.start
    assert "30" in english(opened["challenge"])


def test_a_link_to_no_day_is_refused(player):
    assert player.refused("new/text", text="?daily=2026-02-30")["code"] == "not_found"
