import json
import random
from dataclasses import replace

import pytest

from little_spider.api import OPERATIONS, ApiError, Pending, call
from little_spider.coach.backend import EFFORTS, Level
from little_spider.content import puzzles
from little_spider.notation import parse_board
from little_spider.rules import SET_UPS, deal, has_no_closing_card, replay
from little_spider.solver import solve
from little_spider.solver.proved import fewest_moves
from tests.api.players import MISTAKE, cards_in, english, keys, position_of
from tests.playing import CachingBackend, ManualSolver, catalogued
from tests.sampling import by_effort
from tests.small_game import BOARD, winning_line

TELLING = ["verdict", "review", "rescue", "analysis", "way-out"]


def lose(player):
    player.deal(68)
    return player.move(*MISTAKE)


def is_helped(player):
    return player.get("table")["game"]["helped"]


@pytest.mark.parametrize(
    ("number", "aces"), [(949500, "black"), *by_effort([], [(937283, "red"), (242930, "red")])]
)
def test_a_dead_deal_is_offered_a_set_up_that_wins(player, number, aces):
    player.deal(number, aces=aces)
    way = player.ask("way-out", reveal=True)
    assert not way["can_rescue"]
    table = player.do("new/text", text=way["other_set_up"])
    assert table["game"]["deal"].startswith(str(number))
    assert way["sentences"][0]["cards"]["bases"] == table["game"]["bases"]
    assert player.follow_hints()["status"] == "won"


def test_a_deal_that_is_dead_in_every_set_up_is_offered_none(player):
    assert all(has_no_closing_card(deal(f"198423{set_up}")) for set_up in SET_UPS)
    player.deal(198423)
    way = player.ask("way-out")
    assert way["other_set_up"] is None
    assert keys(way["sentences"]) == ["set_ups.unwinnable_deal"]
    assert "48" in english(*way["sentences"])


def test_no_set_up_is_offered_or_ruled_out_without_proof(seat):
    backend = ManualSolver()
    player = seat(backend=backend)
    question = {"revision": player.deal(937283, aces="red")["revision"]}
    while isinstance(way := call(player.context, "POST", "coach/way-out", question), Pending):
        way = call(player.context, "POST", "coach/way-out", question, waited=60)
        assert (way["other_set_up"], way["sentences"]) == (None, [])
        backend.answer("unknown")
    assert (way["other_set_up"], keys(way["sentences"])) == (None, ["set_ups.unknown_deal"])


def test_a_rescue_is_offered_only_where_it_works(player):
    lose(player)
    assert player.ask("way-out")["can_rescue"]
    table = player.do("coach/rescue")
    assert table["move_count"] == 4
    assert not player.ask("way-out")["can_rescue"]
    player.deal(1)
    player.move("63")
    assert not player.ask("way-out")["can_rescue"]
    assert player.refused("coach/rescue")["code"] == "no_rescue"


def test_a_rescue_of_a_winnable_position_claims_nothing_and_is_no_help(player):
    player.deal(68)
    before = player.move(*MISTAKE[:4])
    after = player.do("coach/rescue")
    assert after == before == player.get("table")


@pytest.mark.parametrize("question", TELLING)
def test_a_question_that_would_tell_a_switched_off_verdict_needs_consent(player, question):
    player.set(show_verdict=False)
    lose(player)
    error = player.refused(f"coach/{question}", reveal=False)
    assert keys(error["sentences"]) == ["impossible.verdict_off"]
    assert player.refused(f"coach/{question}") == error
    assert not is_helped(player)
    assert player.post(f"coach/{question}", reveal=True)


