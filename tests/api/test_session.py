import pytest

from little_spider.api import ApiError
from little_spider.storage.store import MAX_SETTINGS
from tests.api.players import LANGUAGES


def test_two_tabs_change_one_setting_each_and_lose_neither(seat):
    first, second = seat(), seat()
    first.set(language="nb")
    assert second.set(sound=True) == {"language": "nb", "sound": True}


def test_sound_and_moves_by_one_tap_are_off_until_chosen(player):
    assert (player.session["defaults"]["sound"], player.session["defaults"]["one_tap"]) == (0, 0)


@pytest.mark.parametrize(
    "settings",
    [
        [],
        {"sound": None},
        {"sound": [1]},
        {"x": "x" * 101},
        {"x": float("nan")},
        {"\ud800": 1},
        {f"s{n}": n for n in range(MAX_SETTINGS)},
    ],
    ids=range(7),
)
def test_settings_that_cannot_be_kept_are_refused_and_spoil_nothing(player, settings):
    player.set(language="nb")
    with pytest.raises(ApiError) as raised:
        player.call("POST", "settings", settings)
    assert raised.value.view.code == "bad_request"
    assert player.get("session")["settings"] == {"language": "nb"}


@pytest.mark.parametrize(
    ("stored", "kept"),
    [('{"language": "nb", "sound": null, "x": NaN}', {"language": "nb"}), ("[1", {}), ("7", {})],
)
def test_one_bad_stored_setting_costs_only_itself(store, player, stored, kept):
    with store.transaction(write=True) as connection:
        connection.execute("UPDATE players SET settings = ?", [stored])
    assert player.get("session")["settings"] == kept
    assert player.ask("verdict")["verdict"] == "winnable"


def test_every_topic_tip_and_dealer_on_offer_has_its_words(player):
    for rules in player.session["rules"]:
        wanted = [f"help.{topic}" for topic in rules["topics"] + rules["tips"]]
        wanted += [f"dealers.{dealer}" for dealer in rules["dealers"]]
        assert [key for key in wanted for words in LANGUAGES if not words.each(key)[0]] == []
