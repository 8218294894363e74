"""Schemathesis sends whatever the API's own description allows, and much that it does not."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from little_spider.api import OPERATIONS
from little_spider.rules import RULE_SETS
from little_spider.storage import LOCAL_PLAYER
from little_spider.table import Table
from tests.sampling import by_effort


@pytest.fixture
def operations(client, description, monkeypatch):
    for wait in ("LONGEST_WAIT", "SHORT_WAIT"):
        monkeypatch.setattr(f"little_spider.api.registry.{wait}", 0)
    schema = schemathesis.openapi.from_dict(description)
    schema.app = client.app
    return [operation.ok() for operation in schema.get_all_operations()]


def test_every_operation_is_described(operations):
    described = {(it.method.upper(), it.path.removeprefix("/api/")) for it in operations}
    assert described == {*OPERATIONS, ("POST", "player/code"), ("POST", "player/redeem")}


def test_the_rule_sets_that_a_request_may_name_are_those_of_the_table(description):
    rules = description["components"]["schemas"]["DailyDeal"]["properties"]["rules"]
    assert rules["enum"] == list(RULE_SETS)


@pytest.mark.parametrize("mode", GenerationMode, ids=lambda mode: mode.value)
def test_no_request_causes_a_server_error_or_an_answer_of_another_shape(client, operations, mode):
    table, statuses = Table(client.app.state.server.store, LOCAL_PLAYER), set()

    @settings(max_examples=by_effort(3, 15), suppress_health_check=list(HealthCheck))
    @given(data=st.data())
    def send(operation, data):
        case = data.draw(operation.as_strategy(generation_mode=mode))
        # A random revision is all but always stale, and would keep the request from its route.
        if isinstance(case.body, dict) and isinstance(case.body.get("revision"), int):
            case.body["revision"] = table.look().revision
        checks = [not_a_server_error, response_schema_conformance]
        response = case.call_and_validate(base_url="http://127.0.0.1", checks=checks)
        statuses.add(response.status_code)

    for operation in operations:
        takes_input = operation.body or operation.query
        if takes_input or mode == GenerationMode.POSITIVE:
            send(operation)
    assert 400 in statuses
    assert 403 not in statuses
