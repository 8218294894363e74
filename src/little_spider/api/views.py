"""The table as a host gets it. Every rule arrives as data, and no card that is yet to be dealt."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import zip_longest
from typing import Literal

from little_spider.activities.lesson import Topic, lesson
from little_spider.api import wording
from little_spider.api.errors import BROADER_REFUSALS, REFUSAL_CODES
from little_spider.coach import Grade, finishing_moves
from little_spider.coach.puzzles import Theme
from little_spider.coach.puzzles import puzzles as shipped_puzzles
from little_spider.games import Game, Record
from little_spider.games.text import link_query
from little_spider.rules import (
    PACK,
    Build,
    Card,
    Colour,
    Dealing,
    Home,
    Move,
    Position,
    closing_cards,
)
from little_spider.rules.cards import ACE, KING, base_of
from little_spider.rules.dealing import LEAVE, PLACES, TAKE, colour_after
from little_spider.rules.deals import pack, read_deal_name
from little_spider.rules.moves import BUILDS, FOUNDATIONS, HOMES, PILES
from little_spider.rules.position import FIRST_LOWER_PILE, deals_left, is_built_up, wanted_by
from little_spider.rules.steps import moved_card, runs, steps
from little_spider.shapes import ALIAS
from little_spider.table import TableState
from little_spider.words import Phrase, phrase

Status = Literal["playing", "won", "stuck", "dealing"]
Refusals = dict[str, dict[str, str]]  # by pile, and then by place


@dataclass(frozen=True)
class MoveView:
    move: str
    source: str = field(metadata={ALIAS: "from"})
    to: str | None
    card: str | None


@dataclass(frozen=True, kw_only=True)
class GameView:
    id: str
    rules: str
    deal: str | None
    aces: Colour | None
    grade: Grade | None
    daily: date | None
    helped: bool
    won: bool
    dealer: str | None
    bases: list[str]  # the set-up, from the left
    title: Phrase
    kinds: list[Phrase]
    link: str | None


@dataclass(frozen=True)
class FoundationView:
    cards: list[str]
    direction: Literal["up", "down"] | None
    next: str | None
    takes: list[str]  # every card that could be next


@dataclass(frozen=True)
class StockView:
    cards: int
    deals: int


@dataclass(frozen=True)
class LessonView:
    step: int
    steps: int
    topic: Topic
    move: MoveView | None
    tempting: MoveView | None
    sentences: list[Phrase]


@dataclass(frozen=True)
class ChoiceView:
    choice: str
    label: Phrase
    detail: Phrase | None


@dataclass(frozen=True)
class DealingView:
    card: str
    question: Phrase
    choices: list[ChoiceView]
    pile: str  # whose turn it is
    made: int


@dataclass(frozen=True)
class PuzzleView:
    """A mistake of the player's own has no level or theme."""

    id: str
    level: int | None
    theme: Theme | None


@dataclass(frozen=True, kw_only=True)
class TableView:
    revision: int
    game: GameView
    piles: list[list[str]]
    foundations: list[FoundationView]
    stock: StockView | None
    building_open: bool
    lower_row_limited: bool
    ties: dict[str, str]
    homes: dict[str, str]
    closing_cards: list[str]
    moves: list[MoveView]
    runs: list[list[MoveView]]
    refusals: Refusals
    finer_refusals: Refusals  # where the language files have a more exact reason
    finish: list[MoveView] | None
    last_move: MoveView | None
    last_step: list[MoveView]
    dealt: list[str] | None
    status: Status
    situation: Phrase | None
    phase: Phrase | None
    can_undo: bool
    can_redo: bool
    move_count: int
    seconds: float
    clock: float
    lesson: LessonView | None
    dealing: DealingView | None
    puzzle: PuzzleView | None


def pile_name(pile: int) -> str:
    return str(pile + 1)


_ATTEMPTS: dict[str, dict[str, Move]] = {
    pile_name(source): {
        **{pile_name(target): BUILDS[source][target] for target in range(PILES)},
        **{name: Home(source, n) for n, name in enumerate(PLACES)},
        "F": HOMES[source],
    }
    for source in range(PILES)
}


def table_view(state: TableState) -> TableView:
    record, content = state.record, state.content
    dealing = content if isinstance(content, Dealing) else None
    game = content if isinstance(content, Game) else _as_far_as_dealt(content)
    position = game.position
    is_limited = position.rules.limits_lower_row(len(position.stock))
    moves = [] if dealing else position.legal_moves()
    last_step = [move_view(before, move) for before, move, _ in game.last_steps]
    finish = None if dealing else finishing_moves(position)
    refusals, finer_refusals = ({}, {}) if dealing else _refusals(position)
    stock = StockView(len(position.stock), deals_left(position))
    status: Status = "won" if position.is_won else "playing" if moves else "stuck"
    return TableView(
        revision=state.revision,
        game=game_view(record),
        piles=[card_names(pile) for pile in position.piles],
        foundations=[_foundation(position, n, dealing) for n in range(FOUNDATIONS)],
        stock=stock if position.rules.has_stock else None,
        building_open=not position.stock,
        lower_row_limited=is_limited,
        ties={pile_name(FIRST_LOWER_PILE + n): name for n, name in enumerate(PLACES) if is_limited},
        homes={cards[0].suit: PLACES[n] for n, cards in enumerate(position.foundations) if cards},
        closing_cards=card_names(_marked(position, dealing)),
        moves=[move_view(position, move) for move in moves],
        runs=[[move_view(at, move) for at, move, _ in run] for run in runs(position) if moves],
        refusals=refusals,
        finer_refusals=finer_refusals,
        finish=line_view(position, finish) if finish else None,
        last_move=last_step[-1] if last_step else None,
        last_step=last_step,
        dealt=None if game.move_count else _dealt(record, position, dealing),
        status="dealing" if dealing else status,
        situation=None if dealing else wording.situation(record, game),
        phase=wording.phase(game),
        can_undo=game.can_undo or state.can_take_back,
        can_redo=game.can_redo,
        move_count=game.move_count,
        seconds=round(record.seconds, 1),
        clock=round(record.time_shown, 1),
        lesson=_lesson(game) if record.practice and not record.puzzle else None,
        dealing=_dealing(record, dealing) if dealing else None,
        puzzle=_puzzle(record.puzzle) if record.puzzle else None,
    )


