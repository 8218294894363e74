"""Choose the short daily games: small deals that a learner can win, but not without thinking.

The file's games come round in turn, so making it anew with other settings would move every date.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path

from lab.entries import pack_line, write_entries
from lab.games import count_wins, panel
from lab.lines import easiest_line
from little_spider import analyse, solve
from little_spider.content import Entry
from little_spider.content.entries import FOLDER
from little_spider.players import model, play_game
from little_spider.players.models import playable_root
from little_spider.rules import Move, Position, closing_cards, find_deal, has_no_closing_card
from little_spider.rules.short_deals import short_deal
from little_spider.rules.steps import steps

CARDS, GAMES = 24, 770  # two years and some weeks
FIRST_DEAL = 2000
PANEL, MIN_WINS = "student-30 plain-30 student-20 plain-50", 3
POSITIONS = 20_000


def has_real_decision(start: Position, line: Sequence[Move]) -> bool:
    """Whether, on the way to the win, some move is proved to lose though nothing on the table shows
    it: it leaves a closing card, and moves to make."""
    for before in (step.before for step in steps(start, line) if step.is_final):
        for move, verdict in analyse(before, positions=POSITIONS).items():
            after = before.play(move)
            if verdict == "unwinnable" and after.legal_moves() and not has_no_closing_card(after):
                return True
    return False


def short_games() -> Iterator[Entry]:
    learners = list(islice(panel(PANEL), len(PANEL.split())))
    for number in count(FIRST_DEAL):
        name = find_deal(number, "open", dealer="careful").name
        start = short_deal(CARDS, name)
        if not closing_cards(start) or count_wins(learners, playable_root(start)) < MIN_WINS:
            continue
        if not play_game(model("greedy"), start).won:
            line = easiest_line(start, solve(start, positions=POSITIONS).moves)
            if has_real_decision(start, line):
                yield Entry(id=name, cards=CARDS, packed=pack_line(start, line))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--file", type=Path, default=FOLDER / "short.tsv")
    args = parser.parse_args(arguments)
    write_entries(args.file, "lab.short_dailies", islice(short_games(), args.games))


if __name__ == "__main__":
    main()
