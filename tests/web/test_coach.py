import pytest

from little_spider.content import puzzles
from little_spider.rules import has_no_closing_card

# Its trap moves the last closing card.
PUZZLE = next(
    it for it in puzzles().values() if has_no_closing_card(it.start.play(it.traps.split()[0]))
)


@pytest.fixture
def waiting(player, solver):
    """A request for a verdict, on which the solver has begun to think."""
    player.do("new/puzzle", puzzle=PUZZLE.id)
    lost = player.move(PUZZLE.traps.split()[0])
    assert player.ask("verdict")["reason"] == "no_closing_card"
    review = player.ask("review")
    assert review["reason"] == "no_closing_card"
    assert review["losing_move"] == {"number": 1, "move": lost["last_move"]}
    assert player.do("coach/rescue")["move_count"] == review["last_winnable"] == 0
    assert player.ask("verdict")["verdict"] == "winnable"
    assert player.do("table/seek", move_count=review["length"])["piles"] == lost["piles"]
