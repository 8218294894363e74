"""Results that an editor or a spreadsheet has saved again."""

import csv
import io
import re
from dataclasses import replace

import pandas as pd
import pytest

from little_spider import deal, solve
from little_spider.study import StudyError, StudyFolder, read_rows
from tests.shared import ROOT
from tests.study.made_up import SMALL, made_up, study

DEALS = range(8, 13)


def rewritten(text, change=list, **dialect):
    saved = io.StringIO()
    csv.writer(saved, **dialect).writerows(change(list(csv.reader(io.StringIO(text)))))
    return saved.getvalue()


def by_pandas(text):
    return pd.read_csv(io.StringIO(text)).to_csv()


SAVED = {
    "CR": lambda text: text.replace("\n", "\r"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR after the header": lambda text: text.replace("\n", "\r").replace("\r", "\n", 1),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16 with tabs": lambda text: rewritten(text, delimiter="\t").encode("utf-16"),
    "semicolons": lambda text: text.replace(",", ";"),
    "decimal commas": lambda text: text.replace(",", ";").replace(".", ","),
    "sep line": lambda text: "sep=;\n" + text.replace(",", ";"),
    "quotes": lambda text: rewritten(text, quoting=csv.QUOTE_ALL),
    "sorted": lambda text: rewritten(text, lambda rows: [rows[0], *sorted(rows[1:])]),
    "columns moved": lambda text: rewritten(text, lambda rows: [row[::-1] for row in rows]),
    "own column": lambda text: rewritten(text, lambda rows: [[*row, "notes"] for row in rows]),
    "note of two lines": lambda text: rewritten(
        text, lambda rows: [[*rows[0], "notes"], *([*row, "my\nnotes"] for row in rows[1:])]
    ),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "empty rows": lambda text: text + ",,,,,,\n",
    "pandas": by_pandas,
    "title": lambda text: "My study, 17 May,,\nsecond try\n\n" + text,
    "NA": lambda text: rewritten(text, lambda rows: [[it or "NA" for it in row] for row in rows]),
    "own Verdict": lambda text: rewritten(
        text, lambda rows: [[*rows[0], "Verdict"], *([*row, "unwinnable"] for row in rows[1:])]
    ),
    "code fence": lambda text: f"```csv\n{text}```",
    "Time Limit": lambda text: text.replace("time_limit", "Time Limit").replace("set_up", "Set-up"),
    "capitals": lambda text: rewritten(text, lambda rows: [map(str.title, rows[0]), *rows[1:]]),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_results_saved_again_are_read_whole_extended_and_kept_as_found(tmp_path, save):
    study(tmp_path, DEALS)
    path = tmp_path / "results.csv"
    saved = save(path.read_text())
    path.write_bytes(saved := saved if isinstance(saved, bytes) else saved.encode())
    assert list(read_rows(tmp_path)) == list(map(made_up, DEALS))
    assert path.read_bytes() == saved
    assert study(tmp_path, range(7, 15)) == [7, 13, 14]
    assert list(read_rows(tmp_path)) == list(map(made_up, range(7, 15)))
    assert (tmp_path / "as-found-1-results.csv").read_bytes() == saved


@pytest.mark.parametrize("shown", ['"3,754"', "3.754", "3\N{NO-BREAK SPACE}754", "3754.00"])
def test_a_number_keeps_its_value_however_it_is_shown(tmp_path, shown):
    study(tmp_path, range(3754, 3755))
    path = tmp_path / "results.csv"
    path.write_text(re.sub(",(7|3754),", f",{shown},", path.read_text()), encoding="utf-8")
    assert [(row.deal, row.positions) for row in read_rows(tmp_path)] == [(3754, 3754)]


@pytest.fixture
def true_win(tmp_path):
    """The only row of the folder."""
    moves = solve(deal(51), positions=100_000, shorten=False).moves
    row = replace(made_up(51), verdict="winnable", moves=tuple(map(str, moves)))
    with StudyFolder(tmp_path, row.game) as folder:
        folder.add(row)
    return row


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_last_row_without_a_line_end_is_kept(tmp_path, true_win, line_end):
    path = tmp_path / "results.csv"
    path.write_bytes(path.read_text().rstrip().replace("\n", line_end).encode())
    assert study(tmp_path, range(51, 53)) == [52]
    assert list(read_rows(tmp_path)) == [true_win, made_up(52)]


@pytest.mark.parametrize("lost_bytes", range(2, 8))
def test_a_win_that_was_cut_off_is_solved_again_and_the_file_is_kept(
    tmp_path, true_win, lost_bytes
):
    path = tmp_path / "results.csv"
    path.write_bytes(cut := path.read_bytes()[:-lost_bytes])
    assert study(tmp_path, range(51, 52)) == [51]
    assert (tmp_path / "as-found-1-results.csv").read_bytes() == cut


def test_an_earlier_copy_is_never_overwritten(tmp_path):
    path, found = tmp_path / "results.csv", []
    for last in (3, 4):
        study(tmp_path, range(1, last), SMALL)
        path.write_bytes(re.sub(b"\n", b"\r", path.read_bytes()))
        found.append(path.read_bytes())
    study(tmp_path, range(1, 5))
    assert [copy.read_bytes() for copy in sorted(tmp_path.glob("as-found-*"))] == found


def without(folder, name, columns):
    results = pd.read_csv(ROOT / "tests/study/f201ad4" / name / "results.csv", dtype=str)
    results.drop(columns=columns).to_csv(folder / "results.csv")
    return list(read_rows(folder))


@pytest.mark.parametrize(
    ("name", "column"),
    [("careful", "dealer"), ("names", "name"), ("players", "set_up"), ("players", "reason")],
)
def test_a_missing_column_that_would_change_a_row_is_named(tmp_path, name, column):
    with pytest.raises(StudyError, match=f"it has no {column}"):
        without(tmp_path, name, [column])


def test_columns_that_were_empty_may_be_left_out(tmp_path):
    assert without(tmp_path, "careful", ["order", "player", "board"]) == without(
        tmp_path, "careful", []
    )


def test_a_workbook_under_the_name_of_the_results_is_named(tmp_path):
    (tmp_path / "results.csv").write_bytes(b"PK\3\4" + bytes(range(256)))
    with pytest.raises(StudyError, match=r"results\.csv is not a text file"):
        list(read_rows(tmp_path))


def test_two_columns_of_one_name_are_refused(tmp_path):
    study(tmp_path, DEALS)
    path = tmp_path / "results.csv"
    path.write_text(path.read_text().replace(",moves", ",moves,verdict"))
    with pytest.raises(StudyError, match="two columns named verdict"):
        list(read_rows(tmp_path))


@pytest.mark.parametrize("lost_bytes", range(1, 5))
def test_a_lost_game_that_was_cut_off_is_not_kept(tmp_path, lost_bytes):
    subject = made_up(1).subject._replace(player="greedy")
    row = replace(made_up(1), subject=subject, verdict="lost", moves=("15", "3f"), reason="gave up")
    with StudyFolder(tmp_path, row.game) as folder:
        folder.add(row)
    path = tmp_path / "results.csv"
    path.write_bytes(path.read_bytes()[:-lost_bytes])
    assert list(read_rows(tmp_path)) == ([row] if lost_bytes == 1 else [])
