"""Which sentences a game, a hint or a review gets. Each is true of the position that it is
given."""

from collections.abc import Iterator

from little_spider.activities.lesson import Lesson
from little_spider.coach import Aim, Cause, Goal, Hint, Judgement, Review, Timeline, finishing_moves
from little_spider.games import BY_HAND, Game, Record
from little_spider.rules import Build, Dealing, Move, Position
from little_spider.rules.cards import ACE
from little_spider.rules.dealers import Advice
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


def advice_on_the_deal(dealing: Dealing, advice: Advice) -> Phrase:
    number = advice.choice.removeprefix("F")
    key, pile = f"dealing.advice.{advice.reason}", dealing.next_pile + 1
    return phrase(key, number=number, card=dealing.card, bottom=advice.card, pile=pile)


def lesson_step(position: Position, lesson: Lesson) -> list[Phrase]:
    card, tempting = (
        moved_card(position, move) if move else None for move in (lesson.move, lesson.tempting)
    )
    target = position.piles[lesson.move.target][-1] if isinstance(lesson.move, Build) else None
    said = [phrase(f"lesson.{lesson.topic}.text", card=card, target=target, tempting=tempting)]
    if lesson.move:
        said.append(phrase("lesson.move", move=move_in_words(position, lesson.move)))
    return said


def verdict(judgement: Judgement) -> list[Phrase]:
    """At length."""
    keys = [
        f"coach.{judgement.verdict}",
        judgement.reason and f"reasons.{judgement.reason}.long",
        judgement.uses_stock and "coach.uses_stock",
        judgement.is_bad_luck and "notes.bad_luck",
    ]
    return [phrase(key) for key in keys if isinstance(key, str)]


def loss(judgement: Judgement) -> list[Phrase]:
    """In brief, and nothing unless the game is lost."""
    if judgement.verdict != "unwinnable":
        return []
    plainly = f"reasons.{judgement.reason}.short" if judgement.reason else "notes.lost"
    keys = ["notes.lost_by_stock" if judgement.uses_stock else plainly]
    return list(map(phrase, keys + ["notes.bad_luck"] * judgement.is_bad_luck))


def hint(position: Position, given: Hint, *, is_discreet: bool) -> list[Phrase]:
    """A discreet hint says nothing of how sure it is, as that would tell the verdict."""
    if not given.move or not given.purpose:
        return [phrase("hints.lost" if given.verdict == "unwinnable" else "hints.none")]
    move = move_in_words(position, given.move)
    said = phrase(f"hints.aims.{given.purpose.aim}", move=move, card=given.purpose.card)
    return [*_basis(given, is_discreet), said, *[phrase("hints.bad_luck")] * given.is_bad_luck]


def goal(given: Hint, aim: Goal, *, is_discreet: bool) -> list[Phrase]:
    purpose = aim.purpose
    pile = None if purpose.pile is None else purpose.pile + 1
    card = list(aim.cards) if purpose.aim == Aim.HOME else purpose.card
    said = phrase(f"hints.goals.{purpose.aim}", card=card, pile=pile, count=aim.moves)
    return [*_basis(given, is_discreet), said]


def _basis(given: Hint, is_discreet: bool) -> list[Phrase]:
    if given.basis == "proof":
        return [phrase("hints.basis.stock")] * given.uses_stock
    if is_discreet and given.uses_stock:
        return [phrase("hints.basis.stock")]
    kind = "discreet" if is_discreet and given.basis != "fair" else given.basis
    return [phrase(f"hints.basis.{'lost' if given.verdict == 'unwinnable' else kind}")]


def review(timeline: Timeline, found: Review) -> Iterator[Phrase]:
    """A move is blamed only where the coach has proved it."""
    winnable = found.last_winnable
    lost = next((span.first for span in found.spans if span.verdict == "unwinnable"), None)
    if number := found.losing_move:
        before, move, _ = timeline.step(number)
        key = "review.lost_by_move" if moved_card(before, move) else "review.lost_by_deal"
        yield phrase(key, number=number, move=move_in_words(before, move))
        yield from why_it_lost(found)
        if found.better and found.explanation:
            is_luck = found.explanation.cause == Cause.BAD_LUCK
            key = "review.better_with_stock" if is_luck else "review.better"
            yield phrase(key, move=move_in_words(before, found.better))
        return
    if found.search:
        yield phrase("review.thinking")
        return
    if winnable == len(timeline.moves):
        yield phrase("review.never_lost")
    elif lost == 0:
        yield phrase("review.lost_from_start")
    elif winnable is None:
        yield phrase("review.lost_by_then" if lost else "review.undecided", lost=lost)
    else:
        key = "review.lost_between" if lost else "review.winnable_until"
        yield phrase(key, winnable=winnable, lost=lost)
    if found.reason:
        yield phrase(f"reasons.{found.reason}.brief")
    if found.uses_stock:
        yield phrase("review.uses_stock")


def why_it_lost(found: Review) -> Iterator[Phrase]:
    if why := found.explanation:
        cards = list(why.cards) or None
        yield phrase(f"causes.{why.cause}", card=cards, other=why.other, count=len(why.cards))
