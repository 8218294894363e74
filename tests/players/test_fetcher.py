"""The model that chooses among what the table can fetch."""

from little_spider import Move, deal
from little_spider.players import model, play_game
from little_spider.players.fetcher import offered_lines
from little_spider.rules import replay
from little_spider.rules.short_deals import short_deal
from little_spider.rules.steps import steps
from little_spider.strategy.fetching import fetchable
from tests.rules.games import board


def test_what_is_offered_is_shuffling_and_then_one_move_that_cannot_be_taken_back():
    start = deal(2, dealer="careful")
    game = steps(start, map(Move.parse, play_game(model("trained-100"), start).moves))
    lines = [line for step in list(game)[::15] for line in offered_lines(step.before)]
    assert any(len(line) > 2 for line in lines)
    for line in lines:
        assert [step.is_final for step in line] == [False] * (len(line) - 1) + [True]
        assert len(line) == 1 or line[-1].card in fetchable(line[0].before)


def test_it_holds_back_a_card_that_another_must_land_on():
    position = board("AS QH 2C KD", {1: "AC", 5: "KH"})
    assert play_game(model("fetch-2"), position).moves == ("51", "1f", "1f")


def test_it_wins_more_short_games_than_a_model_that_sees_one_move():
    starts = [short_deal(16, number, "open") for number in range(1, 11)]
    names = "student-1", "fetch-1", "fetch-1-slips-3"
    wins = [sum(play_game(model(name), start).won for start in starts) for name in names]
    assert wins[0] < wins[1] < wins[2]


def test_it_breaks_no_rule_and_repeats_its_game():
    player, start = model("fetch-1"), deal(3, "classic+fill+no-wrap")
    played = play_game(player, start)
    assert played.reason in (None, "gave up", "no move left")
    assert replay(start, played.moves).is_won == played.won
    assert play_game(player, start) == played
