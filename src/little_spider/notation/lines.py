"""A text's lines, without the quoting of mail and without comments."""

import re
from typing import NamedTuple

from little_spider.rules.errors import BoardError, excerpt

LINE_END = re.compile(r"\r\r?\n|[\r\n\u2028\u2029]")
PILE_WORDS = r"pile|stack|column|col|row|tableau|p|bunke|haug|kolonne|rad"

_NUMBER_SIGN = re.compile(rf"\b((?:{PILE_WORDS}|deal|kabal|move|trekk):? ?)#(?=\d)", re.IGNORECASE)
# A spreadsheet's #REF! or #N/A is no comment: it stands where something was lost.
_QUOTING_OR_COMMENT = re.compile(
    r"^(?: ?>)* ?(?i:subject|emne):.*|^(?: ?>)+ ?|#(?![A-Z/0]+[!?]|N/A|I/T).*"
)


class Line(NamedTuple):
    """`number` counts from 1, as an editor does."""

    number: int
    text: str

    def error(self, code: str) -> BoardError:
        return BoardError(code, line=self.number, word=excerpt(self.text.strip()))


def without_comment(line: str) -> str:
    """A mail's subject counts as a comment. The sign in "Deal #51" starts none."""
    return _QUOTING_OR_COMMENT.sub("", _NUMBER_SIGN.sub(r"\1 ", line))
