"""The site's Python, run here, with the test in the place of its JavaScript."""

import json
from types import SimpleNamespace

import pytest

from little_spider.browser.host import MAX_BODY_BYTES, Host, storage_failure
from little_spider.solver import engine
from little_spider.solver.problem import LIBRARIES


def read(reply):
    return reply._asdict() | {"body": json.loads(reply.body)}


class Page:
    def __init__(self, folder):
        self.orders = []
        self.host = Host(str(folder), self._take)

    def _take(self, order, *message):
        self.orders.append(json.loads(order) | dict(zip(["message"], message, strict=False)))

    def answer(self, order, message):
        self.host.backend.receive(order["number"], SimpleNamespace(to_bytes=lambda: message))

    def ask(self, method, path, waited=0, **data):
        return read(self.host.answer(method, path, json.dumps(data), waited))

    def post(self, path, **data):
        return self.ask("POST", path, revision=self.ask("GET", "table")["body"]["revision"], **data)

    def search(self):
        engine.load(LIBRARIES)
        order = self.orders.pop(0)
        self.answer(order, engine.run(order["effort"]["library"], order["message"]))


@pytest.fixture
def page(tmp_path):
    page = Page(tmp_path)
    assert page.post("new/deal", deal="1000001", dealer="careful")["changes"]
    yield page
    page.host.close_store()


def test_a_question_waits_for_its_search_and_is_then_answered(page):
    assert page.post("coach/verdict")["wait"] > 0
    page.search()
    reply = page.post("coach/verdict")
    assert (reply["ok"], reply["changes"], reply["body"]["verdict"]) == (True, False, "winnable")


def test_a_question_whose_time_is_up_says_that_the_coach_is_still_thinking(page):
    answer = page.post("coach/verdict", waited=float("inf"))["body"]
    assert (answer["thinking"], answer["verdict"]) == (True, "unknown")


def test_a_search_that_could_not_run_gives_no_verdict(page):
    while (reply := page.post("coach/verdict"))["wait"]:
        order = page.orders.pop(0)
        page.answer(order, order["message"])
    assert reply["body"]["verdict"] == "unknown"


def test_a_new_game_stops_the_search_of_the_old(page):
    page.post("coach/verdict")
    page.post("new/deal", deal="1")
    page.post("coach/verdict")
    assert page.orders[1] == {"number": page.orders[0]["number"]}


def test_a_refusal_is_an_answer(page):
    reply = page.post("table/move", move="99")
    assert (reply["ok"], reply["body"]["error"]["code"]) == (False, "bad_move")


def test_the_store_opens_again_after_its_files_were_replaced(page):
    before = page.ask("GET", "table")
    page.host.close_store()
    assert page.ask("GET", "table") == before


@pytest.mark.parametrize(
    ("cause", "key"), [("QuotaExceededError", "storage.full"), ("UnknownError", "storage.failed")]
)
def test_a_failure_of_the_storage_has_words(cause, key):
    assert read(storage_failure(cause))["body"]["error"]["sentences"][0]["key"] == key


def test_a_file_past_the_limit_is_refused_unread(page):
    reply = read(page.host.answer("POST", "archive", bytes(MAX_BODY_BYTES), 0))
    assert reply["body"]["error"]["code"] == "too_large"
