"""Everything that is on the table."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from little_spider.activities import Offer, activity_of
from little_spider.api.views.dealing import DealingView, dealing_view
from little_spider.api.views.game import GameView, ShareView, game_view, share_view
from little_spider.api.views.moves import MoveView, card_names, line_view, move_view, pile_name
from little_spider.api.views.task import TaskView, task_view
from little_spider.games import Game, Record, TableState, wording
from little_spider.games.sharing import challenge
from little_spider.rules import PACK, Card, Dealing, Home, Move, Position, Step, closing_cards
from little_spider.rules.cards import are_neighbours
from little_spider.rules.dealing import PLACES
from little_spider.rules.deals import pack, read_deal_name
from little_spider.rules.finish import finishing_moves
from little_spider.rules.moves import BUILDS, FOUNDATIONS, HOMES, PILES
from little_spider.rules.position import FIRST_LOWER_PILE, deals_left, is_built_up
from little_spider.rules.steps import legal_steps, runs
from little_spider.strategy import breaks
from little_spider.strategy.fetching import fetchable
from little_spider.words import Phrase

Status = Literal["playing", "won", "stuck", "dealing"]
Refusals = dict[str, dict[str, str]]  # by pile, and then by place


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


@dataclass(frozen=True, kw_only=True)
class TableView:
    revision: int
    game: GameView
    piles: list[list[str]]
    foundations: list[FoundationView]
    stock: StockView | None
    building_open: bool
    ties: dict[str, str]
    homes: dict[str, str]
    closing_cards: list[str]
    moves: list[MoveView]
    runs: list[list[MoveView]]
    one_way: list[str]  # the moves that cannot be taken back
    one_way_runs: list[int | None]  # for each run, from how many cards it has such a move
    breaks: list[str] | None  # the cards that lie on no neighbour, once all are dealt
    landings: dict[str, list[str]]  # for each card in a pile, those that it could be built on
    fetchable: list[str]  # the cards that `table/fetch` may find a way for
    refusals: Refusals
    finish: list[MoveView] | None
    last_move: MoveView | None
    last_step: list[MoveView]
    dealt: list[str] | None
    status: Status
    situation: Phrase | None
    phase: Phrase | None
    can_undo: bool
    can_redo: bool
    can_restart: bool
    can_look_ahead: bool
    looking_ahead: int | None  # the moves made since the mark
    move_count: int
    cards_left: int
    seconds: float
    clock: float
    is_visit: bool  # The game is only being looked at, so its clock stands still.
    task: TaskView | None
    offers: list[Offer]
    challenge: Phrase | None
    share: ShareView | None
    credit: list[Phrase]
    moments: list[Phrase]
    dealing: DealingView | None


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
    options = [] if dealing else legal_steps(position)
    possible_runs = list(runs(position)) if options else []
    activity = activity_of(record)
    task = activity.task(state)
    last_step = [move_view(before, move) for before, move, _ in game.last_steps]
    finish = None if dealing else finishing_moves(position)
    stock = StockView(len(position.stock), deals_left(position))
    status: Status = "won" if position.is_won else "playing" if options else "stuck"
    return TableView(
        revision=state.revision,
        game=game_view(record),
        piles=[card_names(pile) for pile in position.piles],
        foundations=[_foundation(position, n, dealing) for n in range(FOUNDATIONS)],
        stock=stock if position.rules.has_stock else None,
        building_open=not position.stock,
        ties={pile_name(FIRST_LOWER_PILE + n): name for n, name in enumerate(PLACES) if is_limited},
        homes={cards[0].suit: PLACES[n] for n, cards in enumerate(position.foundations) if cards},
        closing_cards=card_names(_marked(position, dealing)),
        moves=[move_view(position, step.move) for step in options],
        runs=[[move_view(at, move) for at, move, _ in run] for run in possible_runs],
        one_way=[str(step.move) for step in options if step.is_final],
        one_way_runs=list(map(_first_one_way, possible_runs)),
        breaks=None if dealing or position.stock else card_names(breaks(position)),
        landings={} if dealing else _landings(position),
        fetchable=card_names(fetchable(position))
        if options and activity.allows_fetching(record)
        else [],
        refusals={} if dealing else _refusals(position),
        finish=line_view(position, finish) if finish else None,
        last_move=last_step[-1] if last_step else None,
        last_step=last_step,
        dealt=None if game.move_count else _dealt(record, position, dealing),
        status="dealing" if dealing else status,
        situation=None if dealing else wording.situation(record, game),
        phase=wording.phase(game),
        can_undo=game.cursor > (record.mark or 0) or state.can_take_back,
        can_redo=game.can_redo,
        can_restart=bool(game.move_count or record.choices) and not state.is_looking_ahead,
        can_look_ahead=state.can_look_ahead,
        looking_ahead=None if record.mark is None else game.cursor - record.mark,
        cards_left=len(PACK) - sum(map(len, position.foundations)),
        move_count=game.move_count,
        seconds=_tenths(record.seconds),
        clock=_tenths(record.time_shown),
        is_visit=state.is_visit,
        task=task_view(state, task) if task else None,
        offers=activity.offers(state, task),
        challenge=challenge(record),
        share=share_view(record),
        credit=list(state.credit),
        moments=list(state.moments),
        dealing=dealing_view(record, dealing) if dealing else None,
    )


def _tenths(seconds: float) -> float:
    """Rounded, but never up to a whole second, since the statistics round seconds down."""
    return min(round(seconds, 1), int(seconds) + 0.9)


def _first_one_way(run: list[Step]) -> int | None:
    return next((count for count, step in enumerate(run, 1) if step.is_final), None)


def _landings(position: Position) -> dict[str, list[str]]:
    """The neighbours of a card depend on its rank alone."""
    cards = [card for pile in position.piles for card in pile]
    by_rank = {
        rank: card_names(other for other in cards if are_neighbours(card, other))
        for rank, card in {card.rank: card for card in cards}.items()
    }
    return {str(card): by_rank[card.rank] for card in cards}


def _as_far_as_dealt(dealing: Dealing) -> Game:
    return Game((Position(dealing.rules, dealing.foundations, dealing.piles),))


def _foundation(position: Position, number: int, dealing: Dealing | None) -> FoundationView:
    cards = position.foundations[number]
    if dealing and not cards:
        return FoundationView([], None, None, [])
    bases = [other[0] for other in position.foundations if other]
    fitting = (card for card in PACK if position.takes(number, card) and card not in bases)
    takes = [] if dealing else card_names(fitting)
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


def _refusals(position: Position) -> Refusals:
    return {
        source: {
            place: refusal.name.lower()
            for place, move in attempts.items()
            if (refusal := position.refusal(move))
        }
        for source, attempts in _ATTEMPTS.items()
    }


def _dealt(record: Record, start: Position, dealing: Dealing | None) -> list[str]:
    """The cards that have been turned, in the order of dealing."""
    rows = zip_longest(*start.foundations, *start.piles)
    on_table = [card for row in rows for card in row if card] + ([dealing.card] if dealing else [])
    if record.deal:
        return card_names(pack(read_deal_name(record.deal)[0])[: len(on_table)])
    return card_names(on_table)
