import pytest

from little_spider.activities import free_play
from little_spider.games import BY_HAND, GameError, game_text
from little_spider.games.text import link_query
from little_spider.rules import NotationError, deal
from little_spider.rules.deals import pack
from tests.games.tables import (
    LESSON,
    choose,
    deal_by_hand,
    new_deal,
    open_text,
    reopen,
    statistics,
    table_in,
)
from tests.playing import history, play, undo


@pytest.fixture
def begun(table):
    return new_deal(table, 51, dealer=BY_HAND)


def test_four_choices_come_to_a_named_deal(table):
    state = deal_by_hand(table, 51)
    assert state.game.position == deal(51, dealer="careful") == deal(state.record.deal)
    assert (len(state.record.choices.split()), state.record.helped) == (4, False)


def test_the_table_holds_only_the_cards_that_have_been_turned(table, begun):
    state = begun
    while state.record.is_dealing:
        dealing = state.content
        shown = {card for cards in dealing.foundations + dealing.piles for card in cards}
        assert shown == set(pack(51)[: pack(51).index(dealing.card)])
        assert not {str(card) for card in pack(51)} & set(game_text(state.record).split())
        state = choose(table, dealing.choices[-1])


def test_there_is_no_move_verdict_or_grade_before_the_last_card(table, coaching, begun):
    assert begun.record.grade is None  # though the number has one
    for ask in (lambda: play(table, "2f"), lambda: coaching.verdict(table, begun)):
        with pytest.raises(GameError, match="last card has not been dealt"):
            ask()
    with pytest.raises(GameError, match="nothing to undo"):
        undo(table, begun.revision)


def test_a_choice_that_is_not_on_offer_changes_nothing(table, begun):
    state = choose(table, "take", "F2")
    with pytest.raises(NotationError, match="F1, F3, F4"):
        choose(table, "F2")
    assert table.look() == state
    choose(table, "F1", "F3")
    with pytest.raises(GameError, match="no choice to make"):
        choose(table, "F4")


def test_a_half_dealt_game_survives_a_restart_of_the_program(tmp_path):
    with table_in(tmp_path) as table:
        new_deal(table, 51, dealer=BY_HAND)
        half = choose(table, "leave", "F3")
    with table_in(tmp_path) as table:
        assert table.look() == half
        assert choose(table, "F1", "F2").game.position.aces == half.content.aces


def test_asking_again_for_the_deal_by_hand_goes_on_with_it(table, begun):
    half = choose(table, "take", "F2")
    assert new_deal(table, 51, dealer=BY_HAND, resume=True) == half
    state = play(table, choose(table, "F1", "F3").game.position.legal_moves()[0])
    assert new_deal(table, 51, dealer=BY_HAND, resume=True) == state
    assert new_deal(table, 51, dealer=BY_HAND).content == begun.content


def test_a_half_dealt_game_waits_through_a_lesson(table, begun):
    half = choose(table, "take", "F2")
    table.put(LESSON)
    assert table.put(free_play.game_set_aside).content == half.content


def test_a_half_dealt_game_travels_as_text_and_its_link_starts_the_dealing(table, elsewhere, begun):
    assert open_text(elsewhere, game_text(begun.record)).content == begun.content
    half = choose(table, "leave", "F3")
    assert open_text(elsewhere, game_text(half.record)).content == half.content
    new_deal(elsewhere, 1)
    link = f"https://example.org/?{link_query(half.record)}"
    assert open_text(elsewhere, link).content == begun.content


@pytest.mark.parametrize(
    ("choices", "help"),
    [
        (["take"], None),
        (["leave"], "take_back"),
        (["take", "F1"], "take_back"),
        (["take", "F4", "F3", "F2"], "take_back"),
    ],
)
def test_taking_a_choice_back_is_help_once_more_cards_were_seen(table, begun, choices, help):
    before = choose(table, *choices[:-1])
    back = undo(table, choose(table, choices[-1]).revision)
    assert (back.content, back.record.help) == (before.content, help)
    assert (back.record.deal, back.record.helped) == ("51", bool(help))


def test_the_first_move_settles_the_choices(table):
    dealt = deal_by_hand(table, 69)
    state = undo(table, play(table, dealt.game.position.legal_moves()[0]).revision)
    with pytest.raises(GameError, match="nothing to undo"):
        undo(table, state.revision)
    new_deal(table, 1)
    assert reopen(table, dealt.record.id).game == state.game


def test_a_deal_that_is_left_half_dealt_is_no_game(table, begun):
    choose(table, "take", "F2")
    new_deal(table, 1)
    assert (history(table), statistics(table, "open").played) == ((0, []), 0)


def test_a_link_resumes_only_the_game_with_its_set_up(table):
    begun = play(table, new_deal(table, "7r-HCDS").game.position.legal_moves()[0])
    assert new_deal(table, 7, resume=True).game.position == deal(7)
    assert new_deal(table, 7, aces="red", order="HCDS", resume=True).game == begun.game


@pytest.mark.parametrize(("name", "rules"), [(51, "classic"), ("51r-HCDS", "open")])
def test_a_deal_with_nothing_to_choose_is_not_dealt_by_hand(table, name, rules):
    with pytest.raises(NotationError):
        new_deal(table, name, rules, dealer=BY_HAND)


def test_any_deal_is_set_up_by_its_dealer_and_a_graded_one_takes_none(table):
    state = table.put(free_play.random_deal(grade=None, dealer="careful"))
    assert state.game.position == deal(state.record.number, dealer="careful")
    with pytest.raises(GameError, match="has its set-up already"):
        free_play.random_deal(grade="easy", aces="red")
