from contextlib import ExitStack, closing
from functools import cache

import pytest
from starlette.testclient import TestClient

from little_spider.table import Coaching
from little_spider.web.app import create_app
from little_spider.web.site import Site
from little_spider.web.state import ServerState
from tests.playing import ManualSolver
from tests.serving import Player
from tests.stores import quick_store


@pytest.fixture
def solver():
    return ManualSolver()


@pytest.fixture
def serve(tmp_path, solver):
    """Makes the application for a site, without a port, and returns a browser pointed at it."""
    with ExitStack() as stack:
        open_store = cache(lambda name: stack.enter_context(closing(quick_store(tmp_path / name))))

        def serve(folder="games", **site):
            app = create_app(ServerState(open_store(folder), Coaching(solver), Site(**site)))
            return stack.enter_context(TestClient(app, site.get("public_url", "http://127.0.0.1")))

        yield serve


@pytest.fixture
def client(serve):
    return serve()


@pytest.fixture(scope="session")
def served_description(tmp_path_factory):
    with closing(quick_store(tmp_path_factory.mktemp("described"))) as store:
        app = create_app(ServerState(store, Coaching(ManualSolver()), Site()))
        with TestClient(app, "http://127.0.0.1") as client:
            return client.get("/api/openapi.json")


@pytest.fixture
def description(served_description):
    """The API's OpenAPI description."""
    return served_description.json()


@pytest.fixture
def player(client):
    return Player(client)
