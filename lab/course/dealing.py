"""The chapter on the deal: packs in which care gives a closing card, and haste gives none."""

from collections.abc import Iterator

from little_spider import solve
from little_spider.activities.course import DEAL
from little_spider.content import Entry
from little_spider.rules import DEFAULT_RULES, Dealing, Position, closing_cards, rule_set
from little_spider.rules.dealers import careful_advice, plain
from little_spider.rules.dealing import deal_out
from little_spider.rules.deals import pack

# Each exercise's topic, and the careful dealer's reasons in it, other than to do as plain does.
PLAN = [
    ("leave", {"bottom"}),
    ("leave", {"bottom"}),
    ("reserve", {"bottom", "reserved"}),
    ("both", {"bottom", "reserved"}),
]
POSITIONS = 200_000


def deal_chapter() -> Iterator[Entry]:
    numbers = iter(range(1, 10_000))
    for place, (topic, reasons) in enumerate(PLAN, 1):
        number, choices = next((n, c) for n in numbers if (c := _choices(n, reasons)))
        yield Entry(
            id=f"{DEAL}-{place}",
            group=DEAL,
            topic=topic,
            deal=str(number),
            notation=" ".join(choices),
        )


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