def test_with_the_verdict_off_no_answer_differs_between_a_lost_game_and_a_live_one(seat):
    """Two coaches are given opposite verdicts on one position, and asked everything."""

    def answers(number, verdict):
        backend = ManualSolver()
        player = seat(number, backend)
        player.set(show_verdict=False)
        question = {"revision": player.do("new/text", text=BOARD)["revision"], "reveal": False}
        while isinstance(call(player.context, "POST", "coach/hint", question), Pending):
            backend.answer(verdict, winning_line() if verdict == "winnable" else ())
        found = {}
        for method, path in OPERATIONS:
            if path.startswith("coach/") or (method == "GET" and path != "archive"):
                try:
                    found[path] = player.call(method, path, question)
                except ApiError as error:
                    found[path] = error.data()
        # The two hints are different moves, for different purposes.
        hint = found["coach/hint"]
        assert all(map(hint.pop, ("move", "purpose")))
        assert hint.pop("goal")["sentences"][:-1] == hint["sentences"][:-1]
        hint["sentences"].pop()
        del found["games"]["games"][0]["started"]
        return json.dumps(found).replace(player.table["game"]["id"], "")

    assert answers(2, "winnable") == answers(3, "unwinnable")


def test_a_hint_keeps_a_switched_off_verdict_to_itself(player):
    lose(player)
    assert player.ask("verdict")["verdict"] == "unwinnable"
    player.set(show_verdict=False)
    for peek in (False, True):
        hint = player.ask("hint", peek=peek)
        assert (hint["verdict"], hint["basis"], hint["moves_left"]) == ("unknown", "guess", None)
        assert keys(hint["sentences"])[0] == "hints.basis.discreet"
    assert player.ask("hint", reveal=True)["verdict"] == "unwinnable"
    player.do("table/undo")
    assert player.follow_hints()["status"] == "won"


def test_a_discreet_hint_still_owns_up_to_using_the_stock(player):
    player.set(show_verdict=False)
    player.deal(404, rules="classic")
    fair, peek = player.ask("hint"), player.ask("hint", peek=True)
    assert (fair["uses_stock"], keys(fair["sentences"])[0]) == (False, "hints.basis.fair")
    assert (peek["uses_stock"], keys(peek["sentences"])[0]) == (True, "hints.basis.stock")
    assert peek["verdict"] == "unknown"


@pytest.mark.parametrize(
    ("question", "while_winnable", "once_lost"),
    [
        ("verdict", False, False),
        ("way-out", False, False),
        ("rescue", False, False),
        ("hint", True, True),
        ("analysis", True, True),
        ("review", False, True),
    ],
)
def test_only_what_shows_a_move_to_make_is_help(player, question, while_winnable, once_lost):
    for moves, expected in [(MISTAKE[:4], while_winnable), (MISTAKE, once_lost)]:
        player.deal(68)
        player.move(*moves)
        player.post(f"coach/{question}")
        assert is_helped(player) == expected
        assert player.look()["game"]["slips"] == (moves == MISTAKE)


def test_a_win_says_which_help_it_had(player):
    number, line = catalogued()

    def said(moves):
        return player.do("table/move", moves=moves)["situation"]["key"]

    player.deal(number)
    assert said(line) == "notes.flawless"
    player.ask("review")
    assert not is_helped(player)
    player.deal(number)
    player.ask("hint")
    assert said(line) == "notes.won_helped.coach"
    player.do("new/text", text=f"Deal: {number}\nMoves: {line[0]}")
    assert said(line[1:]) == "notes.won_helped.text"
    player.deal(51, dealer="hand")
    player.choose("leave")
    player.do("table/undo")
    player.choose("take", "F1", "F2", "F3")
    assert (
        said(list(map(str, solve(deal(51), shorten=False).moves))) == "notes.won_helped.take_back"
    )


def test_a_hint_names_its_goal_and_the_goals_cards(player):
    player.deal(catalogued()[0])
    while (hint := player.ask("hint"))["purpose"]["code"] != "frees" or hint["goal"]["made"]:
        player.move(hint["move"]["move"])
    goal, card = hint["goal"], hint["purpose"]["card"]
    assert english(*goal["sentences"]) == f"Get {card} to its foundation in {goal['moves']} moves."
    moved = []
    for made in range(goal["moves"]):
        hint = player.ask("hint")
        assert (hint["goal"]["made"], hint["goal"]["moves"]) == (made, goal["moves"] - made)
        assert card in cards_in(hint["goal"]["sentences"])
        name = english(*hint["goal"]["reason"])
        assert hint["goal"]["technique"].replace("_", " ") in name.lower()
        moved.append(player.move(hint["move"]["move"]))
    assert {table["last_move"]["card"] for table in moved} == set(goal["cards"])
    assert card in [foundation["cards"][-1] for foundation in player.table["foundations"]]


