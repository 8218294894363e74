"""What each of the player's actions makes of the game on the table. Each gives the game as it then
stands, or a new record where more than the moves change. Nothing is stored here."""

from dataclasses import replace

from little_spider.games import Game, Record, TableState
from little_spider.games.errors import impossible
from little_spider.rules import Dealing
from little_spider.rules.finish import finishing_moves


def chosen(state: TableState, choice: str) -> Record:
    if not isinstance(state.content, Dealing):
        raise impossible("choose")
    return state.record.with_choices([*(state.record.choices or "").split(), choice])


def undone(state: TableState) -> Game | Record:
    if state.can_take_back:
        return _taken_back(state, (state.record.choices or "").split()[:-1])
    if isinstance(state.content, Dealing):
        raise impossible("undo")
    return state.game.undo()


def restarted(state: TableState) -> Game | Record:
    if state.is_looking_ahead:
        raise impossible("looking_ahead")
    if state.can_take_back:
        return _taken_back(state, [])
    if isinstance(state.content, Dealing):
        raise impossible("restart")
    return state.game.restart()


def finished(state: TableState) -> Game:
    if not (moves := finishing_moves(state.game.position)):
        raise impossible("finish")
    return state.game.play(*moves)


def marked(state: TableState) -> Record:
    """Start to look ahead. The moves that could be redone are stored, to restore at the mark."""
    game = state.game
    if state.is_looking_ahead:
        raise impossible("looking_ahead")
    if not state.can_look_ahead:
        raise impossible("nothing_ahead")
    undone = " ".join(game.actions[game.cursor :])
    record = state.record.holding(game.without_redo())
    return replace(record, mark=game.cursor, undone_at_mark=undone)


def back_at_the_mark(state: TableState) -> Record:
    """The game as it was before the player looked ahead."""
    record = replace(kept(state), given=state.record.given)
    game = replace(state.game, cursor=state.record.mark or 0).without_redo()
    actions = " ".join([*game.actions, *state.record.undone_at_mark.split()])
    has_own_moves = len(actions.split()) > record.given
    return replace(record.holding(game), actions=actions, played=record.played and has_own_moves)


def kept(state: TableState) -> Record:
    if not state.is_looking_ahead:
        raise impossible("not_looking_ahead")
    given = min(state.record.given, state.record.mark or 0)
    return replace(state.record, mark=None, undone_at_mark="", given=given)


def _taken_back(state: TableState, choices: list[str]) -> Record:
    record = state.record.with_choices(choices)
    # Taking the first ace or king, and then thinking better of it, turns no card.
    before, after = record.start(), state.content
    has_seen_more = not (isinstance(after, Dealing) and after.card == getattr(before, "card", None))
    return record.with_help("take_back") if has_seen_more else record
