"""The chapter on the rules. Its boards are composed, one for each rule."""

from collections.abc import Iterator
from dataclasses import replace

from little_spider.activities.course import RULES, goal_of
from little_spider.activities.goals import Win, shortest_way
from little_spider.content import Entry
from little_spider.notation import parse_board
from little_spider.rules import replay

# The topic, the foundations, the piles that are not empty, and the card to get home, if not all.
BOARDS: list[tuple[str, str, dict[int, str], str | None]] = [
    ("foundations", "JH 3S KD AC", {1: "KH QH", 2: "AS 2S"}, None),
    ("building", "TH AS KD AC", {2: "JH QH", 3: "KH"}, "JH"),
    ("no_return", "JH 2S KD AC", {1: "QH KH", 3: "AS"}, None),
    ("lower_row", "QH 3S KD AC", {3: "AS", 5: "KH 2S"}, None),
    ("runs", "KH 5S KD AC", {2: "4S 3S 2S", 3: "AS"}, None),
    ("star", "KH 2S JD AC", {2: "AS", 5: "KD", 7: "QD"}, None),
]


def rules_chapter() -> Iterator[Entry]:
    for number, (topic, foundations, piles, home) in enumerate(BOARDS, 1):
        lines = [f"{pile}: {piles.get(pile, '-')}" for pile in range(1, 9)]
        start = parse_board("\n".join([f"Foundations: {foundations}", *lines]))
        name = f"{RULES}-{number}"
        lesson = Entry(id=name, group=RULES, topic=topic, board=str(start), home=home)
        solution = shortest_way(Win(to_the_end=True), start)
        assert solution
        assert replay(start, solution).is_won
        traps = [
            m for m in start.legal_moves() if shortest_way(goal_of(lesson), start.play(m)) is None
        ]
        yield replace(
            lesson, notation=" ".join(map(str, solution)), traps=" ".join(map(str, traps))
        )
