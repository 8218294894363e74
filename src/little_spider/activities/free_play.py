"""A whole game with no task, and the ways to come by one. Each gives a function for `Table.put`."""

from dataclasses import replace
from datetime import date, timedelta

from little_spider.activities.activity import Activity, GameSource, Wanted, register
from little_spider.content import GRADES, Grade, catalogue
from little_spider.games import BY_HAND, GameError, Record
from little_spider.games.errors import impossible
from little_spider.games.record import FREE_PLAY
from little_spider.games.text import link_query
from little_spider.rules import DEFAULT_RULES, Colour, Move, rule_set
from little_spider.rules.dealers import CAREFUL
from little_spider.storage import SavedGames
from little_spider.words import Phrase, phrase


@register
class FreePlay(Activity):
    name = FREE_PLAY

    def start(self, saved: SavedGames, wanted: Wanted, now: float) -> Record:
        """The group is a grade. Without one, the careful dealer deals any deal."""
        if wanted.task is not None or wanted.group not in (None, *GRADES):
            raise GameError("not_found", phrase("impossible.no_such_game"))
        grade = wanted.group
        return random_deal(grade=grade, dealer=None if grade else CAREFUL)(saved)

    def title(self, record: Record) -> Phrase:
        deal = record.numbered()
        name = deal.name if deal else record.deal
        return phrase("game.deal", deal=name) if name else phrase("game.own")

    def label(self, record: Record) -> Phrase:
        if record.daily or record.grade:
            return self.kinds(record)[0]
        return phrase("game.full" if record.deal else "game.own")

    def kinds(self, record: Record) -> list[Phrase]:
        if record.daily or record.grade:
            return [phrase("game.daily" if record.daily else f"grades.{record.grade}")]
        deal = record.numbered()
        if deal and deal.set_up and (record.dealer or record.aces or not deal.name.isdigit()):
            return [phrase(f"game.{deal.set_up.aces}_aces")]
        return [phrase(f"dealers.{BY_HAND}.name")] if record.choices is not None else []

    def link(self, record: Record) -> str | None:
        return link_query(record)

    def known_line(self, record: Record) -> list[Move]:
        deal = record.numbered()
        entry = catalogue(record.rules).get(deal.name) if deal else None
        return entry.line if entry else []


def random_deal(
    rules: str = DEFAULT_RULES,
    grade: Grade | None = "easy",
    aces: Colour | None = None,
    order: str | None = None,
    dealer: str | None = None,
) -> GameSource:
    """A winnable deal of this grade, or any deal."""
    if grade and (aces or order or dealer):
        raise impossible("graded_set_up")

    def pick(saved: SavedGames) -> Record:
        name = catalogue(rule_set(rules).name).pick(grade, saved.met(rules))
        return replace(Record.of_deal(name, rules, aces, order, dealer), grade=grade)

    return pick


def numbered_deal(fresh: Record, today: date, *, resume: bool = False) -> GameSource:
    """With `resume`, a game of this deal that is on the table or unfinished goes on.

    A daily deal leads to the player's one game of that day, however it is reached. Whoever sent the
    link may be a day ahead or behind, and a link may name an earlier day.
    """
    deal = fresh.numbered()
    around_today = [today + timedelta(n) for n in (0, -1, 1) if date.min < today < date.max]
    days = [*filter(None, [fresh.daily]), *around_today]
    day = next((d for d in days if deal and catalogue(fresh.rules).daily(d) == deal.name), None)

    def is_asked_for(record: Record) -> bool:
        if record.activity != FREE_PLAY:
            return False
        if deal:
            return record.numbered() == deal
        return record.dealer == BY_HAND and record.number == fresh.number

    def begun(saved: SavedGames) -> Record:
        days_games = saved.of_same_day(replace(fresh, daily=day)) if day else []
        if record := saved.first_playable(days_games):
            return record
        candidates = [saved.on_table(), *(saved.unwon(fresh) if deal else ())] if resume else []
        record = saved.first_playable(it for it in candidates if it and is_asked_for(it))
        if record and (record.won or record.daily):
            return record
        return replace(record or graded(fresh), daily=day)

    return begun


def game_set_aside(saved: SavedGames) -> Record:
    """The game that waits while the player does exercises, or else an easy deal."""
    games = (it for it in (saved.on_table(), saved.waiting()) if it and it.is_game)
    return saved.first_playable(games) or random_deal()(saved)


def stored_game(game_id: str) -> GameSource:
    def stored(saved: SavedGames) -> Record:
        if record := saved.find(game_id):
            return record
        raise GameError("not_found", phrase("impossible.no_such_game"))

    return stored


def graded(record: Record) -> Record:
    deal = record.numbered()
    return replace(record, grade=catalogue(record.rules).grade_of(deal.name) if deal else None)
