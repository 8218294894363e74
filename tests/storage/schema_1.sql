-- A database as version 1 of the schema stored it. Never edit this; add a file for a new version.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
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
);
INSERT INTO "games" VALUES(1,1,'760dfca6321f2a49','open','1',NULL,NULL,NULL,0,1.79816660790522336961e+09,1.79816660791685557362e+09,1,0,1.11255645751953125e-02,1,NULL,1,'63 27',NULL);
CREATE TABLE keys (
    digest BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players
) WITHOUT ROWID;
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    revision INTEGER NOT NULL DEFAULT 0,
    changed REAL NOT NULL DEFAULT 0,
    game TEXT,
    game_before_practice TEXT
);
INSERT INTO "players" VALUES(1,'{"language": "nb"}',4,1.79816660791685557362e+09,'760dfca6321f2a49',NULL);
CREATE INDEX history ON games (player, worth_keeping, started, rules);
COMMIT;
