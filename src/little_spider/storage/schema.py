"""The database's tables."""

import sqlite3
from contextlib import closing

# Entry n takes the schema from version n to n + 1. A released entry never changes. Columns are only
# ever added at the end, which `salvage` relies on.
MIGRATIONS = (
    (
        """CREATE TABLE players (
            id INTEGER PRIMARY KEY,
            settings TEXT NOT NULL DEFAULT '{}',
            revision INTEGER NOT NULL DEFAULT 0,
            changed REAL NOT NULL DEFAULT 0,
            game TEXT,
            game_before_practice TEXT
        )""",
        """CREATE TABLE keys (
            digest BLOB PRIMARY KEY,
            player INTEGER NOT NULL REFERENCES players
        ) WITHOUT ROWID""",
        """CREATE TABLE games (
            player INTEGER NOT NULL REFERENCES players,
            worth_keeping INTEGER NOT NULL,
            id TEXT NOT NULL,
            rules TEXT NOT NULL,
            deal TEXT,
            aces TEXT,
            board TEXT,
            daily TEXT,
            practice INTEGER NOT NULL,
            started REAL NOT NULL,
            changed REAL NOT NULL,
            played INTEGER NOT NULL,
            helped INTEGER NOT NULL,
            seconds REAL NOT NULL,
            move_count INTEGER NOT NULL,
            won_at REAL,
            cursor INTEGER NOT NULL,
            actions TEXT NOT NULL,
            winning_line TEXT,
            PRIMARY KEY (player, id)
        )""",
        "CREATE INDEX history ON games (player, worth_keeping, started, rules)",
        "INSERT INTO players (id) VALUES (1)",
    ),
    (
        "ALTER TABLE games ADD dealer TEXT",
        "ALTER TABLE games ADD choices TEXT",
        "ALTER TABLE games ADD help TEXT",
        "ALTER TABLE games ADD left_at REAL",
        "ALTER TABLE games ADD clock REAL",
        "ALTER TABLE games ADD puzzle TEXT",
        "ALTER TABLE players ADD request TEXT",
        # Version 1 counted every unwon game off the table as lost when it was last played.
        """UPDATE games SET left_at = changed WHERE played AND won_at IS NULL AND NOT EXISTS (
            SELECT 1 FROM players
            WHERE players.id = player AND games.id IN (game, game_before_practice)
        )""",
        "CREATE INDEX dailies ON games (player, rules, daily) WHERE daily IS NOT NULL",
        """CREATE TABLE puzzles (
            player INTEGER NOT NULL REFERENCES players,
            id TEXT NOT NULL,
            board TEXT,
            created REAL NOT NULL,
            changed REAL NOT NULL,
            first_try INTEGER NOT NULL,
            solved INTEGER NOT NULL,
            due REAL,
            PRIMARY KEY (player, id)
        )""",
        # It tells this database's cookies from those of another server on the same host.
        "CREATE TABLE identity AS SELECT randomblob(4) AS name",
    ),
)
VERSION = len(MIGRATIONS)


def migrate(connection: sqlite3.Connection, old: int, new: int = VERSION) -> None:
    for migration in MIGRATIONS[old:new]:
        for statement in migration:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {new}")


def columns_in(connection: sqlite3.Connection, table: str) -> list[str]:
    return [column[1] for column in connection.execute(f"PRAGMA table_info({table})")]


def has_schema(connection: sqlite3.Connection, version: int) -> bool:
    """Whether it has every table of this version, with all of its columns."""
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, 0, version)
        tables = model.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return all(columns_in(connection, name) == columns_in(model, name) for (name,) in tables)
