"""The last chapter: two packs in which only care gives a closing card, and then one game."""

from collections.abc import Iterator
from itertools import count

from little_spider import deal, solve
from little_spider.activities.course import WHOLE_GAME
from little_spider.activities.lesson import WALKTHROUGH
from little_spider.content import Entry
from little_spider.rules import DEFAULT_RULES, Dealing, Position, closing_cards, rule_set
from little_spider.rules.dealers import careful_advice, plain
from little_spider.rules.dealing import deal_out
from little_spider.rules.deals import pack

# Each exercise's id and topic, and the careful dealer's reasons for choosing otherwise than plain.
DEALS = [("deal-1", "leave", {"bottom"}), ("deal-3", "reserve", {"bottom", "reserved"})]
POSITIONS = 200_000

# An Easy deal, whose first king is left at the bottom, and whose short win uses every technique.
# The sentences of `activities.walkthrough` are about these very moves.
GAME = "1000023b-HCDS"
LINE = """
    1f 86 81 1f 1f 74 74 14 1f 6f 6f 36 3f 46 4f 71 71 47 42 4f 4f 5f 45 41 31 3f 64 64 64 53 63
    76 74 2f 64 64 24 23 2f 82 2f 61 56 23 53 27 82 51 58 8f 8f 53 3f 84 4f 4f 1f 1f 1f 1f 1f 1f
    1f 1f 4f 7f 74 4f 4f 4f 2f 32 32 3f 2f 23 2f 3f 3f 63 63 43 4f 3f 3f 4f 4f 3f 3f 3f 3f
"""


def whole_game_chapter() -> Iterator[Entry]:
    for name, topic, reasons in DEALS:
        number, choices = next((n, c) for n in count(1) if (c := _choices(n, reasons)))
        yield Entry(
            id=name, group=WHOLE_GAME, topic=topic, deal=str(number), notation=" ".join(choices)
        )
    board, line = str(deal(GAME)), " ".join(LINE.split())
    yield Entry(id="whole-game", group=WHOLE_GAME, topic=WALKTHROUGH, board=board, notation=line)


def _choices(number: int, reasons: set[str]) -> list[str] | None:
    """The careful dealer's, if they are for these reasons and give a game that can be won."""
    choices, used = list[str](), set[str]()

    def careful(dealing: Dealing) -> str:
        advice = careful_advice(dealing)
        choices.append(advice.choice)
        if advice.choice != plain(dealing):
            used.add("reserved" if advice.reason == "spares" else advice.reason)
        return advice.choice

    rules = rule_set(DEFAULT_RULES)
    start, hasty = (deal_out(pack(number), rules, dealer) for dealer in (careful, plain))
    assert isinstance(start, Position)
    assert isinstance(hasty, Position)
    if used != reasons or closing_cards(hasty) or len(closing_cards(start)) != 1:
        return None
    # Leaving a card must be enough by itself, so it has to fall in the upper row.
    is_upper = any(pile[0] in closing_cards(start) for pile in start.piles[:4])
    if is_upper != (reasons == {"bottom"}):
        return None
    return (
        choices if solve(start, positions=POSITIONS, shorten=False).verdict == "winnable" else None
    )
