import random

import pytest

from little_spider.content import catalogue
from little_spider.rules import SET_UPS, closing_cards, deal
from little_spider.rules.deals import pack
from tests.api.players import cards_in, english, keys, position_of
from tests.playing import ManualSolver
from tests.sampling import by_effort


@pytest.mark.parametrize(
    "body",
    [
        {"deal": "51r-HCDS"},
        {"deal": " 51R\N{EN DASH}hcds "},
        {"deal": "51", "aces": "red", "order": "HCDS"},
        {"deal": "51", "dealer": "careful"},
    ],
)
def test_a_set_up_is_the_same_however_it_is_asked_for(player, body):
    table = player.do("new/deal", **body)
    game = table["game"]
    assert position_of(table) == deal(51, aces="red", order="HCDS")
    assert (game["aces"], game["grade"]) == ("red", None)
    assert game["bases"] == ["AH", "KC", "AD", "KS"]
    assert "51r-HCDS" in english(game["title"])


def test_every_set_up_survives_its_link_and_its_text(player):
    for set_up in SET_UPS[::5]:
        start, link = deal(f"7{set_up}"), player.deal(f"7{set_up}")["game"]["link"]
        for text in (f"https://cards.example/?{link}", player.get("table/text")["text"]):
            player.deal(1)
            table = player.do("new/text", text=text)
            assert position_of(table) == start
            assert table["game"]["bases"] == [str(cards[0]) for cards in start.foundations]


def test_the_name_of_the_plain_set_up_is_the_number(player):
    game = player.deal("1b-DHSC")["game"]
    assert (game["deal"], game["aces"], game["kinds"]) == ("1", None, [])


@pytest.mark.parametrize(
    ("body", "fault", "expected"),
    [
        ({"deal": "51r-HCD"}, "not_a_deal_name", "51r-HCDS"),
        ({"deal": "51x-HCDS"}, "not_a_deal_name", "r or b"),
        ({"deal": "0r-HCDS"}, "not_a_deal", "not 0"),
        ({"deal": "51", "order": "HHDS"}, "not_an_order", "C, D, H and S"),
        ({"deal": "51", "dealer": "lucky"}, "not_a_dealer", "careful"),
        ({"deal": "51", "dealer": "careful", "aces": "red"}, "dealer_and_set_up", "dealer"),
        ({"deal": "51r-HCDS", "dealer": "hand"}, "dealer_and_set_up", "dealer"),
        ({"deal": "51r-HCDS", "aces": "black"}, "two_set_ups", "black"),
        ({"deal": "51r-HCDS", "rules": "classic"}, "no_set_up", "foundations in play"),
        ({"deal": "51", "dealer": "hand", "rules": "classic"}, "no_set_up", "foundations in play"),
    ],
)
def test_a_set_up_that_cannot_be_says_what_is_expected(player, body, fault, expected):
    error = player.refused("new/deal", **body)
    assert (error["code"], keys(error["sentences"])) == ("bad_deal", [f"notation_faults.{fault}"])
    assert expected in error["message"]
    assert expected in english(*error["sentences"])


@pytest.mark.parametrize("choice", [{"aces": "red"}, {"order": "HCDS"}, {"dealer": "hand"}])
def test_a_graded_deal_refuses_a_choice_that_it_would_ignore(player, choice):
    error = player.refused("new/random", grade="easy", **choice)
    assert keys(error["sentences"]) == ["impossible.graded_set_up"]


def test_any_deal_is_careful_until_the_player_prefers_another_dealer(seat):
    session = seat().session
    offered = {rules["name"]: rules["dealers"] for rules in session["rules"]}
    assert offered == {"open": ["careful", "hand"], "classic": []}
    assert session["defaults"]["dealer"] == "careful"
    seat().set(dealer="hand")
    player = seat()
    assert player.do("new/random", dealer=player.session["settings"]["dealer"])["dealing"]
    table = player.do("new/random", dealer="careful")
    number = table["game"]["deal"].partition("-")[0].rstrip("rb")
    assert position_of(table) == deal(number, dealer="careful")


@pytest.mark.parametrize("number", range(1, by_effort(5, 13)))
def test_a_deal_by_hand_shows_no_card_and_no_verdict_before_its_time(seat, number):
    backend, rng = ManualSolver(), random.Random(number)
    player, cards = seat(backend=backend), list(map(str, pack(number)))
    table, choices = player.deal(number, dealer="hand"), 0
    while dealing := table["dealing"]:
        turned = cards[: cards.index(dealing["card"]) + 1]
        verdict, hint = player.ask("verdict"), player.ask("hint", peek=True, reveal=True)
        answers = [table, verdict, hint, player.get("archive").decode()]
        answers += [player.get(route) for route in ("table/text", "games", "session", "daily")]
        assert cards_in(answers) == set(turned)
        assert table["dealt"] == turned
        assert (table["status"], table["moves"], table["game"]["grade"]) == ("dealing", [], None)
        assert verdict["verdict"] == hint["verdict"] == "unknown"
        table, choices = player.choose(rng.choice(dealing["choices"])["choice"]), choices + 1
    assert (choices, backend.searches) == (4, [])
    assert position_of(table) == deal(table["game"]["deal"])
    assert table["dealt"] == cards


