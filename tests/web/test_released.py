"""A program that was written against the manual of release a2760e0 keeps working."""

import gzip
import json
from pathlib import Path

import pytest

from little_spider.web.errors import STATUS
from tests.playing import CachingBackend
from tests.shared import ROOT
from tests.web.conversation import REQUESTS, converse

RECORD = json.loads(gzip.decompress(Path(__file__).with_name("a2760e0.json.gz").read_bytes()))
STATUSES = {
    400: "bad_request bad_move bad_deal bad_board bad_game bad_archive",
    401: "no_player",
    403: "wrong_host wrong_origin",
    404: "not_found",
    409: "stale illegal_move not_possible no_rescue too_many_moves too_many_games",
    413: "too_large",
    429: "too_many_requests too_many_players",
    503: "disk_full read_only storage_failed",
}
LIMITS = {"maxLength": max, "maxProperties": max, "maximum": max, "minimum": min}


@pytest.fixture
def solver():
    """The real one, as the release had when its answers were recorded."""
    return CachingBackend()


def choices(schema, document):
    """The schema's alternatives, by their type."""
    if "$ref" in schema:
        return choices(document["components"]["schemas"][schema["$ref"].split("/")[-1]], document)
    if "anyOf" in schema:
        return {k: v for part in schema["anyOf"] for k, v in choices(part, document).items()}
    return {schema.get("type"): schema}


def breaks(old, new, documents, place, *, is_request):
    """Where the new schema takes less than the old one did, or gives less or something else."""
    if old.get("$ref", "").endswith("/Phrase") and ".parts" in place:
        return  # A phrase's parts are phrases.
    olds, news = map(choices, (old, new), documents)
    unmatched = olds.keys() - news.keys() if is_request else news.keys() - olds.keys()
    yield from (f"{place}: {kind}" for kind in unmatched)
    for kind in olds.keys() & news.keys():
        old, new = olds[kind], news[kind]
        if "enum" in old:
            lost = set(old["enum"]) - set(new.get("enum", old["enum"]))
            yield from (f"{place}: {value}" for value in lost)
        was, now = set(old.get("required", ())), set(new.get("required", ()))
        yield from (
            f"{place}.{name}: required" for name in (now - was if is_request else was - now)
        )
        if is_request:
            if old.get("default") not in (None, new.get("default")):
                yield f"{place}: default"
            for limit, wider in LIMITS.items():
                if limit in new and wider(old.get(limit, new[limit]), new[limit]) != new[limit]:
                    yield f"{place}: {limit}"
        inner = {name: (it, new["properties"].get(name, {})) for name, it in parts_of(old).items()}
        inner |= {n: (old[n], new[n]) for n in ("items", "additionalProperties") if old.get(n)}
        for name, pair in inner.items():
            yield from breaks(*pair, documents, f"{place}.{name}", is_request=is_request)


def parts_of(schema):
    return schema.get("properties", {})


def request_of(operation):
    if body := operation.get("requestBody"):
        return body["content"]["application/json"]["schema"]
    parameters = operation.get("parameters", [])
    return {
        "type": "object",
        "properties": {it["name"]: it["schema"] for it in parameters},
        "required": [it["name"] for it in parameters if it["required"]],
    }


def answer_of(operation):
    return operation["responses"]["200"]["content"]["application/json"]["schema"]


# What `CHANGELOG.md` gives an upgrade step for.
ROUTES_GONE = {"post /api/new/practice", "post /api/coach/puzzle", "put /api/settings"}
FIELDS_GONE = {
    *("lower_row_limited", "finer_refusals", "lesson", "puzzle"),
    *("habit", "costly", "about_costly", "welcomed", "if_left", "principle"),
}
CHANGES = (
    *(f"/api/coach/{name}.reveal: default" for name in ("verdict", "review", "rescue")),
    "not_wanted became wrong_colour",
    ".helped: True became False",
    "['careful', 'hand', 'plain'] became",
    "/api/coach/rescue.sentences",
    "'notes.not_rescued'",
    ".data.additionalProperties: array",
    ".goal.reason.",
)


def is_announced(change):
    is_gone = not FIELDS_GONE.isdisjoint(change.partition(":")[0].split("."))
    return is_gone or any(it in change for it in CHANGES)


def test_every_route_takes_what_it_took_and_gives_what_it_gave(description):
    released = json.loads((ROOT / "tests/released/a2760e0/openapi.json").read_bytes())
    both, found = (released, description), set()
    for path, methods in released["paths"].items():
        for method, old in methods.items():
            if f"{method} {path}" not in ROUTES_GONE:
                new = description["paths"][path][method]
                assert new["operationId"] == old["operationId"]
                found.update(breaks(request_of(old), request_of(new), both, path, is_request=True))
                found.update(breaks(answer_of(old), answer_of(new), both, path, is_request=False))
    assert [change for change in found if not is_announced(change)] == []


def differences(old, new, place):
    """An answer may have gained fields, but nothing else."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            yield from differences(value, new.get(name, "missing"), f"{place}.{name}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for number, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{place}.{number}")
    elif old != new:
        yield f"{place.replace(':', '')}: {old} became {new}"


def test_a_conversation_with_the_release_gets_the_same_answers(client):
    found = [
        difference
        for request, old, new in zip(REQUESTS, RECORD["answers"], converse(client), strict=True)
        for difference in differences(old, new, str(request)[:80])
    ]
    assert [it for it in found if not is_announced(it)] == []


def test_every_error_code_has_its_status():
    released = {code: status for status, codes in STATUSES.items() for code in codes.split()}
    assert released.items() <= STATUS.items()


def test_the_pages_urls_stay(client):
    """Which style sheets it has is the page's own affair: no bookmark or home screen keeps one."""
    kept = [url for url in RECORD["urls"] if not url.endswith(".css")]
    urls = [*kept, "?deal=51&rules=open&aces=red", "languages/nb.json"]
    assert [url for url in urls if not client.get(f"/{url}").is_success] == []
