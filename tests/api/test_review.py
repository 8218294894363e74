"""The review of a whole game: its slips, and what to remember."""

from little_spider.api import Pending, call
from little_spider.rules import deal, replay
from little_spider.solver import solve
from tests.api.players import LANGUAGES, MISTAKE, cards_in, english, keys, phrases_in, position_of
from tests.playing import ManualSolver, catalogued

ROOM_ON_A_PHONE = 170
# K♣ could go up, but Q♠ needs it.
BOARD = "Foundations: QC JS 4D 2H\n1: 3D 2D\n2: KC\n3: -\n4: -\n5: KS QS\n6: AD\n7: -\n8: AH"


def notation(moves):
    return [move["move"] for move in moves]


def slip_and_go_back(player, *moves):
    player.move(*moves)
    assert player.ask("verdict")["verdict"] == "unwinnable"
    return player.do("coach/rescue")


def test_an_undone_slip_is_played_out_beside_a_better_line_that_pays(player):
    player.deal(68)
    before = position_of(slip_and_go_back(player, *MISTAKE))
    review = player.ask("review")
    [slip] = review["slips"]
    assert (slip["number"], notation(slip["failure"])[0]) == (5, slip["move"]["move"])
    assert set(slip["cards"]) == cards_in(slip["sentences"][1]) != set()
    failed, better = (replay(before, notation(slip[it])) for it in ("failure", "better"))
    verdicts = [solve(end, shorten=False).verdict for end in (failed, better)]
    assert verdicts == ["unwinnable", "winnable"]
    card, moves = slip["better"][-1]["card"], len(slip["better"])
    assert english(*slip["better_sentences"]).startswith(f"This gets {card} up in {moves} moves.")
    shown = player.post("table/preview", slip=0, moves=notation(slip["better"]))
    assert position_of(shown) == better
    for words in LANGUAGES:
        for said in (
            slip["sentences"],
            slip["better_sentences"],
            review["summary"] + review["takeaway"],
        ):
            assert len(words.tell(*phrases_in(said))) <= ROOM_ON_A_PHONE


def test_the_takeaway_is_the_technique_of_the_better_line(player):
    player.do("new/text", text=BOARD)
    slip_and_go_back(player, "2f")
    assert player.follow_hints()["status"] == "won"
    review = player.ask("review")
    [slip] = review["slips"]
    assert english(*review["summary"]) == "A win, with 1 slip to learn from."
    assert english(*slip["better_sentences"][1:]).startswith("Hold back: KC stays in its pile")
    assert keys(review["takeaway"])[0] == "review.remember.hold_back"
    chapter = player.do(review["offer"]["operation"], **review["offer"]["data"])
    assert "hold back" in english(chapter["task"]["title"]).lower()


def test_a_losing_move_that_was_never_told_comes_last(player):
    player.set(show_verdict=False)
    player.deal(68)
    player.move(*MISTAKE)
    player.do("table/undo")
    review = player.ask("review", reveal=True)
    assert [slip["number"] for slip in review["slips"]] == [5]
    assert player.look()["game"]["slips"] == 0


def test_only_a_flawless_win_is_called_so(player):
    number, line = catalogued()
    for is_helped in False, True:
        player.deal(number)
        if is_helped:
            player.ask("hint")
        player.do("table/move", moves=line)
        review = player.ask("review")
        said = ["review.never_lost"] if is_helped else ["review.flawless", "review.used"]
        assert (keys(review["summary"] + review["takeaway"]), review["slips"]) == (said, [])


def test_asking_again_does_not_stop_the_search_for_a_slip(seat):
    """A coach that is new to the game, as after a restart, must search for everything."""
    player = seat()
    player.deal(68)
    slip_and_go_back(player, *MISTAKE)
    backend = ManualSolver()
    player = seat(backend=backend)
    question = {"revision": player.look()["revision"]}
    assert isinstance(call(player.context, "POST", "coach/review", question), Pending)
    begun = len(backend.searches)
    review = call(player.context, "POST", "coach/review", question, waited=60)
    assert (review["thinking"], review["takeaway"], len(backend.searches)) == (True, [], begun)
    assert [(slip["number"], slip["cause"]) for slip in review["slips"]] == [(5, None)]


def test_a_slip_made_with_cards_unseen_shows_one_better_move_and_none_of_the_stock(player):
    player.deal(404, rules="classic")
    slip_and_go_back(player, player.ask("hint")["move"]["move"])
    review = player.ask("review")
    [slip] = review["slips"]
    assert (slip["cause"], len(slip["failure"]), len(slip["better"])) == ("bad_luck", 1, 1)
    assert not cards_in(review) & set(map(str, deal(404, "classic").stock))
    assert review["takeaway"] == []
