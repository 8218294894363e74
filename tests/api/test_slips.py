"""A game is scored by its slips."""

import pytest

from little_spider.content import catalogue, ladder
from little_spider.rules import deal, has_no_closing_card
from tests.api.players import MISTAKE, english, keys, position_of
from tests.api.test_keeping import figures, rows

LINE = catalogue("open")["68"].solution


def slip(player, *moves):
    player.move(*moves)
    verdict = player.ask("verdict")
    assert verdict["verdict"] == "unwinnable"
    return verdict


def win(player):
    if player.table["move_count"]:
        player.do("table/restart")
    return player.do("table/move", moves=LINE)


def slip_by_sending_up_the_last_closing_card(player, line, times):
    """Follows the line, and makes a slip at each of the first places that allow one."""
    for move in line:
        position = position_of(player.table)
        losing = [it for it in position.legal_moves() if has_no_closing_card(position.play(it))]
        for wrong in losing[:1] if player.look()["game"]["slips"] < times else ():
            slip(player, str(wrong))
            player.do("coach/rescue")
        player.move(move)
    assert player.table["game"]["slips"] == times
    return player.table


def test_a_win_without_a_slip_is_flawless(player):
    player.deal(68)
    player.ask("verdict")
    won = win(player)
    assert english(won["situation"]).startswith("Flawless!")
    assert (english(won["game"]["win"]), figures(player, "flawless")) == ("Flawless", [1])


def test_a_told_loss_is_a_slip_and_neither_it_nor_going_back_is_help(player):
    player.deal(68)
    verdict = slip(player, *MISTAKE)
    assert (verdict["slips"], verdict["can_rescue"]) == (1, True)
    assert keys(verdict["warning"]) == ["notes.slip"]
    assert player.do("coach/rescue")["move_count"] == len(MISTAKE) - 1
    won = win(player)
    assert (won["game"]["slips"], won["game"]["helped"]) == (1, False)
    assert english(won["situation"]) == "You won, with 1 slip."
    assert [point["slips"] for point in player.get("statistics")["slips"]] == [1]


def test_a_losing_move_that_the_table_never_told_of_is_no_slip(player):
    player.deal(68)
    player.move(*MISTAKE)
    assert win(player)["game"]["slips"] == 0


def test_a_late_verdict_leads_back_to_the_move_that_lost(player):
    player.deal(68)
    player.move(*MISTAKE)
    player.move(player.table["moves"][0]["move"])
    assert keys(player.ask("verdict")["warning"]) == ["notes.earlier_slip"]
    assert player.do("coach/rescue")["move_count"] == len(MISTAKE) - 1


def test_more_tries_from_the_same_place_are_the_same_slip(player, seat):
    player.deal(68)
    slip(player, *MISTAKE)
    slip(player, player.table["moves"][0]["move"])
    table = player.do("coach/rescue")
    shuffle = next(it["move"] for it in table["moves"] if it["move"] not in table["one_way"])
    player.move(shuffle)
    position, tried = position_of(player.table), 0
    for move in player.table["one_way"]:
        player.move(move)
        tried += player.ask("verdict")["verdict"] == "unwinnable"
        assert position_of(player.do("table/undo")) == position
    assert tried
    player.do("table/restart")
    assert slip(seat(), *MISTAKE)["slips"] == 1


def test_a_deal_that_is_lost_from_the_start_has_no_slip(player):
    player.deal(1)
    verdict = slip(player, "63")
    assert (verdict["slips"], verdict["can_rescue"]) == (0, False)


def test_a_friends_losing_move_is_not_the_players_slip(player):
    player.do("new/text", text=f"Deal: 68\nMoves: {' '.join(MISTAKE)}")
    assert slip(player)["slips"] == 0


def test_slips_travel_with_an_export_and_are_merged(seat):
    here, there = seat(), seat(2)
    here.deal(68)
    game = here.move(MISTAKE[0])["game"]["id"]
    there.call("POST", "archive", here.get("archive"))
    there.do("table/reopen", game=game, revision=None)
    slip(there, *MISTAKE[1:])
    here.call("POST", "archive", there.get("archive"))
    assert rows(here)[game]["slips"] == 1
    here.call("POST", "archive", there.get("archive"))
    assert rows(here)[game]["slips"] == 1


def test_a_slip_is_previewed_after_it_is_undone_and_that_changes_nothing(player):
    player.deal(68)
    before = player.move(*MISTAKE[:-1])
    slip(player, MISTAKE[-1])
    lost, won = player.table, win(player)
    for table, moves in [(before, []), (lost, MISTAKE[-1:])]:
        shown = player.post("table/preview", slip=0, moves=moves)
        assert (shown["piles"], shown["move_count"]) == (table["piles"], table["move_count"])
    assert player.refused("table/preview", slip=1)["code"] == "not_possible"
    assert player.look() == won


@pytest.mark.parametrize(
    ("slips", "said"), [(3, "Step 3: 1 of 2 wins."), (4, "Step 3 counts wins with up to 3 slips.")]
)
def test_a_win_with_up_to_three_slips_counts_on_the_path_and_says_so(player, slips, said):
    def places_to_slip(board):
        position, count = board.start, 0
        for move in board.line:
            afters = map(position.play, position.legal_moves())
            count += any(map(has_no_closing_card, afters)) and str(move).endswith("f")
            position = position.play(move)
        return count

    board = next(it for it in ladder().values() if it.group == "3" and places_to_slip(it) > 4)
    player.do("new/ladder", board=board.id)
    won = slip_by_sending_up_the_last_closing_card(player, board.solution, slips)
    assert english(*won["credit"]) == said
    stage = next(it for it in player.get("path")["stages"] if it["name"] == "step-3")
    assert stage["done"] == (slips <= 3)
    assert keys(player.get("path")["why"]) == ["path.jumped"] * (slips <= 3)
    assert player.get("statistics")["short"] == {"finished": 1, "won": 1, "flawless": 0}


def test_the_automatic_dealer_deals_only_what_can_be_won(player):
    for _ in range(8):
        game = player.do("new/random", dealer="careful")["game"]
        assert (game["dealer"], game["grade"]) == ("careful", None)
        assert position_of(player.table) == deal(
            game["deal"].split("-")[0].rstrip("rb"), dealer="careful"
        )
        assert player.ask("verdict")["verdict"] == "winnable"


def test_a_deal_by_hand_that_is_dead_when_dealt_counts_for_nothing(player):
    player.deal(1, dealer="hand")
    player.choose("take", "F1", "F2", "F3")
    player.move("63")
    player.deal(68)
    assert figures(player, "played", "finished") == [0, 0]
    assert len(player.get("path")["stages"][-1]["about"]) == 1
