"""The folder of results, with made-up rows in place of a solver."""

import gzip
import shutil
from dataclasses import replace

import duckdb
import pandas as pd
import pytest

from little_spider.study import StudyError, StudyFolder, StudySettings, read_rows
from tests.sampling import by_effort
from tests.study.made_up import LARGE, SMALL, made_up, study


def stored_deals(folder):
    return pd.read_csv(folder / "results.csv")["deal"].tolist()


def test_rows_come_back_as_they_went_in(tmp_path):
    settings = StudySettings("open", "red", seconds=0.1, memory=2**20, order="HCDS")
    study(tmp_path, range(1, 5), settings)
    assert list(read_rows(tmp_path)) == [made_up(number, settings) for number in range(1, 5)]


def test_a_folder_in_the_first_format_stays_readable(tmp_path):
    (tmp_path / "results.csv").write_text(
        "format,deal,verdict,positions,seconds,rules,aces,"
        "time_limit,position_limit,memory_limit,solver,length,moves\n"
        "1,2,winnable,7,0.25,open,dealt,,100,1073741824,v,3,15 3f2 d\n"
    )
    assert list(read_rows(tmp_path)) == [replace(made_up(2), solver="v")]


@pytest.mark.parametrize("first", [1, 2**63 - 2, 10**20 - 5])
def test_pandas_and_duckdb_keep_deal_numbers_whole_and_lines_as_text(tmp_path, first):
    deals = range(first, first + 4)
    study(tmp_path, deals, LARGE)
    expected = [(number, "15 3f2 d") for number in deals]
    path = tmp_path / "results.csv"
    from_pandas = pd.read_csv(path)[["deal", "moves"]].itertuples(index=False)
    from_duckdb = duckdb.read_csv(str(path)).select("deal, moves").fetchall()
    for rows in (from_pandas, from_duckdb):
        assert [(int(number), moves) for number, moves in rows] == expected


def test_each_row_is_in_the_file_as_soon_as_it_is_solved(tmp_path):
    seen = []
    study(tmp_path, range(1, 4), meanwhile=lambda: seen.extend(stored_deals(tmp_path)))
    assert seen == [1, 2, 3]


def test_ranges_may_come_in_any_order_and_overlap(tmp_path):
    assert study(tmp_path, range(5, 8)) == [5, 6, 7]
    assert study(tmp_path, range(1, 3)) == [1, 2]
    assert study(tmp_path, range(2, 10)) == [3, 4, 8, 9]
    assert study(tmp_path, range(1, 10)) == []
    assert stored_deals(tmp_path) == list(range(1, 10))


def test_a_larger_budget_retries_only_the_unknowns_in_range(tmp_path):
    study(tmp_path, range(1, 9))
    assert study(tmp_path, range(1, 7), LARGE) == [1, 3, 5]
    assert [row.deal for row in read_rows(tmp_path) if row.verdict == "unknown"] == [7]
    assert stored_deals(tmp_path) == list(range(1, 9))


@pytest.mark.parametrize("settings", [SMALL, LARGE], ids=["first run", "retry"])
def test_a_run_cut_off_at_any_byte_resumes_with_nothing_lost_or_counted_twice(
    tmp_path, settings, monkeypatch
):
    monkeypatch.setattr("os.fsync", lambda _: None)
    live, killed = tmp_path / "live", tmp_path / "killed"
    if settings == LARGE:
        study(live, range(1, 5))
    without_lock = shutil.ignore_patterns(".lock")
    study(
        live,
        range(1, 5),
        settings,
        None,
        lambda: shutil.copytree(live, killed, ignore=without_lock),
    )
    growing = "results.journal" if settings == LARGE else "results.csv"
    written = (killed / growing).read_bytes()
    ends = [0, *(n + 1 for n, byte in enumerate(written) if byte == ord("\n"))]
    cuts = range(len(written) + 1)
    sample = [cut for cut in cuts if cut % 13 == 0 or any(abs(cut - end) <= 2 for end in ends)]
    for cut in by_effort(sample, cuts):
        folder = shutil.copytree(killed, tmp_path / str(cut))
        (folder / growing).write_bytes(written[:cut])
        kept = max(0, written[:cut].count(b"\n") - 1)
        # A row that lacks only its line end is whole. A made-up win cannot be shown to be.
        kept += written[: cut + 1].endswith(b",,\n") and cut < len(written)
        assert len(study(folder, range(1, 5), settings)) == written.count(b"\n") - 1 - kept
        assert (folder / "results.csv").read_bytes() == (live / "results.csv").read_bytes()


