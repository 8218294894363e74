"""A player who calls the operations directly, and reads every sentence that they are sent."""

import json
import re

import pytest

from little_spider.api import ApiError, call_and_wait
from little_spider.notation import parse_board
from little_spider.shapes import read
from little_spider.words import Phrase, Words, languages
from tests.processes import PATIENCE_SECONDS
from tests.serving import Player

LANGUAGES = list(map(Words, languages()))
# Of deal 68. The last one loses, and nothing on the table shows it.
MISTAKE = ["3f", "3f", "73", "53", "25"]


class DirectPlayer(Player):
    def __init__(self, context):
        self.context = context
        super().__init__(client=None)

    def call(self, method, route, data):
        try:
            return worded(call_and_wait(self.context, method, route, data, PATIENCE_SECONDS))
        except ApiError as error:
            worded(error.data())
            raise

    def get(self, route, **query):
        return self.call("GET", route, query)

    def post(self, route, **body):
        return self.call("POST", route, {"revision": self.table["revision"], **body})

    def do(self, route, **body):
        self.table = self.post(route, **body)
        return self.table

    def ask(self, question, **body):
        answer = self.post(f"coach/{question}", **body)
        assert not answer["thinking"]
        return answer

    def choose(self, *choices):
        for choice in choices:
            self.do("table/choose", choice=choice)
        return self.table

    def set(self, **settings):
        return self.call("POST", "settings", settings)

    def refused(self, route, **body):
        """The error, which has left the table as it was."""
        before = self.get("table")
        with pytest.raises(ApiError) as raised:
            self.post(route, **body)
        assert self.get("table") == before
        return raised.value.data()["error"]

    def follow_hints(self, **body):
        while move := self.ask("hint", **body)["move"]:
            self.move(move["move"])
        return self.table


def phrases_in(data):
    if isinstance(data, dict) and data.keys() == {"key", "values", "cards", "parts"}:
        yield read(Phrase, data)
    for part in data.values() if isinstance(data, dict) else data if type(data) is list else ():
        if isinstance(part, dict | list):
            yield from phrases_in(part)


def worded(answer):
    """The answer, once each language is seen to have its sentences, and to fill their blanks."""
    for said in phrases_in(answer):
        for words in LANGUAGES:
            assert words.each(said.key)[0], said
            assert not re.search(r"\{\w+\}", words.tell(said)), said
    return answer


def keys(sentences):
    return [sentence["key"] for sentence in sentences]


def english(*sentences):
    return Words().tell(*(read(Phrase, sentence) for sentence in sentences), card=str)


def cards_in(answer):
    return set(re.findall(r"\b[A2-9TJQK][CDHS]\b", json.dumps(answer)))


def position_of(table):
    """A position without a stock, as the table shows it."""
    tops = " ".join(shown["cards"][-1] for shown in table["foundations"])
    piles = "\n".join(f"{n}: {' '.join(pile) or '-'}" for n, pile in enumerate(table["piles"], 1))
    return parse_board(f"Rules: {table['game']['rules']}\nFoundations: {tops}\n{piles}")
