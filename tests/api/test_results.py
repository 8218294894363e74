"""A game has one result, which every screen and every friend is told."""

import calendar
from datetime import date

import pytest

from little_spider.content import catalogue, ladder
from little_spider.content.entries import short_dailies, short_daily
from little_spider.notation import parse_board
from little_spider.rules.steps import legal_steps, steps
from tests.api.players import MISTAKE, cards_in, english, keys, position_of
from tests.api.test_keeping import accept, figures, rows
from tests.api.test_slips import LINE, slip, win

DAY = date(2026, 2, 28)


def with_detour(entry):
    """The entry's line, two moves longer."""
    made = list(steps(entry.start, entry.line))
    at, there = next(
        (n, str(it.move))
        for n, step in enumerate(made)
        for it in legal_steps(step.before)
        if not it.is_final
    )
    return [*entry.solution[:at], there, there[::-1], *entry.solution[at:]]


def win_daily(player, day=DAY, size="short", *, is_slow=False):
    player.do("new/daily", date=str(day), size=size)
    entry = short_daily(day) if size == "short" else catalogue("open")[player.table["game"]["deal"]]
    return player.do("table/move", moves=with_detour(entry) if is_slow else entry.solution)


def pasted(share):
    return "\n".join([*map(english, share["sentences"]), f"https://cards.example/?{share['link']}"])


def test_a_better_win_of_the_same_game_is_its_result_everywhere(player):
    player.do("new/text", text=f"?deal=68&beat={len(LINE) + 1}")
    first = player.do("table/move", moves=with_detour(catalogue("open")["68"]))
    assert "1 move more" in english(first["challenge"])
    again = win(player)
    assert "1 move fewer" in english(again["challenge"])
    assert again["share"]["link"].endswith(f"&beat={len(LINE)}&slips=0")
    assert rows(player)[again["game"]["id"]]["move_count"] == len(LINE)
    won, unaided = figures(player, "won", "unaided")
    assert (won, unaided["fewest_moves"]) == (1, len(LINE))


@pytest.mark.parametrize("aid", ["hint", "slip"])
def test_a_shorter_win_with_a_hint_or_a_slip_leaves_the_result_alone(player, aid):
    player.deal(68)
    first = player.do("table/move", moves=with_detour(catalogue("open")["68"]))
    player.do("table/restart")
    player.ask("hint") if aid == "hint" else slip(player, *MISTAKE)
    player.do("table/seek", move_count=0)
    again = player.do("table/move", moves=LINE)
    assert keys([again["situation"]]) == ["notes.won_again_aided"]
    assert (again["game"], again["share"]) == (first["game"], first["share"])
    assert win(player)["share"] != first["share"]


@pytest.mark.parametrize("size", ["short", "full"])
def test_a_daily_game_counts_once_and_shows_its_result_beside_a_friends(seat, size):
    player, friend = seat(), seat(2)
    mine, theirs = win_daily(player, size=size), win_daily(friend, size=size, is_slow=True)
    player.deal(51)
    opened = player.do("new/text", text=pasted(theirs["share"]), date=str(DAY))
    assert opened["game"] == mine["game"]
    assert "2 moves fewer" in english(opened["challenge"])
    today = player.get("daily", today=str(DAY))["today"]
    shown = today["short"] if size == "short" else today
    assert {"sentences": shown["result"], "link": shown["link"]} == mine["share"]
    assert player.get("games")["total"] == 1


def test_a_daily_deal_that_was_won_on_two_devices_counts_once(seat):
    here, there = seat(), seat(2)
    win_daily(here, size="full"), win_daily(there, size="full")
    here.call("POST", "archive", there.get("archive"))
    assert figures(here, "played", "won") == [1, 1]


def test_a_daily_deal_that_is_given_up_is_not_won_in_the_calendar_either(player):
    table = player.do("new/daily", date=str(DAY))
    player.move(table["moves"][0]["move"])
    player.deal(51)
    state = player.get("daily", today=str(DAY))["today"]["state"]
    assert state == rows(player)[table["game"]["id"]]["result"] == "not_won"


def test_ones_own_link_is_no_challenge(player):
    player.deal(68)
    assert player.do("new/text", text=pasted(win(player)["share"]))["challenge"] is None


