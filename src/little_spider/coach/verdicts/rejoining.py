"""Finds the way back to a known win from one move off it, without a search."""

from little_spider.coach.verdicts.known import KnownVerdicts
from little_spider.rules import Build, Home, Move, Position, Step
from little_spider.rules.steps import moved_card, pile_topped_by

# Give up on the known line once this many of its moves in a row could not be played.
MAX_SKIPPED = 12


def rejoin(known: KnownVerdicts, guide: Position, position: Position) -> None:
    """Play the guide's winning line from a position near it, card for card as far as the rules
    allow, and note the result if it meets a known win. Often a player has merely made one of the
    line's moves early, or put a card on another pile that serves as well."""
    moves: list[Move] = []
    reached, skipped = position, 0
    for step in known.line(guide):
        move = _counterpart(step, reached)
        skipped = 0 if move else skipped + 1
        if skipped > MAX_SKIPPED:
            return
        if move:
            moves.append(move)
            reached = reached.play(move)
            if known.verdict(reached) == "winnable":
                known.note_line(position, moves)
                return


def _counterpart(step: Step, position: Position) -> Move | None:
    """The legal move that comes closest to doing here what the step does in its line."""
    card = moved_card(step.before, step.move)
    if card is None:
        return step.move if position.stock == step.before.stock else None
    source = pile_topped_by(position, card)
    if source is None:
        return None
    choices: list[Move] = [Home(source)]
    match step.move:
        case Home(_, foundation):
            choices.insert(0, Home(source, foundation))
        case Build(_, target) if target == source:
            return None
        case Build(_, target):
            elsewhere = (Build(source, pile) for pile in range(len(position.piles)))
            choices = [Build(source, target), *choices, *elsewhere]
    return next((move for move in choices if not position.refusal(move)), None)