@pytest.mark.parametrize(
    "route",
    [
        *(f"table/{name}" for name in ("move", "redo", "finish", "seek", "preview")),
        *(f"coach/{name}" for name in ("analysis", "review", "rescue", "way-out")),
    ],
)
def test_play_waits_for_the_last_card(player, route):
    player.deal(51, dealer="hand")
    error = player.refused(route, move="1f", move_count=0)
    assert keys(error["sentences"]) == ["impossible.dealing"]


def test_hints_make_the_careful_dealers_choices_for_reasons_that_hold(player):
    reasons = set()
    for number in range(1, by_effort(16, 61)):
        table = player.deal(number, dealer="hand")
        while dealing := table["dealing"]:
            hint = player.ask("hint")
            (said,) = hint["sentences"]
            reason = said["key"].removeprefix("dealing.advice.")
            reasons.add(reason)
            assert said["cards"]["card"] == [dealing["card"]]
            is_bottom = not table["piles"][int(dealing["pile"]) - 1]
            table = player.choose(hint["choice"])
            if reason in ("bottom", "not_bottom"):
                assert is_bottom == (reason == "bottom") == (hint["choice"] == "leave")
            if reason in ("bottom", "reserved", "spares"):
                assert said["cards"]["bottom"][0] in table["closing_cards"]
        assert position_of(table) == deal(number, dealer="careful")
        assert table["closing_cards"] == list(map(str, closing_cards(position_of(table))))
        assert table["game"]["helped"]
    assert reasons == {"bottom", "not_bottom", "reserved", "spares", "any"}


def test_each_choice_says_what_it_comes_to(player):
    dealing = player.deal(51, dealer="hand")["dealing"]
    assert keys([dealing["question"]]) == ["dealing.first_king"]
    details = {choice["choice"]: choice["detail"]["key"] for choice in dealing["choices"]}
    assert details == {"take": "dealing.black_aces", "leave": "dealing.red_aces"}
    dealing = player.choose(" Leave ", "f2")["dealing"]
    assert [choice["choice"] for choice in dealing["choices"]] == ["F1", "F3", "F4"]


def test_a_choice_that_is_not_on_offer_is_refused(player):
    player.deal(51, dealer="hand")
    assert "take, leave" in player.refused("table/choose", choice="F1")["message"]
    player.choose("leave", "F1")
    for choice in ("F1", "", "F2 F3"):
        assert "F2, F3, F4" in player.refused("table/choose", choice=choice)["message"]
    player.choose("F2", "F3")
    assert player.refused("table/choose", choice="F4")["code"] == "not_possible"


def test_a_half_dealt_game_is_there_for_the_next_visit_and_travels_as_text(seat):
    player = seat()
    player.deal(51, dealer="hand")
    half = player.choose("leave", "F3")
    assert seat().table == half
    friend = seat(2)
    assert friend.do("new/text", **player.get("table/text"))["dealing"] == half["dealing"]


def test_taking_a_choice_back_is_help_only_after_more_cards_were_seen(player):
    first = player.deal(51, dealer="hand")
    assert not first["can_undo"]
    assert player.choose("take")["can_undo"]
    assert not player.do("table/undo")["game"]["helped"]
    player.choose("leave")
    table = player.do("table/undo")
    assert (table["dealing"], table["game"]["helped"]) == (first["dealing"], True)


def test_a_game_dealt_by_hand_is_won_with_the_coach(player):
    player.deal(3, dealer="hand")
    while player.table["dealing"]:
        player.choose(player.ask("hint")["choice"])
    assert player.follow_hints()["status"] == "won"
    (group,) = player.get("statistics")["by_dealer"]
    assert group == {"name": "hand", "played": 1, "finished": 1, "won": 1, "unaided": 0}


@pytest.mark.parametrize(
    "text",
    [
        "http://127.0.0.1:8052/?deal=51r-HCDS&rules=open",
        "Try this one: https://cards.example/?deal=51r-HCDS.",
        "(see <https://cards.example/table/?rules=open&amp;deal=51&amp;dealer=careful>)",
        "https://cards.example/?deal=51&aces=red&order=HCDS&rules=open!\r\n",
        "51r-HCDS\n",
    ],
)
def test_a_pasted_link_opens_its_deal(player, text):
    assert position_of(player.do("new/text", text=text)) == deal("51r-HCDS")


@pytest.mark.parametrize(
    ("query", "fault"), [("deal=abc.", "not_a_deal"), ("deal=5&rules=poker.", "not_rules")]
)
def test_a_faulty_link_is_explained_in_the_players_words(player, query, fault):
    error = player.refused("new/text", text=f"https://cards.example/?{query}")
    assert keys(error["sentences"]) == [f"notation_faults.{fault}"]


def test_a_graded_deal_is_of_its_grade_and_says_so(player):
    for rules in ("open", "classic"):
        game = player.do("new/random", rules=rules, grade="hard")["game"]
        assert catalogue(rules)[game["deal"]].group == game["grade"] == "hard"
        assert keys(game["kinds"]) == ["grades.hard"]
