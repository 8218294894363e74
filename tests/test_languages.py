import json
import re

import pytest
from little_spider.terminal.words import FOLDER, languages

from little_spider.coach import Aim
from little_spider.games import Topic
from little_spider.rules import RULE_SETS, BoardFault, Refusal


def phrases(code):
    def flattened(prefix, entry):
        if isinstance(entry, str):
            yield prefix[1:], entry
        else:
            for name, inner in entry.items():
                yield from flattened(f"{prefix}.{name}", inner)

    return dict(flattened("", json.loads((FOLDER / f"{code}.json").read_bytes())))


@pytest.mark.parametrize("code", set(languages()) - {"en"})
def test_a_language_has_every_phrase_with_the_same_blanks(code):
    english, other = (
        {key: set(re.findall(r"\{\w+\}", text)) for key, text in phrases(c).items()}
        for c in ("en", code)
    )
    assert other == english


def test_every_code_that_the_program_gives_has_a_phrase():
    wanted = {
        *(f"refusals.{refusal.name.lower()}" for refusal in Refusal),
        *(f"board_faults.{fault.name.lower()}" for fault in BoardFault),
        *(f"hints.aims.{aim}" for aim in Aim),
        *(f"lesson.{topic}.text" for topic in Topic),
        *(f"rules.{rules}.about" for rules in RULE_SETS),
    }
    assert wanted - phrases("en").keys() == set()
