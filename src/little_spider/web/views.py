"""The table as the page gets it. Every rule arrives as data, and the stock's order never does."""

from itertools import zip_longest
from typing import Literal

from pydantic import BaseModel, Field

from little_spider.coach import Grade, finishing_moves, moved_card
from little_spider.games import Lesson, Record, TableState, Topic, lesson
from little_spider.rules import PACK, Build, Card, Colour, Home, Move, Position
from little_spider.rules.cards import ACE, KING
from little_spider.rules.deals import pack
from little_spider.rules.position import FOUNDATIONS, PILES, deals_left, is_built_up, wanted_by


class MoveView(BaseModel, serialize_by_alias=True):
    move: str
    source: str = Field(serialization_alias="from")
    to: str | None
    card: str | None


class GameView(BaseModel, from_attributes=True):
    id: str
    rules: str
    deal: str | None
    aces: Colour | None
    grade: Grade | None
    daily: str | None
    helped: bool
    won: bool


class FoundationView(BaseModel):
    cards: list[str]
    direction: Literal["up", "down"]
    next: str | None


class StockView(BaseModel):
    cards: int
    deals: int


class LessonView(BaseModel):
    step: int
    steps: int
    topic: Topic
    move: MoveView | None
    tempting: MoveView | None


class TableView(BaseModel):
    revision: int
    game: GameView
    piles: list[list[str]]
    foundations: list[FoundationView]
    stock: StockView | None
    building_open: bool
    lower_row_limited: bool
    moves: list[MoveView]
    refusals: dict[str, dict[str, str]]
    finish: list[MoveView] | None
    last_move: MoveView | None
    dealt: list[str] | None
    status: Literal["playing", "won", "stuck"]
    can_undo: bool
    can_redo: bool
    move_count: int
    seconds: float
    lesson: LessonView | None


def pile_name(pile: int) -> str:
    return str(pile + 1)


def _foundation_name(foundation: int | None) -> str:
    return "F" if foundation is None else f"F{foundation + 1}"


_ATTEMPTS: dict[str, dict[str, Move]] = {
    pile_name(source): {
        **{pile_name(target): Build(source, target) for target in range(PILES)},
        **{_foundation_name(n): Home(source, n) for n in (*range(FOUNDATIONS), None)},
    }
    for source in range(PILES)
}


def table_view(state: TableState) -> TableView:
    record, game, position = state.record, state.game, state.game.position
    moves, stock = position.legal_moves(), len(position.stock)
    return TableView(
        revision=state.revision,
        game=GameView.model_validate(record),
        piles=[list(map(str, pile)) for pile in position.piles],
        foundations=[_foundation(position, n) for n in range(FOUNDATIONS)],
        stock=StockView(cards=stock, deals=deals_left(position))
        if position.rules.has_stock
        else None,
        building_open=not stock,
        lower_row_limited=position.rules.limits_lower_row(stock),
        moves=[move_view(position, move) for move in moves],
        refusals=_refusals(position),
        finish=_finish(position),
        last_move=move_view(*game.last_move) if game.last_move else None,
        dealt=None if game.move_count else _dealt(record, position),
        status="won" if position.is_won else "playing" if moves else "stuck",
        can_undo=game.can_undo,
        can_redo=game.can_redo,
        move_count=game.move_count,
        seconds=round(record.seconds, 1),
        lesson=_lesson(position, lesson(game)) if record.practice else None,
    )


def move_view(position: Position, move: Move) -> MoveView:
    card = moved_card(position, move)
    match move:
        case Build(source, target):
            places: tuple[str, str | None] = pile_name(source), pile_name(target)
        case Home(source):
            places = pile_name(source), _foundation_name(_foundation_for(position, move))
        case _:
            places = "stock", None
    return MoveView(move=str(move), source=places[0], to=places[1], card=card_name(card))


def card_name(card: Card | None) -> str | None:
    return str(card) if card else None


def _foundation_for(position: Position, move: Home) -> int:
    """The foundation that the move names, or else the leftmost that takes its card."""
    if move.foundation is not None:
        return move.foundation
    return next(n for n in range(FOUNDATIONS) if not position.refusal(Home(move.source, n)))


def _foundation(position: Position, number: int) -> FoundationView:
    cards = position.foundations[number]
    is_up = is_built_up(position, number)
    return FoundationView(
        cards=list(map(str, cards)),
        direction="up" if is_up else "down",
        next=card_name(
            wanted_by(cards) if cards else _only_base_left(position, ACE if is_up else KING)
        ),
    )


def _only_base_left(position: Position, rank: int) -> Card | None:
    """The base of this rank that is still to be played, once the other has been."""
    played = [cards[0] for cards in position.foundations if cards and cards[0].rank == rank]
    partners = (card for base in played for card in PACK if card.colour == base.colour)
    return next((card for card in partners if card.rank == rank and card not in played), None)


def _refusals(position: Position) -> dict[str, dict[str, str]]:
    return {
        source: {
            place: refusal.name.lower()
            for place, move in attempts.items()
            if (refusal := position.refusal(move))
        }
        for source, attempts in _ATTEMPTS.items()
    }


def _finish(position: Position) -> list[MoveView] | None:
    views = []
    for move in finishing_moves(position) or ():
        views.append(move_view(position, move))
        position = position.play(move)
    return views or None


def _dealt(record: Record, start: Position) -> list[str]:
    """The cards on the table at the start, in the order of dealing."""
    if record.deal:
        return [str(card) for card in pack(int(record.deal)) if card not in start.stock]
    rows = zip_longest(*start.foundations, *start.piles)
    return [str(card) for row in rows for card in row if card]


def _lesson(position: Position, step: Lesson) -> LessonView:
    move, tempting = (move_view(position, m) if m else None for m in (step.move, step.tempting))
    return LessonView(
        step=step.step, steps=step.steps, topic=step.topic, move=move, tempting=tempting
    )
