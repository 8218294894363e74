"""The language files as tests read them, and one more language to add."""

import json
import re
import shutil

from little_spider import words

FORMS = {"zero", "one", "two", "few", "many", "other"}
POLISH = {
    "name": "Polski",
    "thousands": "\N{NO-BREAK SPACE}",
    "plurals": {"one": "1", "few": "(.*[^1])?[2-4]", "many": ".*"},
    "actions": {"undo": "Cofnij"},
    "won": {
        "moves": {
            "one": "1 ruch",
            "few": "{count} ruchy",
            "many": "{count} ruchów",
            "other": "{count} ruchu",
        }
    },
}


def language_file(code):
    return json.loads((words.FOLDER / f"{code}.json").read_bytes())


def phrases(code):
    """The plural forms of each phrase, by its dotted key."""

    def flattened(key, entry):
        if isinstance(entry, str):
            yield key, {"other": entry}
        elif "other" in entry and entry.keys() <= FORMS:
            yield key, entry
        else:
            for name, inner in entry.items():
                yield from flattened(f"{key}.{name}".lstrip("."), inner)

    return dict(flattened("", language_file(code) | {"plurals": {}}))


def blanks(text):
    return set(re.findall(r"\{(\w+)\}", text))


def add_polish(folder, monkeypatch):
    """One file, beside a copy of the others."""
    shutil.copytree(words.FOLDER, folder)
    (folder / "pl.json").write_text(json.dumps(POLISH))
    monkeypatch.setattr(words, "FOLDER", folder)
