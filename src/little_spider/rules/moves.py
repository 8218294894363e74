"""Moves and their notation. Piles and foundations count from 0 in code, and from 1 in text."""

from __future__ import annotations

from dataclasses import dataclass

from little_spider.rules.errors import NotationError, excerpt

PILES = 8
FOUNDATIONS = 4


class Move:
    """A move. `str(move)` is its notation. There are no others than those in `ALL_MOVES`."""

    __slots__ = ()

    @staticmethod
    def parse(text: str) -> Move:
        """Read "15", "3f", "3h", "3f2" or "d"."""
        move = _BY_NOTATION.get(text.strip().lower().replace("h", "f"))
        if move is None:
            raise not_a_move(text)
        return move

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

    def __str__(self) -> str:
        return type(self).__name__


def not_a_move(text: object) -> NotationError:
    return NotationError.of("not_a_move", word=excerpt(text))


def _check(number: object, count: int, kind: str) -> None:
    if type(number) is not int or not 0 <= number < count:
        raise not_a_move(f"{kind} {number!r}")


@dataclass(frozen=True, slots=True, repr=False)
class Build(Move):
    """One pile's top card onto another pile."""

    source: int
    target: int

    def __post_init__(self) -> None:
        _check(self.source, PILES, "from pile index")
        _check(self.target, PILES, "to pile index")

    def __str__(self) -> str:
        return f"{self.source + 1}{self.target + 1}"


@dataclass(frozen=True, slots=True, repr=False)
class Home(Move):
    """A pile's top card to a foundation: the one named, or else the leftmost that takes it."""

    source: int
    foundation: int | None = None

    def __post_init__(self) -> None:
        _check(self.source, PILES, "from pile index")
        if self.foundation is not None:
            _check(self.foundation, FOUNDATIONS, "to foundation index")

    def __str__(self) -> str:
        return f"{self.source + 1}f{'' if self.foundation is None else self.foundation + 1}"


@dataclass(frozen=True, slots=True, repr=False)
class Deal(Move):
    """One card from the stock onto each pile, as far as the stock lasts."""

    def __str__(self) -> str:
        return "d"


BUILDS = tuple(tuple(Build(source, target) for target in range(PILES)) for source in range(PILES))
HOMES = tuple(map(Home, range(PILES)))
DEAL = Deal()
ALL_MOVES: tuple[Move, ...] = (
    *(build for builds in BUILDS for build in builds),
    *HOMES,
    *(Home(source, foundation) for source in range(PILES) for foundation in range(FOUNDATIONS)),
    DEAL,
)
_BY_NOTATION = {str(move): move for move in ALL_MOVES}
