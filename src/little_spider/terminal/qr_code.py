"""An address as a QR code in text, for a phone to scan."""

from itertools import zip_longest

import segno

# Of the 256 colours, these two are not the theme's to change.
_WHITE, _BLACK = 231, 16
# A character holds two modules, and draws the light ones.
_BLOCKS = {(1, 1): " ", (0, 1): "▀", (1, 0): "▄", (0, 0): "█"}


def qr_code(address: str, encoding: str, *, colour: bool) -> str:
    """With colour it is dark on light in any terminal. Without, it is right for a dark one."""
    rows = list(segno.make_qr(address).matrix_iter(border=2))
    blocks = "".join(_BLOCKS.values())
    if blocks.encode(encoding, "ignore").decode(encoding) == blocks:
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
        lines = ["".join(_BLOCKS[it] for it in zip(*pair, strict=True)) for pair in pairs]
    else:
        light, dark = (f"\x1b[48;5;{n}m  " for n in (_WHITE, _BLACK)) if colour else ("##", "  ")
        lines = ["".join(dark if module else light for module in row) for row in rows]
    frame = f"\x1b[38;5;{_WHITE};48;5;{_BLACK}m{{}}\x1b[0m" if colour else "{}"
    return "\n".join(map(frame.format, lines))