def test_the_largest_range_starts_at_once(tmp_path):
    assert study(tmp_path, range(1, 10**20), at_most=2) == [1, 2]
    assert study(tmp_path, range(1, 10**20), at_most=2) == [3, 4]


def test_gzipped_results_are_read_and_extended(tmp_path):
    study(tmp_path, range(1, 3))
    plain, packed = tmp_path / "results.csv", tmp_path / "results.csv.gz"
    packed.write_bytes(gzip.compress(plain.read_bytes()))
    plain.unlink()
    assert study(tmp_path, range(1, 5), LARGE) == [1, 3, 4]
    assert pd.read_csv(packed)["verdict"].tolist() == ["winnable"] * 4
    assert not plain.exists()


@pytest.mark.parametrize(
    "other", [{"rules": "classic"}, {"aces": "red"}, {"order": "HCDS"}, {"dealer": "careful"}]
)
def test_results_under_other_rules_or_set_ups_are_never_mixed_in(tmp_path, other):
    study(tmp_path, range(1, 3))
    with pytest.raises(StudyError, match="cannot be mixed"):
        study(tmp_path, range(3, 5), replace(SMALL, **other))
    assert study(tmp_path, range(1, 4)) == [3]


def test_naming_the_plain_dealer_changes_no_game(tmp_path):
    study(tmp_path, range(1, 3))
    assert study(tmp_path, range(1, 4), replace(SMALL, dealer="plain")) == [3]


def test_two_runs_never_share_a_folder(tmp_path):
    with (
        StudyFolder(tmp_path, "open rules"),
        pytest.raises(StudyError, match="Another study is running"),
    ):
        study(tmp_path, range(1, 3))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text.replace("winnable", "maybe"), "line 3.*verdict is 'maybe'"),
        (lambda text: text.replace("\n3,3,", "\n3,2,"), "line 4.*2 a second time"),
        (lambda text: text.replace(",", "|"), "line 1"),
        (lambda text: text.replace("\n3,", "\n4,"), "newer format"),
        (lambda text: text.replace("\n3,3,unknown", "\n3,3,maybe").rstrip(), "line 4"),
        (lambda text: text.replace(",100,", ",1.5,"), "line 2.*'1.5'"),
        (lambda text: text.replace(",0.5,", ",NaN,"), "line 2.*seconds is 'NaN'"),
        (lambda text: text.replace(",0.25,", ",,"), "line 3.*seconds cell is empty"),
        (lambda text: text.replace("dealt", "green"), "line 2.*aces is 'green'"),
        (lambda text: text.replace("moves", "line"), "line 2.*has no moves"),
        (lambda text: text.replace("\n3,3,", "\n3,1.23457E+19,"), "line 4"),
        (lambda text: text.replace(",,\n", ',,"\n', 1), "line 4"),
        (lambda text: text + "to do: more deals", "line 5"),
        (lambda text: "name,score\n", "line 1"),
        (lambda text: "my own notes, in one line", "line 1"),
    ],
)
def test_a_file_that_a_study_did_not_write_is_refused_and_left_alone(tmp_path, damage, cause):
    study(tmp_path, range(1, 4))
    path = tmp_path / "results.csv"
    path.write_text(text := damage(path.read_text()))
    with pytest.raises(StudyError, match=cause):
        study(tmp_path, range(1, 9))
    assert path.read_text() == text
