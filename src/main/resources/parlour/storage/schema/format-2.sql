-- Times are milliseconds since 1970, UTC. Constants are stored by name.
-- Salvage knows a table's rows by their number of columns and their types, so no two tables may be alike in both.

CREATE TABLE players (
    ref       INTEGER PRIMARY KEY AUTOINCREMENT,
    id        TEXT    NOT NULL UNIQUE,
    name      TEXT    NOT NULL,
    name_key  TEXT    UNIQUE, -- a person's name without its letter case; null for a computer
    colour    TEXT,           -- null for a computer
    played_at INTEGER NOT NULL
);

-- What a games night or other owner of matches keeps about itself, in its own terms.
CREATE TABLE owners (
    kind  TEXT NOT NULL,
    id    TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (kind, id)
);

CREATE TABLE packs (
    digest TEXT PRIMARY KEY, -- SHA-256 of the JSON
    json   TEXT NOT NULL
);

-- A match repeats its players' names, so that it outlives damage to any row but its own.
CREATE TABLE matches (
    ref        INTEGER PRIMARY KEY,
    id         TEXT    NOT NULL UNIQUE,
    game       TEXT    NOT NULL,
    mode       TEXT    NOT NULL,
    rules      INTEGER NOT NULL,
    setup      TEXT    NOT NULL, -- JSON, without its pack
    pack       TEXT,             -- a digest in packs
    seed       INTEGER NOT NULL,
    seed_text  TEXT    NOT NULL,
    player_1   INTEGER NOT NULL, -- a ref in players
    player_2   INTEGER NOT NULL, -- 0, with an empty name, where one plays alone
    name_1     TEXT    NOT NULL,
    name_2     TEXT    NOT NULL,
    computer_1 TEXT,             -- a computer's parameters as JSON; null for a person
    computer_2 TEXT,
    owner_kind TEXT,
    owner_id   TEXT,
    owner_part TEXT,
    started_at INTEGER NOT NULL,
    played_at  INTEGER NOT NULL,
    status     TEXT    NOT NULL,
    forfeit    INTEGER NOT NULL,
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
CREATE INDEX matches_by_owner ON matches (owner_kind, owner_id) WHERE owner_kind IS NOT NULL;
CREATE INDEX matches_by_pack ON matches (pack) WHERE pack IS NOT NULL;

-- A match's recording, in the pieces in which it was appended.
CREATE TABLE inputs (
    match     INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    last_step INTEGER NOT NULL,
    runs      TEXT    NOT NULL,
    PRIMARY KEY (match, last_step)
) WITHOUT ROWID;

-- A round repeats its match's rules and players, so that any sort or filter is one pass over one table.
CREATE TABLE rounds (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    match     INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    game      TEXT    NOT NULL,
    mode      TEXT    NOT NULL,
    rules     INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    player_1  INTEGER NOT NULL,
    player_2  INTEGER NOT NULL,
    name_1    TEXT    NOT NULL,
    name_2    TEXT    NOT NULL, -- or this round's own opponent, such as a monster
    outcome   TEXT    NOT NULL,
    score_1   INTEGER NOT NULL,
    score_2   INTEGER NOT NULL,
    sentence  INTEGER,          -- a ref in sentences
    -- The details in the order that the rules declare them; untyped, so that numbers sort as numbers.
    fact_1, fact_2, fact_3, fact_4, fact_5, fact_6, fact_7, fact_8,
    -- All that its sentence is made from. A name counts only if a fact is that player's seat.
    sentence_parts AS (json_array(game, mode, rules,
        iif('ONE' IN (fact_1, fact_2, fact_3, fact_4, fact_5, fact_6, fact_7, fact_8), name_1, ''),
        iif('TWO' IN (fact_1, fact_2, fact_3, fact_4, fact_5, fact_6, fact_7, fact_8), name_2, ''),
        fact_1, fact_2, fact_3, fact_4, fact_5, fact_6, fact_7, fact_8)),
    UNIQUE (match, number)
);
CREATE INDEX rounds_by_time ON rounds (played_at);
CREATE INDEX rounds_by_game ON rounds (game, played_at);

-- The tables below are derived, and only triggers add to them.

-- No words are stored. A search puts each of these into words once, however many rounds share it.
CREATE TABLE sentences (
    ref   INTEGER PRIMARY KEY,
    parts TEXT NOT NULL UNIQUE
);

CREATE TRIGGER round_added AFTER INSERT ON rounds BEGIN
    INSERT INTO sentences (parts) VALUES (new.sentence_parts) ON CONFLICT DO NOTHING;
    UPDATE rounds SET sentence = (SELECT ref FROM sentences WHERE parts = new.sentence_parts) WHERE id = new.id;
END;

CREATE TRIGGER round_renamed AFTER UPDATE OF name_1, name_2 ON rounds BEGIN
    INSERT INTO sentences (parts) VALUES (new.sentence_parts) ON CONFLICT DO NOTHING;
    UPDATE rounds SET sentence = (SELECT ref FROM sentences WHERE parts = new.sentence_parts) WHERE id = new.id;
END;

-- Running totals of the matches, so that counts and Home's cards cost the same at any size.
CREATE TABLE pairings (
    game     TEXT    NOT NULL,
    mode     TEXT    NOT NULL,
    rules    INTEGER NOT NULL,
    player_1 INTEGER NOT NULL,
    player_2 INTEGER NOT NULL,
    matches  INTEGER NOT NULL,
    rounds   INTEGER NOT NULL,
    won_1    INTEGER NOT NULL,
    won_2    INTEGER NOT NULL,
    drawn    INTEGER NOT NULL,
    PRIMARY KEY (game, mode, rules, player_1, player_2)
) WITHOUT ROWID;

-- Inserting a match here with a sign of 1 adds it to the totals, and with -1 takes it off.
CREATE VIEW pairing_changes (sign, game, mode, rules, player_1, player_2, rounds, status) AS
    SELECT 0, game, mode, rules, player_1, player_2, rounds, status FROM matches WHERE FALSE;

CREATE TRIGGER pairing_changed INSTEAD OF INSERT ON pairing_changes BEGIN
    INSERT INTO pairings VALUES (new.game, new.mode, new.rules, new.player_1, new.player_2, new.sign,
        new.sign * new.rounds, new.sign * (new.status = 'WON_BY_ONE'), new.sign * (new.status = 'WON_BY_TWO'),
        new.sign * (new.status = 'DRAWN'))
    ON CONFLICT DO UPDATE SET matches = matches + excluded.matches, rounds = rounds + excluded.rounds,
        won_1 = won_1 + excluded.won_1, won_2 = won_2 + excluded.won_2, drawn = drawn + excluded.drawn;
    DELETE FROM pairings WHERE matches = 0
        AND (game, mode, rules, player_1, player_2) = (new.game, new.mode, new.rules, new.player_1, new.player_2);
END;

CREATE TRIGGER match_added AFTER INSERT ON matches BEGIN
    INSERT INTO pairing_changes VALUES (1, new.game, new.mode, new.rules, new.player_1, new.player_2, new.rounds, new.status);
END;

CREATE TRIGGER match_changed AFTER UPDATE ON matches
WHEN (new.rounds, new.status, new.player_1, new.player_2) <> (old.rounds, old.status, old.player_1, old.player_2) BEGIN
    INSERT INTO pairing_changes VALUES
        (1, new.game, new.mode, new.rules, new.player_1, new.player_2, new.rounds, new.status),
        (-1, old.game, old.mode, old.rules, old.player_1, old.player_2, old.rounds, old.status);
END;

CREATE TRIGGER match_deleted AFTER DELETE ON matches BEGIN
    INSERT INTO pairing_changes VALUES (-1, old.game, old.mode, old.rules, old.player_1, old.player_2, old.rounds, old.status);
    DELETE FROM packs WHERE digest = old.pack AND NOT EXISTS (SELECT 1 FROM matches WHERE pack = old.pack);
END;
