"""The sentences about a game. Each is true of the position that it is given."""

from little_spider.activities.lesson import Lesson
from little_spider.coach import finishing_moves
from little_spider.games import BY_HAND, Game, Record
from little_spider.rules import Build, Dealing, Move, Position
from little_spider.rules.cards import ACE
from little_spider.rules.steps import moved_card
from little_spider.words import Phrase, phrase


def title(record: Record) -> Phrase:
    if record.practice:
        return phrase("game.puzzle" if record.puzzle else "game.practice")
    deal = record.numbered()
    name = deal.name if deal else record.deal
    return phrase("game.deal", deal=name) if name else phrase("game.own")


def kinds(record: Record) -> list[Phrase]:
    """What else sets a game apart: "Daily deal" or "Easy", and a set-up that was chosen."""
    if record.daily or record.grade:
        return [phrase("game.daily" if record.daily else f"grades.{record.grade}")]
    deal = record.numbered()
    if deal and deal.set_up and (record.dealer or record.aces or not deal.name.isdigit()):
        return [phrase(f"game.{deal.set_up.aces}_aces")]
    return [phrase(f"dealers.{BY_HAND}.name")] if record.choices is not None else []


def situation(record: Record, game: Game) -> Phrase | None:
    """What anyone can see of how the game stands."""
    position = game.position
    if position.is_won:
        if not record.won:
            return phrase("notes.over")  # It came so.
        # Help is recorded up to the first win, and says nothing of a later one.
        is_helped = record.helped and record.winning_line == " ".join(game.line())
        return phrase(f"notes.won_helped.{record.help or 'unknown'}" if is_helped else "notes.won")
    if not position.legal_moves():
        return phrase("notes.stuck")
    return phrase("notes.finish") if finishing_moves(position) else None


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


def lesson_step(position: Position, lesson: Lesson) -> list[Phrase]:
    card, tempting = (
        moved_card(position, move) if move else None for move in (lesson.move, lesson.tempting)
    )
    target = position.piles[lesson.move.target][-1] if isinstance(lesson.move, Build) else None
    said = [phrase(f"lesson.{lesson.topic}.text", card=card, target=target, tempting=tempting)]
    if lesson.move:
        said.append(phrase("lesson.move", move=move_in_words(position, lesson.move)))
    return said
