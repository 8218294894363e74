import re

import pytest
import segno

from little_spider.terminal.qr_code import qr_code

ADDRESS = "http://127.0.0.1:8052/"
DARK, LIGHT = 1, 0
PALETTE = {"16": DARK, "231": LIGHT}


def as_seen(text, background):
    """The modules that a terminal with this background shows, top and bottom half of each cell."""
    rows = []
    for line in text.split("\n"):
        ink, paper, cells = 1 - background, background, []
        for codes, letter in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            for layer, colour in re.findall(r"(38|48);5;(\d+)", codes):
                ink, paper = (PALETTE[colour], paper) if layer == "38" else (ink, PALETTE[colour])
            if letter:
                cells.append([ink if letter in full else paper for full in ("▀█#", "▄█#")])
        rows += zip(*cells, strict=True)
    return rows


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
@pytest.mark.parametrize(("colour", "background"), [(True, LIGHT), (True, DARK), (False, DARK)])
def test_the_code_is_dark_on_light(encoding, colour, background):
    text = qr_code(ADDRESS, encoding, colour=colour)
    seen = as_seen(text, background)
    if encoding == "ascii":
        assert text.isascii()
        seen = [row[::2] for row in seen[::2]]
    wanted = list(segno.make_qr(ADDRESS).matrix_iter(border=2))
    assert seen[: len(wanted)] == wanted
    assert not any(map(any, seen[len(wanted) :]))