def test_analysis_gives_every_legal_move_the_solvers_verdict(player):
    player.deal(68)
    table = player.move(*MISTAKE[:4])
    found, position = player.ask("analysis"), position_of(table)
    assert [entry["move"] for entry in found["moves"]] == table["moves"]
    verdicts = [entry["verdict"] for entry in found["moves"]]
    assert verdicts == [
        solve(position.play(move), shorten=False).verdict for move in position.legal_moves()
    ]
    counts = {said["key"]: said["values"]["count"] for said in found["sentences"]}
    assert counts == {f"analysis.count_{v}": verdicts.count(v) for v in ("winnable", "unwinnable")}


def test_a_review_gives_the_reason_and_a_better_move_that_wins(player):
    lost = lose(player)
    review = player.ask("review")
    assert review["losing_move"] == {"number": 5, "move": lost["last_move"]}
    reason = f"causes.{review['cause']}"
    assert keys(review["sentences"]) == ["review.lost_by_move", reason, "review.better"]
    assert review["cause"] != "exhausted"
    assert set(review["cards"]) == cards_in(review["sentences"][1]) != set()
    assert not replay(position_of(lost), [move["move"] for move in review["run_out"]]).is_won
    assert player.get("table")["move_count"] == 5
    player.do("table/seek", move_count=review["last_winnable"])
    player.move(review["better_move"]["move"])
    assert player.follow_hints()["status"] == "won"


@pytest.mark.parametrize(
    ("number", "move", "key"),
    [(1, "63", "review.lost_from_start"), (68, "3f", "review.never_lost")],
)
def test_a_review_blames_no_move_that_did_not_lose(player, number, move, key):
    player.deal(number)
    player.move(move)
    review = player.ask("review")
    assert (keys(review["sentences"])[0], review["losing_move"]) == (key, None)


def test_a_fair_hint_that_loses_is_called_bad_luck_and_the_peek_is_offered(player):
    player.deal(404, rules="classic")
    fair = player.ask("hint")
    assert (fair["basis"], fair["offers_peek"]) == ("fair", False)
    player.move(fair["move"]["move"])
    assert keys(player.ask("verdict")["warning"]) == ["notes.lost_by_stock", "notes.bad_luck"]
    assert player.ask("review")["cause"] == "bad_luck"
    player.do("table/undo")
    again = player.ask("hint")
    assert (again["offers_peek"], keys(again["sentences"])[-1]) == (True, "hints.bad_luck")
    assert player.follow_hints(peek=True)["status"] == "won"


@pytest.mark.parametrize("nth", range(by_effort(1, 3)))
def test_nothing_but_the_wanted_cards_is_named_of_the_stock(player, nth):
    number, _ = catalogued("classic", nth)
    position, rng = deal(number, "classic"), random.Random(nth)
    player.deal(number, rules="classic")
    while position.stock:
        answers = [player.ask(question) for question in ("analysis", "review", "way-out")]
        answers += [player.ask("hint", peek=True), player.post("table/preview", move_count=0)]
        del answers[-1]["foundations"]
        assert not cards_in(answers) & set(map(str, position.stock))
        move = answers[3]["move"] if rng.random() < 0.8 else rng.choice(player.table["moves"])
        player.move(move["move"])
        position = position.play(move["move"])


def test_the_table_and_the_fair_hint_are_the_same_whatever_the_stocks_order(seat):
    position, rng = deal(51, "classic"), random.Random(0)

    def seen(stock):
        player = seat()
        table = player.do("new/text", text=str(replace(position, stock=tuple(stock))))
        hint = player.ask("hint")
        del table["revision"], table["game"]["id"], hint["revision"]
        return table, hint

    while stock := position.stock:
        _, hint = shown = seen(stock)
        assert seen(rng.sample(stock, len(stock))) == shown
        position = position.play(hint["move"]["move"])


