"""What a host needs before anything else: what is on offer, and what the player has chosen."""

from dataclasses import dataclass

from little_spider.api.registry import Context, operation
from little_spider.content import GRADES, Grade
from little_spider.games import BY_HAND
from little_spider.rules import RULE_SETS, RuleSet
from little_spider.rules.dealers import CAREFUL
from little_spider.storage import Settings
from little_spider.storage.store import Setting
from little_spider.version import __version__
from little_spider.words import Phrase, Words, languages, phrase

DEFAULT_SETTINGS: dict[str, Setting] = {
    "language": "",
    "four_colours": False,
    "left_handed": False,
    "show_verdict": True,
    "show_clock": True,
    "mark_closing": True,
    "mark_breaks": True,
    "mark_one_way": True,
    "mark_wanted": True,
    "mark_landings": True,
    "large_cards": False,
    "one_tap": False,
    "goal_first": True,
    "sound": False,
    "fetch": True,
    "grade": "",
    "dealer": CAREFUL,
}


@dataclass(frozen=True)
class Language:
    code: str
    name: str


@dataclass(frozen=True)
class RulesView:
    """`topics` and `tips` are the help's, and `dealers` those that a player is offered."""

    name: str
    has_stock: bool
    choose_aces: bool
    dealers: list[str]
    topics: list[str]
    tips: list[str]
    played: bool


@dataclass(frozen=True)
class NoticeView:
    code: str
    file: str
    sentence: Phrase


@dataclass(frozen=True)
class SessionView:
    version: str
    languages: list[Language]
    rules: list[RulesView]
    grades: list[Grade]
    newcomer: bool
    settings: Settings
    defaults: Settings
    notices: list[NoticeView]


def setting(context: Context, name: str) -> Setting:
    return context.store.settings(context.player).get(name, DEFAULT_SETTINGS[name])


@operation("GET", "session")
def session(context: Context) -> SessionView:
    store = context.store
    with context.table.saved() as saved:
        is_newcomer = not saved.count() and not saved.count_progress()
        offered = [_rules_view(it, played=saved.count(name) > 0) for name, it in RULE_SETS.items()]
    notices = []
    if damaged := store.set_aside:
        said = phrase("notices.database_set_aside", file=damaged.name, count=store.salvaged)
        notices.append(NoticeView("database_set_aside", damaged.name, said))
    return SessionView(
        version=__version__,
        languages=[Language(code, Words(code)("name")) for code in languages()],
        rules=offered,
        grades=list(GRADES),
        newcomer=is_newcomer,
        settings=store.settings(context.player),
        defaults=DEFAULT_SETTINGS,
        notices=notices,
    )


@operation("POST", "settings")
def change_settings(context: Context, request: Settings) -> Settings:
    """Change these settings, and leave the others."""
    return context.store.save_settings(context.player, request)


def _rules_view(rules: RuleSet, *, played: bool) -> RulesView:
    if rules.has_stock:
        topics, tip = ["classic_goal", "stock", "classic_lower_row", "classic_build"], "colours"
    else:
        topics, tip = ["goal", "build", "lower_row"], "set_up"
    return RulesView(
        rules.name,
        rules.has_stock,
        rules.lets_player_choose_aces,
        [CAREFUL, BY_HAND] if rules.lets_player_choose_aces else [],
        [*topics, "empty"],
        ["closing", tip, "keep", "reverse"],
        played,
    )
