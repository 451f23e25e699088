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
CREATE INDEX matches_by_time ON matches (started_at);
CREATE INDEX matches_by_game ON matches (game, started_at);
CREATE INDEX matches_decided ON matches (game, played_at) WHERE status IN ('WON_BY_ONE', 'WON_BY_TWO', 'DRAWN');

-- Running totals of the matches, so that counts and Home's cards cost the same at any size. Only triggers write here.
CREATE TABLE pairings (
    game     TEXT    NOT NULL,
    player_1 TEXT    NOT NULL,
    player_2 TEXT    NOT NULL,
    matches  INTEGER NOT NULL,
    rounds   INTEGER NOT NULL,
    won_1    INTEGER NOT NULL,
    won_2    INTEGER NOT NULL,
    drawn    INTEGER NOT NULL,
    PRIMARY KEY (game, player_1, player_2)
) WITHOUT ROWID;

CREATE TRIGGER match_added AFTER INSERT ON matches BEGIN
    INSERT INTO pairings VALUES (new.game, new.player_1, new.player_2, 1, new.rounds,
        new.status = 'WON_BY_ONE', new.status = 'WON_BY_TWO', new.status = 'DRAWN')
    ON CONFLICT DO UPDATE SET matches = matches + 1, rounds = rounds + excluded.rounds,
        won_1 = won_1 + excluded.won_1, won_2 = won_2 + excluded.won_2, drawn = drawn + excluded.drawn;
END;

CREATE TRIGGER match_played AFTER UPDATE ON matches WHEN new.rounds <> old.rounds OR new.status <> old.status BEGIN
    UPDATE pairings SET rounds = rounds + new.rounds - old.rounds,
        won_1 = won_1 + (new.status = 'WON_BY_ONE') - (old.status = 'WON_BY_ONE'),
        won_2 = won_2 + (new.status = 'WON_BY_TWO') - (old.status = 'WON_BY_TWO'),
        drawn = drawn + (new.status = 'DRAWN') - (old.status = 'DRAWN')
    WHERE (game, player_1, player_2) = (old.game, old.player_1, old.player_2);
END;

CREATE TRIGGER match_deleted AFTER DELETE ON matches BEGIN
    UPDATE pairings SET matches = matches - 1, rounds = rounds - old.rounds,
        won_1 = won_1 - (old.status = 'WON_BY_ONE'),
        won_2 = won_2 - (old.status = 'WON_BY_TWO'),
        drawn = drawn - (old.status = 'DRAWN')
    WHERE (game, player_1, player_2) = (old.game, old.player_1, old.player_2);
    DELETE FROM pairings WHERE (game, player_1, player_2) = (old.game, old.player_1, old.player_2) AND matches = 0;
END;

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
