"""Add deals to a rule set's catalogue, grade them again, give them their days, or measure them.

A deal's grade comes from how often the student wins it, in games with shaken weights. No command
takes a deal out, or changes a day or a released grade: links, calendars and saves rest on those.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import islice
from pathlib import Path
from random import Random

from lab.entries import write_entries
from lab.games import MEASURING_SEEDS, after_the_stock, count_wins, exact, panel, wins
from lab.lines import easiest_line
from little_spider import solve
from little_spider.content import GRADES, Entry, Grade, catalogue
from little_spider.content.deals import FIRST_GRADED_WEEK
from little_spider.content.entries import FOLDER, read_entries
from little_spider.content.packing import pack_line
from little_spider.rules import RULE_SETS, deal, find_deal
from little_spider.rules.dealers import CAREFUL
from little_spider.study.interval import wilson_interval

STUDENT, GAMES = "student-100", 12
MIN_WINS: dict[Grade, int] = {"easy": 7, "medium": 2, "hard": 0}
WEEK = 7
SOLVER_POSITIONS = 20_000
RESTING_DAYS = 365  # A deal that had a day this recently comes late in the new round.


def graded(entry: Entry) -> Entry:
    won = count_wins(islice(panel(STUDENT), GAMES), after_the_stock(entry.start))
    return replace(entry, group=next(it for it in GRADES if won >= MIN_WINS[it]), rating=won)


def new_rows(rules: str, numbers: range) -> Iterator[Entry]:
    """The easy and medium ones, as the careful dealer deals them. Hard ones are never scarce."""
    dealer = None if RULE_SETS[rules].has_stock else CAREFUL
    for number in numbers:
        found = find_deal(number, rules, dealer=dealer)
        start = found.start()
        row = graded(Entry(id=found.name, group="", rules=rules))
        if row.group != "hard" and (line := solve(start, positions=SOLVER_POSITIONS).moves):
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


def measure(rules: str, rows: Sequence[Entry], most: int) -> Iterator[str]:
    """Rows of a table: the student as shipped plays each deal of a sample once."""
    for grade in GRADES:
        names = [row.id for row in rows if row.group == grade]
        sample = Random(0).sample(names, min(most, len(names)))
        player = exact(STUDENT, MEASURING_SEEDS)
        won = sum(wins(player, after_the_stock(deal(name, rules))) for name in sample)
        low, high = wilson_interval(won, len(sample))
        yield f"| {grade} | {len(names)} | {won / len(sample):.0%} | {low:.0%} to {high:.0%} |"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=RULE_SETS)
    parser.add_argument("--file", type=Path, help="instead of the one that is shipped")
    tasks = parser.add_subparsers(dest="task", required=True)
    adding = tasks.add_parser("add")
    adding.add_argument("first", type=int, help="the number of the first deal to try")
    adding.add_argument("last", type=int)
    tasks.add_parser("grade")
    tasks.add_parser("days")
    tasks.add_parser("measure").add_argument("--deals", type=int, default=400, help="of a grade")
    args = parser.parse_args(arguments)
    path = args.file or FOLDER / f"{args.rules}.tsv"
    rows = list(read_entries(path, args.rules).values())
    if args.task == "measure":
        print(*measure(args.rules, rows, args.deals), sep="\n")
        return
    if args.task == "add":
        known, numbers = {row.id for row in rows}, range(args.first, args.last + 1)
        rows += [row for row in new_rows(args.rules, numbers) if row.id not in known]
    elif args.task == "grade":
        rows = list(map(graded, rows))
    elif any(row.day is not None for row in rows):
        parser.error(f"the deals of {path} have their days, and those never change")
    else:
        rows = give_days(args.rules, rows)
    write_entries(path, "lab.catalogue", rows)


if __name__ == "__main__":
    main()
