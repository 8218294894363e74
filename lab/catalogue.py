"""Add deals to a rule set's catalogue, grade them again, give them their days, or measure them.

A deal's grade comes from how often the student wins it, in games with shaken weights. An Easy
deal is dealt first if a panel of other models passes it too. No command takes a deal out, or
changes a day or a released grade: links, calendars and saves rest on those.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import islice
from pathlib import Path
from random import Random

from lab.entries import pack_line, write_entries
from lab.games import after_the_stock, count_wins, panel
from lab.lines import easiest_line
from little_spider import solve
from little_spider.content import GRADES, Entry, Grade, catalogue
from little_spider.content.deals import FIRST_GRADED_WEEK
from little_spider.content.entries import FOLDER, read_entries
from little_spider.players import model, play_game
from little_spider.rules import RULE_SETS, find_deal
from little_spider.rules.dealers import CAREFUL
from little_spider.solver.packing import Root
from little_spider.study.interval import wilson_interval

STUDENT, GAMES = "student-100", 12
MIN_WINS: dict[Grade, int] = {"easy": 7, "medium": 2, "hard": 0}
# The wins that each model of the panel needs. One looks less far than the student that grades, and
# the other judges by a network. The rules of thumb are left out, so that they can test the choice.
PANEL, PANEL_GAMES, OUTSIDER = {"student-30": 7, "trained-30": 12}, 24, "plain-1000"
WEEK = 7
SOLVER_POSITIONS = 20_000
RESTING_DAYS = 365  # A deal that had a day this recently comes late in the new round.


def graded(entry: Entry) -> Entry:
    root = after_the_stock(entry.start)
    won = count_wins(islice(panel(STUDENT), GAMES), root)
    grade = next(it for it in GRADES if won >= MIN_WINS[it])
    agreed = panel_wins(root) if grade == "easy" else None
    return replace(entry, group=grade, rating=won, panel_wins=agreed)


def panel_wins(root: Root | None) -> int | None:
    """None unless every model of the panel passes the deal."""
    total = 0
    for name, needed in PANEL.items():
        won = count_wins(islice(panel(name), PANEL_GAMES), root)
        if won < needed:
            return None
        total += won
    return total


def new_rows(rules: str, numbers: range, *, panel_only: bool) -> Iterator[Entry]:
    """The easy and medium ones, as the careful dealer deals them. Hard ones are never scarce."""
    dealer = None if RULE_SETS[rules].has_stock else CAREFUL
    for number in numbers:
        found = find_deal(number, rules, dealer=dealer)
        start = found.start()
        row = graded(Entry(id=found.name, group="", rules=rules))
        is_wanted = row.panel_wins if panel_only else row.group != "hard"
        if is_wanted and (line := solve(start, positions=SOLVER_POSITIONS).moves):
            yield replace(row, packed=pack_line(start, easiest_line(start, line)))


def give_days(rules: str, rows: Sequence[Entry]) -> list[Entry]:
    """Monday has the deals that were won most, Sunday those won least, and the other days even
    slices between. There are as many weeks as leave every Monday easy and every Sunday hard."""
    days = (FIRST_GRADED_WEEK - timedelta(n + 1) for n in range(RESTING_DAYS))
    recency = {catalogue(rules).daily(day): RESTING_DAYS - n for n, day in enumerate(days)}
    chance, grades = Random(rules), Counter(row.group for row in rows)
    ranked = sorted(chance.sample(rows, len(rows)), key=lambda row: -(row.rating or 0))
    weeks = min(len(rows) // WEEK, grades["easy"], grades["hard"])
    weekdays = []
    for weekday in range(WEEK):
        first = weekday * (len(rows) - weeks) // (WEEK - 1)
        mixed = chance.sample(ranked[first : first + weeks], weeks)
        weekdays.append(sorted(mixed, key=lambda row: recency.get(row.id, 0)))
    in_order = (row.id for week in zip(*weekdays, strict=True) for row in week)
    given = {name: day for day, name in enumerate(in_order)}
    return [replace(row, day=given.get(row.id)) for row in rows]


def measure(rows: Sequence[Entry], most: int, name: str, games: int) -> Iterator[str]:
    """Rows of a table: the model as shipped plays each deal of a sample with a few seeds. The games
    of a deal are not independent, so the interval is as wide as for one game of each."""
    players = [model(f"{name}-seed-{seed}") for seed in range(games)]
    groups = {"easy, and dealt first": [row for row in rows if row.panel_wins]}
    groups |= {grade: [row for row in rows if row.group == grade] for grade in GRADES}
    for group, deals in groups.items():
        sample = Random(0).sample(deals, min(most, len(deals)))
        won = sum(play_game(player, row.start).won for row in sample for player in players) / games
        low, high = wilson_interval(round(won), len(sample))
        yield f"| {group} | {len(deals)} | {won / len(sample):.0%} | {low:.0%} to {high:.0%} |"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=RULE_SETS)
    parser.add_argument("--file", type=Path, help="instead of the one that is shipped")
    tasks = parser.add_subparsers(dest="task", required=True)
    adding = tasks.add_parser("add")
    adding.add_argument("first", type=int, help="the number of the first deal to try")
    adding.add_argument("last", type=int)
    adding.add_argument(
        "--easiest", type=int, metavar="N", help="only the N that the panel wins most"
    )
    tasks.add_parser("grade")
    tasks.add_parser("days")
    measuring = tasks.add_parser("measure")
    measuring.add_argument("--deals", type=int, default=400, help="of a grade")
    measuring.add_argument("--games", type=int, default=1, help="of each deal")
    measuring.add_argument("--model", default=STUDENT, help=f"such as {OUTSIDER}")
    args = parser.parse_args(arguments)
    path = args.file or FOLDER / f"{args.rules}.tsv"
    rows = list(read_entries(path, args.rules).values())
    if args.task == "measure":
        print(*measure(rows, args.deals, args.model, args.games), sep="\n")
        return
    if args.task == "add":
        known, numbers = {row.id for row in rows}, range(args.first, args.last + 1)
        found = new_rows(args.rules, numbers, panel_only=bool(args.easiest))
        fresh = [row for row in found if row.id not in known]
        rows += sorted(fresh, key=lambda row: -(row.panel_wins or 0))[: args.easiest]
    elif args.task == "grade":
        rows = list(map(graded, rows))
    elif any(row.day is not None for row in rows):
        parser.error(f"the deals of {path} have their days, and those never change")
    else:
        rows = give_days(args.rules, rows)
    write_entries(path, "lab.catalogue", rows)


if __name__ == "__main__":
    main()
