"""What a study is about: deals by number or name, or boards from files."""

from __future__ import annotations

import heapq
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from little_spider.rules import MAX_BOARD_BYTES, BoardError, NotationError, deal_number, parse_board
from little_spider.rules.deals import read_deal_name
from little_spider.rules.errors import excerpt, quoted
from little_spider.rules.reader.decoding import plain_text
from little_spider.study.errors import StudyError

LINE_BREAK = " / "  # in a board that stands in one cell
MAX_LIST_BYTES = 64 << 20

_TO = re.compile(r"(?<![ \t])[ \t]*(?:-|\.\.|\N{EN DASH})[ \t]*")
_RANGE = re.compile(r"(\d*)-(\d*)")
_COMMENT = re.compile(r"#[^\r\n]*")


class Subject(NamedTuple):
    """A deal, or with number 0 a board under its file's name, and the player if it has one. Results
    are kept in the order of these."""

    number: int
    name: str
    player: str = ""
    board: str = ""

    @property
    def key(self) -> tuple[int, str, str]:
        return self.number, self.name, self.player

    def __str__(self) -> str:
        return self.name if self.board else f"Deal {self.name}"


@dataclass(frozen=True)
class Selection:
    """Ranges are never spelled out, so they cost no memory however long they are."""

    ranges: tuple[range, ...] = ()
    others: frozenset[Subject] = frozenset()
    players: tuple[str, ...] = ("",)

    @staticmethod
    def of_deals(text: str) -> Selection:
        """Numbers, names and ranges, with commas or spaces between. Raises NotationError."""
        ranges, named = list[range](), set[Subject]()
        for word in re.findall(r"[^\s,;\"']+", _TO.sub("-", _COMMENT.sub("", text))):
            if ends := _RANGE.fullmatch(word):
                first, last = map(deal_number, ends.groups())
                if first > last:
                    raise NotationError(f"{quoted(word)} ends before it starts")
                ranges.append(range(first, last + 1))
                continue
            number, set_up = read_deal_name(word)
            if set_up:
                named.add(Subject(number, f"{number}{set_up}"))
            else:
                ranges.append(range(number, number + 1))
        return Selection(tuple(_joined(ranges)), frozenset(named))

    @staticmethod
    def of_list(path: Path) -> Selection:
        try:
            with path.open("rb") as file:
                return Selection.of_deals(plain_text(file.read(MAX_LIST_BYTES + 1), MAX_LIST_BYTES))
        except BoardError as error:
            raise StudyError(f"{path} is not a list of deals of at most 64 MiB") from error
        except NotationError as error:
            raise StudyError(f"{path}: {error}") from error

    @staticmethod
    def of_boards(folder: Path) -> Selection:
        """Every file in the folder, but for hidden ones."""
        paths = (path for path in folder.iterdir() if path.is_file() and path.name[0] != ".")
        boards: dict[str, Subject] = {}
        for board in map(_board, sorted(paths)):
            if boards.setdefault(board.name, board) is not board:
                raise StudyError(f"Two files in {folder} both go by {board.name}. Rename one")
        return Selection(others=frozenset(boards.values()))

    @property
    def count(self) -> int:
        # len() of a range fails past 2**63, and deal numbers go further.
        deals = sum(deals.stop - deals.start for deals in self.ranges) + len(self.others)
        return deals * len(self.players)

    def __iter__(self) -> Iterator[Subject]:
        numbered = (Subject(number, str(number)) for deals in self.ranges for number in deals)
        for subject in heapq.merge(numbered, sorted(self.others)):
            yield from (subject._replace(player=player) for player in sorted(self.players))

    def __contains__(self, subject: Subject) -> bool:
        if subject.player not in self.players:
            return False
        if subject.board or not subject.name.isdigit():
            return subject._replace(player="") in self.others
        at = bisect_right(self.ranges, subject.number, key=lambda deals: deals.start)
        return at > 0 and subject.number in self.ranges[at - 1]


def _joined(ranges: Iterable[range]) -> list[range]:
    joined: list[range] = []
    for deals in sorted(ranges, key=lambda deals: deals.start):
        if joined and deals.start <= joined[-1].stop:
            joined[-1] = range(joined[-1].start, max(joined[-1].stop, deals.stop))
        else:
            joined.append(deals)
    return joined


def _board(path: Path) -> Subject:
    with path.open("rb") as file:
        try:
            position = parse_board(file.read(MAX_BOARD_BYTES + 1))
        except BoardError as error:
            raise StudyError(f"{path}: {error}") from error
    name = excerpt(path.name, 255).strip() or "?"  # as it will come back from a cell
    return Subject(0, name, board=str(position).replace("\n", LINE_BREAK))
