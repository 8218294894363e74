import pytest

from little_spider.content import ladder, lessons
from little_spider.content.steps import STEPS
from little_spider.games import Progress, Record
from little_spider.notation import parse_board
from little_spider.rules import replay
from tests.api.players import english, position_of
from tests.api.test_keeping import accept, figures


@pytest.fixture
def learned(store, player):
    """The player has done the whole course."""
    with store.of_player(player.context.player, write=True) as rows:
        for name in lessons():
            rows.save_progress(Progress(id=name, created=1, changed=1, solved=True))


def board_of(table):
    return ladder()[table["game"]["link"].removeprefix("ladder=")]


def suggested(player):
    (stage,) = (stage for stage in player.get("path")["stages"] if stage["is_next"])
    return stage["name"]


def play(player, results):
    """w is a win, h one with help, and l a game that is given up."""
    player.do("new/next")
    for result in results:
        line = board_of(player.table).solution
        if result == "h":
            player.ask("hint")
        player.do("table/move", moves=line[:1] if result == "l" else line)
        player.do("new/next")


@pytest.mark.parametrize("step", STEPS)
def test_a_ladder_game_is_a_game_like_any_other_but_for_the_statistics(player, seat, step):
    table = player.do("new/ladder", step=step)
    board = board_of(table)
    assert (int(board.group), position_of(table)) == (step, parse_board(board.board))
    assert ("arranged" in english(*table["task"]["sentences"])) == (step > 3)
    assert player.ask("verdict")["verdict"] == "winnable"
    won = player.do("table/move", moves=board.solution)
    assert (won["task"]["state"], won["game"]["won"]) == ("solved", True)
    assert (figures(player, "played", "won"), player.get("games")["total"]) == ([0, 0], 1)
    friend = seat(2)
    assert friend.do("new/text", text=f"?{won['share']['link']}")["piles"] == table["piles"]
    assert (
        english(friend.table["challenge"])
        == f"To beat: a flawless win in {len(board.solution)} moves."
    )
    friend.call("POST", "archive", player.get("archive"))
    assert friend.get("path")["stages"] == player.get("path")["stages"]


def test_a_link_goes_on_with_a_board_that_was_begun(player):
    table = player.do("new/ladder", step=2)
    moved = player.move(board_of(table).solution[0])
    player.do("new/daily")
    assert player.do("new/text", text=f"?{table['game']['link']}")["piles"] == moved["piles"]


@pytest.mark.parametrize(
    ("results", "stage"),
    [
        ("w", "step-1"),
        ("whh", "step-1"),
        ("wlw", "step-2"),
        ("wwll", "step-2"),
        ("wwllhl", "step-2"),
        ("wwlll", "step-1"),
        ("wwlllw", "step-1"),
        ("lll", "step-1"),
        ("w" * 10, "easy"),
    ],
)
def test_two_wins_suggest_the_next_step_and_three_losses_the_one_before(
    player, learned, results, stage
):
    play(player, results)
    assert suggested(player) == stage


def test_the_third_loss_already_gets_a_game_of_the_step_before(player, learned):
    play(player, "wwlll")
    assert int(board_of(player.table).group) == 1


def test_the_chapters_of_a_step_come_before_it(player):
    for _ in range(2):
        player.do("table/move", moves=board_of(player.do("new/ladder", step=1)).solution)
    assert accept(player, "next")["task"]["activity"] == "lesson"


@pytest.mark.parametrize(
    ("results", "done"), [("w" * 14 + "l" * 6, 14), ("w" * 15, 15), ("w" * 15 + "lhs" * 2, 14)]
)
def test_the_top_is_fifteen_flawless_wins_in_twenty_fresh_deals(store, player, results, done):
    """Graded and plain deals, and a deal that is played again, are no test."""
    starts = [Record.of_deal(n, "open", dealer="careful") for n in range(1, len(results) + 1)]
    uncounted = [Record.of_deal(1, "open", dealer="careful"), Record.of_deal(99, "open")]
    with store.of_player(player.context.player, write=True) as rows:
        for at, (start, result) in enumerate(
            zip(starts + uncounted, results + "ww", strict=True), 1
        ):
            end = {"lost_at" if result == "l" else "won_at": at}
            played = {"played": True, "actions": "12", "help": "coach" if result == "h" else None}
            slips = {"slips": "a slip\n" * (result == "s")}
            rows.save(Record(**vars(start) | played | end | slips))
    top = player.get("path")["stages"][-1]
    assert (top["done"], top["of"], top["is_done"]) == (done, 15, done == 15)
    assert (
        player.do(top["offer"]["operation"], **top["offer"]["data"])["game"]["dealer"] == "careful"
    )


def test_a_step_that_does_not_exist_is_refused(player):
    assert player.refused("new/ladder", step=6)["code"] == "not_found"


def test_the_command_lists_every_board_with_its_win(run):
    rows = run("ladder", "--json").json_lines
    assert [row["id"] for row in rows] == list(ladder())
    assert all(row.keys() == {"id", "step", "board", "solution"} for row in rows)
    assert replay(parse_board(rows[-1]["board"]), rows[-1]["solution"]).is_won


def test_whoever_has_won_a_game_is_not_sent_back_to_the_rules(player):
    player.do("table/move", moves=board_of(player.do("new/ladder", step=1)).solution)
    assert suggested(player) == "step-1"
