"""The database's tables."""

import sqlite3
from contextlib import suppress
from typing import Any, cast

from little_spider.content import Grade, catalogue
from little_spider.rules import RULE_SETS, Colour, find_deal

# Entry n takes the schema from version n to n + 1. A released entry never changes.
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
    (
        "ALTER TABLE games RENAME TO old_games",
        """CREATE TABLE games (
            player INTEGER NOT NULL REFERENCES players,
            worth_keeping INTEGER NOT NULL,
            id TEXT NOT NULL,
            rules TEXT NOT NULL,
            deal TEXT,
            aces TEXT,
            board TEXT,
            dealer TEXT,
            choices TEXT,
            activity TEXT NOT NULL,
            task TEXT,
            theme TEXT,
            daily TEXT,
            grade TEXT,
            to_beat INTEGER,
            started REAL NOT NULL,
            changed REAL NOT NULL,
            cursor INTEGER NOT NULL,
            given INTEGER NOT NULL,
            copy_of TEXT,
            played INTEGER NOT NULL,
            help TEXT,
            seconds REAL NOT NULL,
            clock REAL,
            move_count INTEGER NOT NULL,
            lost_at REAL,
            won_at REAL,
            broken TEXT NOT NULL,
            actions TEXT NOT NULL,
            winning_line TEXT,
            PRIMARY KEY (player, id)
        )""",
        # Version 2 did not note how many of a game's moves came with its text, so all are taken to.
        """INSERT INTO games SELECT
            player, worth_keeping, id, rules, deal, aces, board, dealer, choices,
            CASE WHEN NOT practice THEN 'free' WHEN puzzle IS NULL THEN 'guided'
                WHEN puzzle LIKE 'mistake-%' THEN 'drill' ELSE 'puzzle' END,
            puzzle, NULL, daily,
            CASE WHEN choices IS NULL OR actions != '' THEN grade_until_version_3(
                CAST(rules AS BLOB), CAST(deal AS BLOB), CAST(aces AS BLOB)) END,
            NULL, started, changed, cursor,
            CASE WHEN help = 'text' THEN length(actions) - length(replace(actions, ' ', '')) + 1
                ELSE 0 END,
            NULL, played, CASE WHEN helped THEN coalesce(help, 'unknown') END, seconds, clock,
            move_count, CASE WHEN NOT practice THEN left_at END, won_at, '', actions, winning_line
        FROM old_games""",
        "ALTER TABLE players RENAME game_before_practice TO waiting",
        "ALTER TABLE players ADD outcome TEXT",
        # Of a puzzle, `left_at` said that it was solved.
        """UPDATE players SET outcome = 'solved' WHERE EXISTS (
            SELECT 1 FROM old_games WHERE player = players.id AND old_games.id = players.game
                AND practice AND coalesce(left_at, won_at) IS NOT NULL
        )""",
        "DROP TABLE old_games",
        "CREATE INDEX history ON games (player, worth_keeping, started, rules)",
        "CREATE INDEX dailies ON games (player, rules, daily) WHERE daily IS NOT NULL",
        "CREATE INDEX copies ON games (player, copy_of) WHERE copy_of IS NOT NULL",
        "ALTER TABLE puzzles RENAME TO progress",
    ),
    (
        # SQLite can drop a column only from 3.35 on, so the one that is no longer needed is reused.
        "ALTER TABLE games RENAME broken TO undone_at_mark",
        "ALTER TABLE games ADD mark INTEGER",
        "ALTER TABLE games ADD slips TEXT",
        "ALTER TABLE games ADD slips_to_beat INTEGER",
        "ALTER TABLE games ADD aided_try INTEGER",
        "ALTER TABLE games ADD is_dead INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD is_invited INTEGER NOT NULL DEFAULT 0",
        # Help from the coach now means a hint. Until version 4, a verdict was help too.
        "UPDATE games SET undone_at_mark = '', help = replace(help, 'coach', 'unknown')",
        "ALTER TABLE players ADD is_visit INTEGER NOT NULL DEFAULT 0",
        # Only an exercise has an outcome now.
        """UPDATE players SET outcome = NULL WHERE EXISTS (
            SELECT 1 FROM games WHERE player = players.id AND games.id = players.game
                AND activity IN ('free', 'ladder')
        )""",
    ),
)
VERSION = len(MIGRATIONS)


def migrate(connection: sqlite3.Connection, old: int, new: int = VERSION) -> None:
    connection.create_function("grade_until_version_3", 3, _grade_from_bytes)
    for migration in MIGRATIONS[old:new]:
        for statement in migration:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {new}")


def grade_until_version_3(rules: str, deal: str | None, aces: Colour | None) -> Grade | None:
    """Grades were not stored then, but looked up in a catalogue that has since changed."""
    entry = catalogue(rules).get(deal or "") if rules in RULE_SETS else None
    if not deal or not entry:
        return None
    grade = cast(Grade | None, entry.released)
    with suppress(ValueError):
        return grade if not aces or find_deal(deal, rules, aces).name == deal else None
    return None


def _grade_from_bytes(*values: bytes | None) -> Grade | None:
    """A damaged row may hold text that is not UTF-8, and must not stop the migration."""
    texts: list[Any] = [value and value.decode(errors="replace") for value in values]
    return grade_until_version_3(*texts)
