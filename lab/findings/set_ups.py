"""What the choices of a deal are worth: each alone, and all of them with hindsight."""

from collections.abc import Generator, Iterable, Mapping
from fractions import Fraction
from math import comb
from pathlib import Path

from lab.findings.solving import named, run_study
from little_spider.rules import PACK, SET_UPS, Dealing, Position, SetUp, closing_cards, rule_set
from little_spider.rules.cards import ACE, KING
from little_spider.rules.dealers import careful, plain
from little_spider.rules.dealing import Dealer, deal_out, lay_out, set_up_of
from little_spider.rules.deals import pack
from little_spider.rules.moves import PILES
from little_spider.study import ResultRow, StudySettings, Subject, read_rows
from little_spider.study.trials import Trial

OPEN = rule_set("open")


def ceiling() -> Fraction:
    """The share of packs in which any set-up has a closing card: those with an ace or a king among
    the first eight cards, which are otherwise the bottom cards whatever is chosen."""
    others = sum(card.rank not in (ACE, KING) for card in PACK)
    return 1 - Fraction(comb(others, PILES), comb(len(PACK), PILES))


def careful_of_colour(dealing: Dealing) -> str:
    return (plain if dealing.aces else careful)(dealing)


def careful_of_order(dealing: Dealing) -> str:
    return (careful if dealing.aces else plain)(dealing)


def dealt_by(dealer: Dealer, number: int) -> SetUp:
    start = deal_out(pack(number), OPEN, dealer)
    assert isinstance(start, Position)
    return set_up_of(start)


def with_closing_card(number: int) -> list[SetUp]:
    """The set-ups of this pack that are not lost at a glance."""
    cards = pack(number)
    return [set_up for set_up in SET_UPS if closing_cards(lay_out(cards, OPEN, set_up))]


def best_of_all(folder: Path, known: Mapping[int, str], settings: StudySettings) -> dict[int, str]:
    """Each deal's best verdict over all its set-ups, given its verdict in one of them. The search
    of a deal stops at the first win."""
    won = {number for number, verdict in known.items() if verdict == "winnable"}
    hopes = named((n, set_up) for n in known if n not in won for set_up in with_closing_card(n))
    won |= {row.deal for row in read_rows(folder) if row.verdict == "winnable"}

    def until_a_win(subjects: Iterable[Subject]) -> Generator[ResultRow, None, None]:
        for subject in subjects:
            if subject.number not in won:
                row = Trial(settings).run(subject)
                if row.verdict == "winnable":
                    won.add(row.deal)
                yield row

    rows = run_study(folder, hopes, settings, until_a_win) if hopes.count else ()
    undecided = {row.deal for row in rows if row.verdict == "unknown"}
    return {
        number: "winnable" if number in won else "unknown" if number in undecided else "unwinnable"
        for number in known
    }
