"""Which game it is, and what there is to tell a friend of it."""

from dataclasses import dataclass
from datetime import date

from little_spider.activities import activity_of
from little_spider.content import Grade
from little_spider.games import Record
from little_spider.games.sharing import kind_of_win, result_of, with_result
from little_spider.rules import Colour
from little_spider.rules.cards import base_of
from little_spider.words import Phrase


@dataclass(frozen=True, kw_only=True)
class GameView:
    id: str
    rules: str
    deal: str | None
    aces: Colour | None
    grade: Grade | None
    daily: date | None
    helped: bool
    slips: int
    won: bool
    win: Phrase | None  # what kind of win it was
    dealer: str | None
    bases: list[str]  # the set-up, from the left
    title: Phrase
    label: Phrase
    kinds: list[Phrase]
    link: str | None


@dataclass(frozen=True)
class ShareView:
    """The link carries the result to beat."""

    sentences: list[Phrase]
    link: str


def game_view(record: Record) -> GameView:
    deal, activity = record.numbered(), activity_of(record)
    set_up = deal and deal.set_up
    return GameView(
        id=record.id,
        rules=record.rules,
        deal=record.deal,
        aces=record.aces or (set_up.aces if set_up and not (record.deal or "").isdigit() else None),
        grade=record.grade,
        daily=record.daily,
        helped=record.helped,
        slips=record.slip_count,
        won=record.won,
        win=kind_of_win(record) if record.won and record.is_game else None,
        dealer=record.dealer,
        bases=[str(base_of(suit, set_up.aces)) for suit in set_up.order] if set_up else [],
        title=activity.title(record),
        label=activity.label(record),
        kinds=activity.kinds(record),
        link=activity.link(record),
    )


def share_view(record: Record) -> ShareView | None:
    activity = activity_of(record)
    if not record.won or not (link := activity.link(record)):
        return None
    return ShareView(result_of(record, activity.title(record)), with_result(link, record))
