"""A picture of each technique, from the exercise that shows it: the table before its first move,
and after its last building move, with its cards marked."""

from pathlib import Path

from little_spider.activities.course import lessons_of
from little_spider.rules import Build, Card, Position
from little_spider.rules.position import FIRST_LOWER_PILE
from little_spider.rules.steps import steps
from little_spider.strategy.techniques import Technique, uses

WIDTH, HEIGHT, FAN, GAP = 40, 24, 17, 6
TABLE_WIDTH, ARROW_WIDTH = GAP + FIRST_LOWER_PILE * (WIDTH + GAP), 28
INK = {"red": "#b3261e", "black": "#1b1b1b"}
_PLAIN = 'fill="#fff" stroke="#999"'


def picture(technique: Technique) -> str:
    lesson = lessons_of(technique)[0]
    line = list(steps(lesson.start, lesson.line))
    use = next(it for it in uses(line) if it.technique == technique)
    first, last = use.moves[0], use.moves[-1]
    while isinstance(line[last].move, Build) and line[last + 1].move == line[last].move:
        last += 1  # The rest of a run follows.
    tables = line[first].before, line[last].after
    marked = [use.card, use.other, *(step.card for step in line[first : last + 1])]
    upper, lower = (
        max(_height(len(pile)) for table in tables for pile in table.piles[row])
        for row in (slice(FIRST_LOWER_PILE), slice(FIRST_LOWER_PILE, None))
    )
    rows = GAP, upper + 3 * GAP, upper + HEIGHT + 5 * GAP
    before, after = (_table(table, marked, rows) for table in tables)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * TABLE_WIDTH + ARROW_WIDTH}" '
        f'height="{rows[2] + lower + GAP}" font-family="sans-serif" font-size="14" '
        'font-weight="bold"><rect width="100%" height="100%" rx="8" fill="#1f6442"/>'
        f'{before}<text x="{TABLE_WIDTH + GAP}" y="{rows[1] + 17}" fill="#fff">→</text>'
        f'<g transform="translate({TABLE_WIDTH + ARROW_WIDTH})">{after}</g></svg>\n'
    )


def draw_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for technique in Technique:
        (folder / f"{technique}.svg").write_text(picture(technique), encoding="utf-8", newline="\n")


def _height(cards: int) -> int:
    return HEIGHT + max(cards - 1, 0) * FAN


def _table(position: Position, marked: list[Card | None], rows: tuple[int, int, int]) -> str:
    """`rows` are the tops of the upper row, the foundations and the lower row."""
    shapes = []
    places = [*position.piles[:FIRST_LOWER_PILE], *(it[-1:] for it in position.foundations)]
    for n, cards in enumerate([*places, *position.piles[FIRST_LOWER_PILE:]]):
        row, column = divmod(n, FIRST_LOWER_PILE)
        x, y = GAP + column * (WIDTH + GAP), rows[row]
        if row == 1:
            shapes.append(_box(x - GAP // 2, y - GAP // 2, 'fill="#123f2a"', GAP, rounding=0))
        shapes.append(_box(x, y, 'fill="none" stroke="#7fae95"'))
        shapes += [_card(it, x, y + k * FAN, is_marked=it in marked) for k, it in enumerate(cards)]
    return "".join(shapes)


def _card(card: Card, x: int, y: int, *, is_marked: bool) -> str:
    style = 'fill="#ffd95a" stroke="#000" stroke-width="2"' if is_marked else _PLAIN
    text = f'<text x="{x + 4}" y="{y + 14}" fill="{INK[card.colour]}">{card.face}</text>'
    return _box(x, y, style) + text


def _box(x: int, y: int, style: str, extra: int = 0, rounding: int = 4) -> str:
    size = f'width="{WIDTH + extra}" height="{HEIGHT + extra}"'
    return f'<rect x="{x}" y="{y}" {size} rx="{rounding}" {style}/>'
