import sys

import pytest

from little_spider import NotationError, deal
from little_spider.study import Selection, StudyError, StudySettings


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