def test_a_result_shows_where_the_slips_fell_and_a_friend_is_compared_by_slips_first(seat):
    player, friend = seat(), seat(2)
    player.deal(68)
    slip(player, *MISTAKE)
    share = win(player)["share"]
    assert english(share["sentences"][1]).startswith("🔶🟩🟩🟩🟩🟩🟩🟩 1 slip. Won in")
    assert not cards_in(share)
    without_link = "\n".join(map(english, share["sentences"]))
    for text in (without_link, pasted(share)):
        opened = friend.do("new/text", text=text)
        assert english(opened["challenge"]) == f"To beat: 1 slip, and {len(LINE)} moves."
    won = friend.do("table/move", moves=with_detour(catalogue("open")["68"]))
    assert english(won["challenge"]) == "That’s 1 slip fewer than your friend!"  # noqa: RUF001


def test_a_short_games_text_alone_opens_it(seat):
    share = win_daily(seat())["share"]
    opened = seat(2).do("new/text", text=english(*share["sentences"]))
    assert position_of(opened) == short_daily(DAY).start


def test_the_short_games_are_small_last_two_years_and_are_none_of_the_ladders():
    starts = {entry.start for entry in short_dailies()}
    assert len(starts) == len(short_dailies()) > 2 * 366
    assert {start.cards_left for start in starts} == {24}
    assert starts.isdisjoint(parse_board(it.board) for it in ladder().values() if it.group == "2")
    assert [short_daily(day).id for day in (DAY, date(2027, 1, 1))] == ["5878r-CDSH", "2073b-CHDS"]


def test_either_game_keeps_the_streak_and_a_whole_month_is_marked_once(player):
    days = [DAY.replace(day=n + 1) for n in range(calendar.monthrange(DAY.year, DAY.month)[1])]
    marked = [keys(win_daily(player, day)["moments"]) for day in days[1:]]
    assert marked == [[]] * len(marked)
    assert keys(win_daily(player, days[0], "full")["moments"])[-1] == "moments.month"
    assert win_daily(player, days[0])["moments"] == []
    assert player.get("daily", today=str(DAY))["streak"] == 28
    middle = player.do("new/daily", date=str(days[-3]), size="short")["game"]["id"]
    cost = player.get("stake", game=middle, today=str(DAY))["sentences"]
    assert english(*cost) == "Your daily streak falls from 28 to 2."


def test_a_first_win_a_first_flawless_one_and_a_best_are_each_marked_once(player):
    player.deal(68)
    slip(player, *MISTAKE)
    player.do("table/restart")
    slow = with_detour(catalogue("open")["68"])
    first = player.do("table/move", moves=slow)
    marked = [keys(first["moments"])]
    for line in (slow, LINE, LINE):
        player.deal(68)
        marked.append(keys(player.do("table/move", moves=line)["moments"]))
    assert marked == [
        ["moments.first_win"],
        ["moments.first_flawless"],
        ["moments.fewest_moves"],
        [],
    ]
    assert player.do("table/reopen", game=first["game"]["id"])["moments"] == []


def test_a_newcomer_by_a_friends_link_is_offered_the_rules_and_led_back(player):
    theirs = player.do("new/text", text="https://cards.example/?deal=68&beat=99")
    assert accept(player, "learn")["task"]["activity"] == "lesson"
    board = next(iter(ladder().values()))
    player.do("new/ladder", board=board.id)
    player.do("table/move", moves=board.solution)
    player.do("new/ladder", step=1)
    assert theirs["game"]["id"] in rows(player)
    back = accept(player, "back")
    assert (back["game"], back["challenge"], back["offers"]) == (
        theirs["game"],
        theirs["challenge"],
        [],
    )


def test_a_returning_player_who_imports_lands_at_their_own_place(seat):
    player, fresh = seat(), seat(2)
    player.deal(68)
    left_off = player.move("3f")
    fresh.do("new/next")
    answer = fresh.call("POST", "archive", player.get("archive"))
    assert english(*answer["sentences"]) == "1 game was added."
    assert fresh.look()["piles"] == left_off["piles"]
    again = fresh.call("POST", "archive", player.get("archive"))
    assert english(*again["sentences"]) == "All of that was here already."


def test_a_newcomers_own_game_takes_the_place_of_a_friends_deal_that_waits(player):
    theirs = player.do("new/text", text="?deal=1")
    own = player.deal(68)
    player.move("3f")
    player.do("new/text", text="?deal=51")
    assert accept(player, "back")["game"]["id"] == own["game"]["id"]
    assert theirs["game"]["id"] in rows(player)
