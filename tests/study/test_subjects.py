import sys

import pytest

from little_spider import NotationError, deal
from little_spider.study import Selection, StudyError, StudySettings
from tests.shared import shared_path


def names(selection):
    return [subject.name for subject in selection]


@pytest.mark.parametrize("text", ["3-5", "3..5", "3\N{EN DASH}5", " 3 - 5 ", "5,3;4 4", "4-5,3-4"])
def test_a_range_may_be_written_as_people_do(text):
    assert names(Selection.of_deals(text)) == ["3", "4", "5"]


def test_numbers_and_names_come_once_each_in_order():
    selection = Selection.of_deals("52 51R-hcds 9-10 51 51r-HCDS 51b-HCDS")
    assert names(selection) == ["9", "10", "51", "51b-HCDS", "51r-HCDS", "52"]
    assert selection.count == 6
    near = Selection.of_deals("8-11 50-53 51r-HCDS 51b-HCDS 51r-CHDS")
    assert [subject for subject in near if subject in selection] == list(selection)


@pytest.mark.parametrize("text", ["0", "5-", "9-5", "1-2-3", "51r-HHHH", "seven"])
def test_what_is_no_deal_is_refused(text):
    with pytest.raises(NotationError):
        Selection.of_deals(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_list_is_read_as_editors_save_it(tmp_path, encoding, line_end):
    lines = ["# my deals", "7  # hard", "", '"51r-HCDS"', "1-2"]
    (path := tmp_path / "deals.txt").write_bytes(line_end.join(lines).encode(encoding))
    assert names(Selection.of_list(path)) == ["1", "2", "7", "51r-HCDS"]


def listed(folder, text):
    (path := folder / "deals.txt").write_text(text, encoding="utf-8")
    return Selection.of_list(path)


@pytest.mark.parametrize(
    "text",
    [
        "1218.0\n2468.0",
        '"1,218"\n"2,468"',
        "1.218\n2'468",
        "[1218, 2468]",
        "My deals\n\ndeal\n1218\n2468",
        ",deal\n0,1218\n1,2468",
        '"","x"\n"1",1218\n"2",2468',
        "#,Deal\n1,1218\n2,2468",
        "Week 12\nMoves;Deal\n80;1 218\n;;\n75;2468,0",
        "deal moves\n1218 80\n2468 75",
        'deal,note\n1218,"two\nlines, 7"\n2468,',
        "```\n1218\n2468\n```",
        "1 218\n2\N{NO-BREAK SPACE}468",
    ],
    ids=range(13),
)
def test_a_list_is_read_as_spreadsheets_save_it(tmp_path, text):
    assert names(listed(tmp_path, text)) == ["1218", "2468"]


def test_a_table_of_results_gives_its_deals_with_their_set_ups(tmp_path):
    text = "format,deal,name\n2,7,7\n2,51,51r-HCDS\n2,9,mine"
    assert names(listed(tmp_path, text)) == ["7", "9", "51r-HCDS"]


@pytest.mark.parametrize(
    ("text", "as_one", "as_list"),
    [
        ("1-2,500", "1-2500", "1-2, 500"),
        ("1 - 2 500", "1-2500", "1-2, 500"),
        ("1,500", "1500", "1, 500"),
        ("7,1-2,500", "1-2500", "1-2, 500"),
        ("1,200-1,500", "1200-1500", None),
        ("7; 100,200,300", "100200300", "100, 200, 300"),
    ],
)
def test_what_can_be_meant_in_two_ways_is_refused_with_how_to_write_each(text, as_one, as_list):
    with pytest.raises(NotationError) as refusal:
        Selection.of_deals(text)
    assert f" {as_one}" in str(refusal.value)
    assert Selection.of_deals(as_one).count
    if as_list:
        assert f'"{as_list}"' in str(refusal.value)
        assert Selection.of_deals(as_list) != Selection.of_deals(as_one)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("3,17,250", 3),
        ("1-200,301-400", 300),
        ("1,100-200", 102),
        ("1000,200", 2),
        ("5,100r-HCDS", 2),
    ],
)
def test_a_list_whose_commas_cannot_mark_thousands_is_read(text, count):
    assert Selection.of_deals(text).count == count


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,218\n2,468", "Line 1: '1,218' can be read in two ways"),
        ("100 200\n300 400", "Line 1: '100 200' can be read in two ways"),
        ("1;1218\n2;2468", "may be deals or count the lines"),
        ("7\n#68", "Line 2 can be read in two ways"),
        ("deal\n", "no deals, only headings"),
        ("My deals\ndeal,moves\n", "no deals, only headings"),
    ],
)
def test_a_file_that_is_unclear_or_has_no_deals_is_refused_with_the_cause(tmp_path, text, cause):
    with pytest.raises(StudyError, match=cause):
        listed(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("7\n#N/A\n8", 2),
        ("#REF!\n8", 1),
        ("NA\n8", 1),
        ("deal\nlost\n8", 2),
        ("7\n1.2E+19", 2),
        ("deal,note\n7,a\n,b", 3),
        ("deal,moves\n1,218,80", 2),
        ("game,moves\n7,80\n8,75", 1),
    ],
)
def test_a_line_that_gives_no_deal_is_named(tmp_path, text, line):
    with pytest.raises(StudyError, match=f"Line {line}:"):
        listed(tmp_path, text)


def test_the_shared_lists_that_were_once_misread():
    for meant in shared_path("misread").glob("deals-*.meant.txt"):
        path = meant.with_name(meant.name.replace(".meant", ""))
        assert names(Selection.of_list(path)) == meant.read_text().split(), path.name


def test_a_slip_in_a_list_is_named_with_its_file(tmp_path):
    (path := tmp_path / "deals.txt").write_text("7\n8x\n")
    with pytest.raises(StudyError, match=r"deals\.txt.*8x"):
        Selection.of_list(path)


def test_a_folder_gives_its_boards_but_for_hidden_files_and_folders(tmp_path):
    boards = {"a.txt": deal(51, "classic").play("d"), "b.txt": deal(7, dealer="careful")}
    for name, board in boards.items():
        (tmp_path / name).write_text(str(board))
    (tmp_path / ".DS_Store").write_bytes(b"\0\1")
    (tmp_path / "results").mkdir()
    start = StudySettings("open").start
    assert {board.name: start(board) for board in Selection.of_boards(tmp_path)} == boards


def test_a_file_that_is_no_board_is_named(tmp_path):
    (tmp_path / "notes.txt").write_text("remember the milk")
    with pytest.raises(StudyError, match=r"notes\.txt"):
        Selection.of_boards(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such names")
def test_two_boards_never_share_a_row(tmp_path):
    for name in ("a\tb", "a\nb"):
        (tmp_path / name).write_text(str(deal(len(name))))
    with pytest.raises(StudyError, match="Rename one"):
        Selection.of_boards(tmp_path)
