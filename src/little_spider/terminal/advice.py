"""The coach's answers and the statistics, in words."""

from little_spider.coach import Hint, Judgement, Review, Trail, moved_card
from little_spider.games import Statistics
from little_spider.rules import Build, Move, Position
from little_spider.terminal.drawing import Spoken
from little_spider.terminal.words import Words, capitalised


def move_in_words(show: Spoken, position: Position, move: Move) -> str:
    card = moved_card(position, move)
    if not card:
        return show.say("moves.deal")
    if isinstance(move, Build):
        target = show.card(position.piles[move.target][-1])
        return show.say("moves.build", card=show.card(card), target=target)
    return show.say("moves.home", card=show.card(card))


def hint_in_words(show: Spoken, position: Position, hint: Hint) -> str:
    say, is_lost = show.say, hint.verdict == "unwinnable"
    if not hint.move or not hint.purpose:
        return say("hints.lost" if is_lost else "hints.none")
    card = show.card(hint.purpose.card) if hint.purpose.card else ""
    move = move_in_words(show, position, hint.move)
    words = f"{say(f'hints.aims.{hint.purpose.aim}', move=move, card=card)} [{hint.move}]"
    if hint.basis == "proof":
        return f"{say('hints.basis.stock')} {words}" if hint.uses_stock else capitalised(words)
    return f"{say('hints.basis.lost' if is_lost else f'hints.basis.{hint.basis}')} {words}"


def verdict_in_words(say: Words, judgement: Judgement) -> str:
    sentences = [f"{say(f'verdicts.{judgement.verdict}')}.", say(f"coach.{judgement.verdict}")]
    sentences += [say(f"reasons.{judgement.reason}.long")] if judgement.reason else []
    return " ".join(sentences + [say("coach.uses_stock")] * judgement.uses_stock)


def review_in_words(show: Spoken, trail: Trail, review: Review) -> str:
    say, winnable = show.say, review.last_winnable
    lost = next((span.first for span in review.spans if span.verdict == "unwinnable"), None)
    if number := review.losing_move:
        move = move_in_words(show, trail.positions[number - 1], trail.moves[number - 1])
        finding = say("terminal.lost_by_move", number=number, move=move)
    elif winnable == len(trail.moves):
        finding = say("review.never_lost")
    elif lost == 0:
        finding = say("review.lost_from_start")
    elif winnable is None:
        finding = say("review.lost_by_then" if lost else "review.undecided", lost=lost)
    else:
        key = "review.lost_between" if lost else "review.winnable_until"
        finding = say(key, winnable=winnable, lost=lost)
    return f"{finding} {say('review.uses_stock')}" if review.uses_stock else finding


def statistics_in_words(say: Words, figures: Statistics) -> str:
    counts = {
        "played": figures.played,
        "won": figures.won,
        "unaided": figures.unaided.won,
        "helped": figures.helped.won,
        "streak": figures.streak,
        "best_streak": figures.best_streak,
    }
    return " ".join(f"{say(f'statistics.{name}')}: {count}." for name, count in counts.items())
