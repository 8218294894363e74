"""A win as a result to paste, and as a challenge to a friend. A challenge travels in the link, so
nothing checks that it is true."""

from little_spider.games.record import SHORT_DAILY, Record
from little_spider.rules import DEFAULT_RULES, Position
from little_spider.words import Phrase, phrase

# The game from its start to its end, in a row of marks that differ in shape as well as in colour.
MARKS, CLEAN, SLIPPED = 8, "🟩", "🔶"


def with_result(link: str, won: Record) -> str:
    return f"{link}&beat={won.move_count}" + ("" if won.helped else f"&slips={won.slip_count}")


def kind_of_win(won: Record) -> Phrase:
    if won.helped:
        return phrase("results.hints" if won.help == "coach" else "results.help")
    return phrase("results.slips" if won.slip_count else "results.flawless", count=won.slip_count)


def result_of(won: Record, title: Phrase) -> list[Phrase]:
    """Two lines, which give no card away."""
    rules = phrase(f"rules.{won.rules}.name")
    key = "share.game" if won.rules == DEFAULT_RULES else "share.game_with_rules"
    heading = phrase(key, game=title, rules=rules)
    if won.daily:
        key = "daily.share_short" if won.activity == SHORT_DAILY else "daily.share_title"
        heading = phrase(key, date=str(won.daily), rules=rules)
    minutes, seconds = divmod(int(won.seconds), 60)
    time, key = f"{minutes}:{seconds:02}", "share.helped" if won.helped else "share.won"
    return [
        heading,
        phrase(key, marks=_marks(won), kind=kind_of_win(won), count=won.move_count, time=time),
    ]


def _marks(won: Record) -> str:
    """A slip stands as far along the row as the share of cards that had gone home by then."""
    marks = [CLEAN] * MARKS
    if (slips := won.slips_made) and isinstance(start := won.start(), Position):
        for slip in slips:
            left = min(slip.timeline().positions[0].cards_left / start.cards_left, 1)
            marks[int(MARKS * (1 - left))] = SLIPPED
    return "".join(marks)


def challenge(record: Record) -> Phrase | None:
    """The result to beat, and after the win how the player's compares: by slips if the friend's
    link had them, and then by moves."""
    moves, slips = record.to_beat, record.slips_to_beat
    if not moves:
        return None
    if not record.won:
        if slips is None:
            return phrase("challenge.to_beat", count=moves)
        return phrase(
            f"challenge.to_beat_{'slips' if slips else 'flawless'}", count=slips, moves=moves
        )
    if slips is not None and record.helped:
        return phrase("challenge.unaided")
    if slips is not None and slips != record.slip_count:
        key = "fewer_slips" if record.slip_count < slips else "more_slips"
        return phrase(f"challenge.{key}", count=abs(slips - record.slip_count))
    margin = moves - record.move_count
    key = "fewer" if margin > 0 else "more" if margin else "level"
    return phrase(f"challenge.{key}", count=abs(margin), moves=moves)
