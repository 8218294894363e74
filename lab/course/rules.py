"""The chapter on the rules. Its boards are composed, so that each needs its rule."""

from collections.abc import Iterator

from little_spider.activities.course import RULES
from little_spider.content import Entry
from little_spider.notation import parse_board
from little_spider.strategy.ways import shortest_way

# The id, the topic, the foundations, the piles that are not empty, and the goal's card, if any.
BOARDS: list[tuple[str, str, str, dict[int, str], str | None]] = [
    ("rules-1", "foundations", "JH 3S KD AC", {1: "KH QH", 2: "AS 2S"}, None),
    ("rules-2", "building", "TH AS KD AC", {2: "JH QH", 3: "KH"}, "JH"),
    ("rules-3", "no_return", "JH 2S KD AC", {1: "QH KH", 3: "AS"}, None),
    ("rules-4", "lower_row", "QH 3S KD AC", {3: "AS", 5: "KH 2S"}, None),
    ("rules-runs", "runs", "KH 5S KD AC", {3: "AS", 5: "4S 3S 2S"}, None),
    ("rules-6", "star", "KH 2S JD AC", {2: "AS", 5: "KD", 7: "QD"}, None),
]


def rules_chapter() -> Iterator[Entry]:
    for name, topic, foundations, piles, home in BOARDS:
        lines = [f"{pile}: {piles.get(pile, '-')}" for pile in range(1, 9)]
        start = parse_board("\n".join([f"Foundations: {foundations}", *lines]))
        win = shortest_way(start, None).steps
        assert win
        line = " ".join(str(step.move) for step in win)
        yield Entry(id=name, group=RULES, topic=topic, board=str(start), home=home, notation=line)
