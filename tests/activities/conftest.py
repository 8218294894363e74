from tests.games.conftest import clock, coaching, elsewhere, solver, store, table  # noqa: F401
