"""A game of thirteen cards, for tests that need a whole one."""

from little_spider.rules import Move

BOARD = """\
Foundations: TS 4H TC 5D
1: 3H KC 4D QC JS
2: 3D
3: KS
4: 2H
5: AH
6: 2D
7: JC
8: QS AD"""


def winning_line():
    """It wins. After its sixth move, `3f` would lose."""
    return list(map(Move.parse, LINE.split()))


LINE = "1f 7f 84 83 3f 64 53 1f 1f 1f 1f 2f 4f 4f 4f 3f 3f"
