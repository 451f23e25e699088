-- Times are milliseconds since 1970, UTC. Constants are stored by name.

CREATE TABLE matches (
    ref        INTEGER PRIMARY KEY,
    id         TEXT    NOT NULL UNIQUE,
    game       TEXT    NOT NULL,
    rules      INTEGER NOT NULL,
    setup      TEXT    NOT NULL, -- JSON
    seed       INTEGER NOT NULL,
    player_1   TEXT    NOT NULL,
    player_2   TEXT    NOT NULL,
    computer_1 INTEGER NOT NULL,
    computer_2 INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    played_at  INTEGER NOT NULL,
    status     TEXT    NOT NULL,
    steps      INTEGER NOT NULL,
    rounds     INTEGER NOT NULL,
    score_1    INTEGER NOT NULL,
    score_2    INTEGER NOT NULL,
    checksum   INTEGER NOT NULL
);
CREATE INDEX matches_unfinished ON matches (game) WHERE status = 'UNFINISHED';

-- A match's recording, in the pieces in which it was appended.
CREATE TABLE inputs (
    match     INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    last_step INTEGER NOT NULL,
    runs      TEXT    NOT NULL,
    PRIMARY KEY (match, last_step)
) WITHOUT ROWID;

-- A round repeats its match's game and players, so that any sort or filter is one pass over one table.
CREATE TABLE rounds (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    match     INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    game      TEXT    NOT NULL,
    played_at INTEGER NOT NULL,
    player_1  TEXT    NOT NULL,
    player_2  TEXT    NOT NULL,
    outcome   TEXT    NOT NULL,
    score_1   INTEGER NOT NULL,
    score_2   INTEGER NOT NULL,
    summary   TEXT    NOT NULL,
    -- The game's own details in the order it declares them; untyped, so that numbers sort as numbers.
    fact_1, fact_2, fact_3, fact_4, fact_5, fact_6,
    UNIQUE (match, number)
);
CREATE INDEX rounds_by_time ON rounds (played_at);
CREATE INDEX rounds_by_game ON rounds (game, played_at);

CREATE TABLE people (
    name_key  TEXT PRIMARY KEY, -- the name without its letter case
    name      TEXT    NOT NULL,
    played_at INTEGER NOT NULL
) WITHOUT ROWID;
