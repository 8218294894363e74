"""The source and the language files name the same phrases."""

import re
from functools import cache

from little_spider.words import CARDS, FOLDER
from tests.languages import phrases

PACKAGE = FOLDER.parent
BLANK = r"\$?\{[^{}]*\}"  # in an f-string or a template
FILE_NAME = r".*\.(js|json|tsv|css|py|svg|html)"
# Read by the code that speaks a language.
ABOUT_THE_LANGUAGE = {"name", "thousands"}
# Where a part of a key comes from, if not from the file that builds the key or from a code.
SOURCES = {
    "help": ["api/session.py"],
}


@cache
def sources():
    paths = (path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js", ".html"))
    return [path.read_text(encoding="utf-8") for path in paths]


def keys_in(source):
    """Each text in quotation marks that starts like a key. Some have a part that is filled in."""
    sections = "|".join({key.partition(".")[0] for key in phrases("en")})
    keys = re.findall(rf"""["'`]((?:{sections})\.(?:[\w.]|{BLANK})+)(?=["'`])""", source)
    return {*keys, *(f"{name}.title" for name in re.findall(r'openDialog\("(\w+)"', source))}


@cache
def values_in(source):
    """The words that a file has as data: in quotation marks, or as the keys of an object."""
    quoted = re.findall(r"""["'](\w+)["']""", source)
    return {*quoted, *re.findall(r"(?m)(?:^ *|\{ |, )(\w+)(?=: |,$|, \w+[:,]| \})", source)}


@cache
def codes():
    """The members of every Literal, enumeration and constant of words, and the ranks and suits."""
    source = "\n".join(sources())
    literals = re.findall(r'"(\w+)"', " ".join(re.findall(r"Literal\[([^]]*)\]", source)))
    members = re.findall(r"(?m)^    ([A-Z_]+) = ", source)
    constants = re.findall(r'"(\w+)"', " ".join(re.findall(r'(?m)^[A-Z_, ]+ = (".*)', source)))
    return {*literals, *map(str.lower, members), *constants, *"".join(CARDS)}


@cache
def patterns():
    """A pattern for each key in the source, with only those words for a blank that can get there."""
    found = []
    for source in sources():
        for key in keys_in(source):
            others = [PACKAGE / name for name in SOURCES.get(key.partition(".")[0], [])]
            known = [source, *(path.read_text(encoding="utf-8") for path in others)]
            parts = map(re.escape, re.split(BLANK, key))
            found.append((re.compile(r"(\w+)".join(parts)), known))
    return found


def is_used(key):
    return key in ABOUT_THE_LANGUAGE or any(
        set(match.groups()) <= codes().union(*map(values_in, known))
        for pattern, known in patterns()
        if (match := pattern.fullmatch(key))
    )


def test_every_key_that_the_source_spells_out_has_a_phrase():
    keys = {key for source in sources() for key in keys_in(source)}
    spelled_out = {key for key in keys if re.fullmatch(rf"(?!{FILE_NAME}$)[\w.]+\w", key)}
    sections = {key.rpartition(".")[0].rpartition(".")[0] for key in phrases("en")}
    assert spelled_out - phrases("en").keys() - sections == set()


def test_every_phrase_is_used():
    assert [key for key in phrases("en") if not is_used(key)] == []


def test_a_phrase_that_nothing_asks_for_would_be_found_in_any_section():
    made_up = {f"{key.rpartition('.')[0]}.never_asked_for" for key in phrases("en")}
    assert set(filter(is_used, made_up)) == set()
