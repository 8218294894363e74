"""A picture for each principle: a position from a ladder board's winning line, with the cards that
the principle is about marked."""

from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from little_spider.content import ladder
from little_spider.rules import Card, Position
from little_spider.rules.position import FIRST_LOWER_PILE
from little_spider.strategy import PRINCIPLES, Principle

FIRST_STEP = 2
CARDS, MARKED, MAX_PILE = range(16, 23), range(2, 9), 4  # what a clear picture has
WIDTH, HEIGHT, FAN, GAP = 44, 30, 20, 8
ROW = HEIGHT + (MAX_PILE - 1) * FAN + GAP
INK = {"red": "#b3261e", "black": "#1b1b1b"}
_PLAIN = 'fill="#fff" stroke="#999"'


def examples(principle: Principle) -> Iterator[Position]:
    for board in (it for it in ladder().values() if int(it.group) >= FIRST_STEP):
        for position in accumulate(board.solution, Position.play, initial=board.start):
            sizes = list(map(len, position.piles))
            is_clear = sum(sizes) in CARDS and max(sizes) <= MAX_PILE
            if is_clear and len(principle.cards(position)) in MARKED:
                yield position


def picture(position: Position, marked: list[Card]) -> str:
    shapes = []
    places = [*position.piles[:FIRST_LOWER_PILE], *(it[-1:] for it in position.foundations)]
    for n, cards in enumerate([*places, *position.piles[FIRST_LOWER_PILE:]]):
        row, column = divmod(n, FIRST_LOWER_PILE)
        x, y = GAP + column * (WIDTH + GAP), GAP + (0, ROW, ROW + HEIGHT + 2 * GAP)[row]
        if row == 1:
            shapes.append(_box(x - GAP // 2, y - GAP // 2, 'fill="#123f2a"', GAP, rounding=0))
        shapes.append(_box(x, y, 'fill="none" stroke="#7fae95"'))
        shapes += [_card(it, x, y + k * FAN, is_marked=it in marked) for k, it in enumerate(cards)]
    width, height = GAP + FIRST_LOWER_PILE * (WIDTH + GAP), 2 * ROW + HEIGHT + 3 * GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="sans-serif" font-size="15" font-weight="bold">'
        f'<rect width="100%" height="100%" rx="8" fill="#1f6442"/>{"".join(shapes)}</svg>\n'
    )


def draw_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for principle in PRINCIPLES:
        position = next(examples(principle))
        drawn = picture(position, principle.cards(position))
        (folder / f"{principle.name}.svg").write_text(drawn, encoding="utf-8", newline="\n")


def _card(card: Card, x: int, y: int, *, is_marked: bool) -> str:
    style = 'fill="#ffd95a" stroke="#000" stroke-width="2"' if is_marked else _PLAIN
    text = f'<text x="{x + 4}" y="{y + 16}" fill="{INK[card.colour]}">{card.face}</text>'
    return _box(x, y, style) + text


def _box(x: int, y: int, style: str, extra: int = 0, rounding: int = 4) -> str:
    size = f'width="{WIDTH + extra}" height="{HEIGHT + extra}"'
    return f'<rect x="{x}" y="{y}" {size} rx="{rounding}" {style}/>'
