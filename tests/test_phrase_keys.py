"""The source and the language files name the same phrases."""

import re
from functools import cache

from little_spider.words import CARDS, FOLDER
from tests.languages import phrases

PACKAGE = FOLDER.parent
BLANK = r"\$?\{[^{}]*\}"  # in an f-string or a template
ENGLISH = phrases("en")
SECTIONS = "|".join({key.partition(".")[0] for key in ENGLISH})
FILE_NAME = r".*\.(js|json|csv|tsv|css|py|svg|html|journal)"
# These are read as properties, named by a library, or used by the site's builder.
NOT_BY_KEY = {"name", "thousands", "errors.no_engine", "value_limits.min_length", "loading.about"}
# Where a key's part is from, if neither from a code nor from the file that builds the key.
FILLED_FROM = {
    "archive.kept_by_{}": ["page/game/transport.js"],
    "archive_faults.damaged_{}": ["storage/archive.py"],
    "archive_faults.too_many_{}": ["storage/archive.py"],
    "board_faults.{}": ["notation/*.py", "rules/*.py", "games/text.py"],
    "coach.{}": ["page/coach/verdict.js"],
    "course.{}.{}": ["activities/course.py", "activities/lesson.py", "activities/path.py"],
    "course.topics.{}": ["content/data/lessons.tsv"],
    "errors.{}": ["api/errors.py", "web/*.py"],
    "help.{}.{}": ["api/session.py", "page/dialogs/help.js"],
    "impossible.{}": ["activities/*.py", "api/**/*.py", "table/*.py", "games/*.py"],
    "ladder.tasks.{}": ["content/steps.py"],
    "loading.{}": ["page/boot.js", "browser/loading.js"],
    "notation_faults.{}": ["notation/*.py", "rules/*.py", "games/text.py"],
    "par.own_{}": ["api/coaching/par.py"],
    "par.shortest_{}": ["api/coaching/par.py"],
    "refusals.{}": ["page/input/*.js"],
    "rules.{}.{}": ["rules/rule_sets.py", "page/dialogs/new-game.js"],
    "table.{}": ["api/views/table.py"],
    "table.{}_short": ["api/views/table.py"],
    "terminal.commands.{}.{}": ["terminal/*.py"],
    "value_limits.{}": ["shapes.py"],
}


@cache
def sources():
    paths = (path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js", ".html"))
    return [path.read_text(encoding="utf-8") for path in paths]


def keys_in(source):
    """Each text in quotation marks that starts like a key. Some have a part that is filled in."""
    code = re.sub(r'(?m)^ *(#|""").*', "", source)
    keys = re.findall(rf"""["'`]((?:{SECTIONS})\.(?:[\w.]|{BLANK})+)(?=["'`])""", code)
    return {*keys, *(f"{name}.title" for name in re.findall(r'openDialog\("(\w+)"', source))}


def values_in(source):
    """The words that a file has as data: in quotation marks, or as the keys of an object."""
    quoted = re.findall(r"""["']([\w-]+)["']""", source)
    return {*quoted, *re.findall(r"(?m)(?:^ *|\{ |, )(\w+)(?=: |,$|, \w+[:,]| \})", source)}


def words_in(globs):
    paths = (path for glob in globs for path in PACKAGE.glob(glob))
    return set(re.findall(r"[^\W_]\w*", " ".join(it.read_text(encoding="utf-8") for it in paths)))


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
    """A pattern for each key in the source, and the words that can get into its blanks."""
    own = []
    for source in sources():
        if keys := keys_in(source):
            words = codes() | values_in(source)
            own += [(key, words) for key in keys]
    return [
        (re.compile(r"([\w-]*)".join(map(re.escape, re.split(BLANK, key)))), words | {""})
        for key, words in [*own, *((key, words_in(it)) for key, it in FILLED_FROM.items())]
    ]


def is_used(key):
    key = key.removeprefix("terminal.instead.")
    matches = ((pattern.fullmatch(key), words) for pattern, words in patterns())
    return key in NOT_BY_KEY or any(it and set(it.groups()) <= words for it, words in matches)


def test_every_key_that_the_source_spells_out_has_a_phrase():
    keys = {key for source in sources() for key in keys_in(source)}
    spelled_out = {key for key in keys if re.fullmatch(rf"(?!{FILE_NAME}$)[\w.]+\w", key)}
    sections = {key.rpartition(".")[0].rpartition(".")[0] for key in ENGLISH}
    assert spelled_out - ENGLISH.keys() - sections == set()


def test_every_phrase_is_used():
    assert [key for key in ENGLISH if not is_used(key)] == []


def test_a_phrase_that_nothing_asks_for_would_be_found_in_any_section():
    made_up = {f"{key.rpartition('.')[0]}.never_asked_for" for key in ENGLISH}
    assert set(filter(is_used, made_up)) == set()