def test_par_is_told_after_a_win_and_is_never_longer_than_it(player):
    player.do("new/text", text=BOARD)
    assert keys(player.refused("coach/par")["sentences"]) == ["impossible.par"]
    line = list(map(str, winning_line()))
    player.move(*line)
    par = player.ask("par")
    assert 0 < par["moves"] <= len(line)
    assert keys(par["sentences"]) == ["par.own" if par["moves"] == len(line) else "par.shortest"]
    assert not is_helped(player)


def test_par_is_the_catalogues_line_where_the_player_took_longer(seat):
    backend, (number, line) = ManualSolver(), catalogued()
    player = seat(backend=backend)
    table = player.deal(number)
    while not (way_back := [m for m in table["moves"] if is_reversible(table, m)]):
        table = player.move(line[table["move_count"]])
    there = way_back[0]["move"]
    won = player.do("table/move", moves=[there, there[::-1], *line[table["move_count"] :]])
    par = call(player.context, "POST", "coach/par", {"revision": won["revision"]}, waited=60)
    assert (par["moves"], won["move_count"]) == (len(line), len(line) + 2)
    assert keys(par["sentences"]) == ["par.shortest"]


def is_reversible(table, move):
    after = position_of(table).play(move["move"])
    return move["move"][::-1] in map(str, after.legal_moves())


def test_par_speaks_of_the_win_on_the_table_and_not_of_an_earlier_one(player):
    board = "Foundations: 8S AH KC AD\n1: KS 9S TS JS\n2: QS\n3: -\n4: -\n5: -\n6: -\n7: -\n8: -"
    short = ["12", "12", "1f", "2f", "2f", "2f", "1f"]
    long = ["12", "12", "21", "12", *short[2:]]
    for wins in ([short, long], [long, short]):
        player.do("new/text", text=board)
        for line in wins:
            assert player.do("table/move", moves=line)["status"] == "won"
            par = player.ask("par")
            assert par["moves"] == 7
            assert keys(par["sentences"])[0].startswith("par.own") == (line == short)
            player.do("table/restart")


def test_a_loss_can_be_watched_even_if_no_card_ever_goes_home_again(player):
    lost, review = lose(player), player.ask("review")
    end = replay(position_of(lost), [move["move"] for move in review["run_out"]])
    assert (review["cause"], end.foundations) == ("buried", position_of(lost).foundations)
    assert review["run_out"]


def test_par_is_called_best_possible_only_where_that_is_proved(player):
    puzzle = next(it for it in puzzles().values() if fewest_moves(parse_board(it.board)))
    for board, line, is_proved in (
        (puzzle.board, puzzle.solution, True),
        (BOARD, winning_line(), False),
    ):
        player.do("new/text", text=board)
        player.move(*map(str, line))
        par = player.ask("par")
        assert par["is_proved"] == ("best possible" in english(*par["sentences"])) == is_proved


def test_a_review_teaches_while_its_verdict_is_undecided_and_the_long_search_settles_it(seat):
    """The quick search is cut short here, so that it cannot prove the last move to lose."""
    moves = "61 1f 47 57 62 67 67 65 5f 57 82 52 32 86 46 4f 17 57 87 34 37 17"
    patient = EFFORTS | {Level.QUICK: EFFORTS[Level.QUICK]._replace(positions=10_000)}
    hasty = patient | {Level.LONG: EFFORTS[Level.LONG]._replace(positions=1)}
    reviews = []
    for efforts in hasty, patient:
        player = seat(backend=CachingBackend(efforts))
        player.deal(3125)
        player.do("table/move", moves=moves.split())
        reviews.append(player.ask("review"))
    undecided, settled = reviews
    assert keys(undecided["sentences"]) == ["review.winnable_until"]
    assert settled["losing_move"]["number"] == 22


def test_a_hint_to_deal_says_why_cards_that_could_go_up_are_left(player):
    player.deal(414, rules="classic")
    said = english(*player.ask("hint")["goal"]["reason"])
    assert said == "AD and KC could go up, but that would leave you no closing card."
