"""Writing to whatever console there is. Results go to standard output, all else to the error."""

import codecs
import io
import sys
from contextlib import suppress

PROGRAM = "little-spider"

_STAND_INS = {
    **{"♣": "C", "♦": "D", "♥": "H", "♠": "S"},
    **{"æ": "ae", "ø": "oe", "å": "aa", "Æ": "Ae", "Ø": "Oe", "Å": "Aa"},
    **{"…": "...", "→": "->", "\u00a0": " ", "·": "-", "«": '"', "»": '"', "\N{EN DASH}": "-"},
    **{"“": '"', "”": '"', "\N{RIGHT SINGLE QUOTATION MARK}": "'"},
}


def note(message: str) -> None:
    """Tell the user something that is not part of the result."""
    if sys.stderr:
        with suppress(OSError):  # The work goes on even if nobody is listening any more.
            print(message, file=sys.stderr, flush=True)


def tolerate_narrow_encodings() -> None:
    """Print a plain stand-in for a character that the console lacks, instead of failing."""
    codecs.register_error(PROGRAM, _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=PROGRAM)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(character, "?") for character in lacking), error.end