def game_view(record: Record) -> GameView:
    deal = record.numbered()
    set_up = deal and deal.set_up
    return GameView(
        id=record.id,
        rules=record.rules,
        deal=record.deal,
        aces=record.aces or (set_up.aces if set_up and not (record.deal or "").isdigit() else None),
        grade=record.grade,
        daily=record.daily,
        helped=record.helped,
        won=record.won,
        dealer=record.dealer,
        bases=[str(base_of(suit, set_up.aces)) for suit in set_up.order] if set_up else [],
        title=wording.title(record),
        kinds=wording.kinds(record),
        link=link_query(record),
    )


def move_view(position: Position, move: Move) -> MoveView:
    card = moved_card(position, move)
    match move:
        case Build(source, target):
            return MoveView(str(move), pile_name(source), pile_name(target), str(card))
        case Home(source, named):
            foundation = position.homes(source)[0] if named is None else named
            return MoveView(str(move), pile_name(source), PLACES[foundation], str(card))
    return MoveView(str(move), "stock", None, None)


def line_view(position: Position, moves: Iterable[Move]) -> list[MoveView]:
    return [move_view(before, move) for before, move, _ in steps(position, moves)]


def card_names(cards: Iterable[Card]) -> list[str]:
    return list(map(str, cards))


def _as_far_as_dealt(dealing: Dealing) -> Game:
    return Game((Position(dealing.rules, dealing.foundations, dealing.piles),))


def _foundation(position: Position, number: int, dealing: Dealing | None) -> FoundationView:
    cards = position.foundations[number]
    if dealing and not cards:
        return FoundationView([], None, None, [])
    if dealing:
        takes = []
    elif cards:
        takes = card_names(filter(None, [wanted_by(cards)]))
    else:
        played = [cards[0] for cards in position.foundations if cards]
        bases = (card for card in PACK if card.rank in (ACE, KING) and card not in played)
        takes = card_names(card for card in bases if position.takes(number, card))
    direction: Literal["up", "down"] = "up" if is_built_up(position, number) else "down"
    return FoundationView(
        card_names(cards), direction, takes[0] if len(takes) == 1 else None, takes
    )


def _marked(position: Position, dealing: Dealing | None) -> list[Card]:
    """The closing cards, and during a deal those that can still become one."""
    if not dealing:
        return closing_cards(position) if position.aces else []
    started = {cards[0].suit for cards in position.foundations if cards}
    return [
        cards[0]
        for pile, cards in enumerate(position.piles)
        if cards and cards[0] in closing_cards(position)
        if pile < FIRST_LOWER_PILE
        or position.foundations[pile - FIRST_LOWER_PILE]
        or cards[0].suit not in started
    ]


def _refusals(position: Position) -> tuple[Refusals, Refusals]:
    codes: Refusals = {source: {} for source in _ATTEMPTS}
    finer: Refusals = {}
    for source, attempts in _ATTEMPTS.items():
        for place, move in attempts.items():
            if refusal := position.refusal(move):
                codes[source][place] = REFUSAL_CODES[refusal]
                if refusal in BROADER_REFUSALS:
                    finer.setdefault(source, {})[place] = refusal.name.lower()
    return codes, finer


def _dealt(record: Record, start: Position, dealing: Dealing | None) -> list[str]:
    """The cards that have been turned, in the order of dealing."""
    rows = zip_longest(*start.foundations, *start.piles)
    on_table = [card for row in rows for card in row if card] + ([dealing.card] if dealing else [])
    if record.deal:
        return card_names(pack(read_deal_name(record.deal)[0])[: len(on_table)])
    return card_names(on_table)


def _lesson(game: Game) -> LessonView:
    position, step = game.position, lesson(game)
    move, tempting = (move_view(position, m) if m else None for m in (step.move, step.tempting))
    sentences = wording.lesson_step(position, step)
    return LessonView(step.step, step.steps, step.topic, move, tempting, sentences)


def _dealing(record: Record, dealing: Dealing) -> DealingView:
    def offer(choice: str) -> ChoiceView:
        if choice not in (TAKE, LEAVE):
            return ChoiceView(choice, phrase("places.foundation", number=choice[1:]), None)
        aces = phrase(f"dealing.{colour_after(dealing.card, choice)}_aces")
        return ChoiceView(choice, phrase(f"dealing.{choice}", pile=dealing.next_pile + 1), aces)

    return DealingView(
        str(dealing.card),
        wording.question_of_the_deal(dealing),
        list(map(offer, dealing.choices)),
        pile_name(dealing.next_pile),
        len((record.choices or "").split()),
    )


def _puzzle(name: str) -> PuzzleView:
    puzzle = shipped_puzzles().get(name)
    return PuzzleView(name, puzzle.level if puzzle else None, puzzle.theme if puzzle else None)
