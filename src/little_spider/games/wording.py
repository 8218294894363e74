"""The sentences about a game. Each is true of the position that it is given."""

from little_spider.games import Game, Record
from little_spider.rules import Build, Dealing, Move, Position
from little_spider.rules.cards import ACE
from little_spider.rules.dealing import PLACES
from little_spider.rules.finish import finishing_moves
from little_spider.rules.steps import moved_card
from little_spider.words import Phrase, phrase


def situation(record: Record, game: Game) -> Phrase | None:
    """What anyone can see of how the game stands."""
    position = game.position
    if position.is_won:
        return _how_it_was_won(record, game)
    if not position.legal_moves():
        return phrase("notes.stuck")
    return phrase("notes.finish") if finishing_moves(position) else None


def _how_it_was_won(record: Record, game: Game) -> Phrase:
    if not record.won:
        return phrase("notes.over")  # It came won, with a friend's moves.
    if record.winning_line != " ".join(game.line()):
        key = "notes.won_again_aided" if game.move_count < record.move_count else "notes.won_again"
        return phrase(key, count=record.move_count)
    if record.helped:
        return phrase(f"notes.won_helped.{record.help}")
    if record.slip_count:
        return phrase("notes.won_with_slips", count=record.slip_count)
    return phrase("notes.flawless" if record.is_game else "notes.won")


def phase(game: Game) -> Phrase | None:
    """Which of the rules apply, where that changes during a game."""
    if game.position.stock:
        return phrase("notes.dealing")
    has_just_opened = any(step.before.stock for step in game.last_steps)
    return phrase("notes.building_opens") if has_just_opened else None


def move_in_words(position: Position, move: Move) -> Phrase:
    card = moved_card(position, move)
    if not card:
        return phrase("moves.deal")
    if isinstance(move, Build):
        target = position.piles[move.target][-1]
        return phrase("moves.build", card=card, target=target)
    return phrase("moves.home", card=card)


def question_of_the_deal(dealing: Dealing) -> Phrase:
    if dealing.aces:
        return phrase("dealing.place", card=dealing.card)
    return phrase(
        f"dealing.first_{'ace' if dealing.card.rank == ACE else 'king'}", card=dealing.card
    )


def choice_in_words(dealing: Dealing, choice: str) -> Phrase:
    if choice in PLACES:
        return phrase("places.foundation", number=choice[1:])
    return phrase(f"dealing.{choice}", pile=dealing.next_pile + 1)
