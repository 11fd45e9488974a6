-- This runs on SQLite and on PostgreSQL alike. Never edit a migration that has been released: add V2.

-- A process holds its tables while its row is here. It raises the beat with every commit, and once a second.
CREATE TABLE leases (
    id TEXT PRIMARY KEY,
    address TEXT NOT NULL,
    beat BIGINT NOT NULL
);

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    token_hash TEXT NOT NULL UNIQUE,
    wallet BIGINT NOT NULL CHECK (wallet >= 0)
);

-- A table of the lobby was opened by a player, and a private one by nobody. The journal is the room's short one, as of an input.
CREATE TABLE game_tables (
    id TEXT PRIMARY KEY,
    opened_by TEXT REFERENCES players,
    game TEXT NOT NULL,
    stake BIGINT NOT NULL,
    is_open BOOLEAN NOT NULL,
    lease TEXT REFERENCES leases ON DELETE SET NULL,
    journal TEXT NOT NULL,
    journal_input BIGINT NOT NULL
);
CREATE INDEX game_tables_by_lease ON game_tables (lease) WHERE is_open;
CREATE INDEX game_tables_of_the_lobby ON game_tables (opened_by) WHERE is_open;

-- A table's rows, in order, are its whole journal. The first holds all that came before the table was stored.
CREATE TABLE inputs (
    table_id TEXT NOT NULL,
    number BIGINT NOT NULL,
    lines TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- The occupant is the room's id for the person, or 0 while they wait for the next round. Only a player's purse is kept here.
CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES game_tables,
    token_hash TEXT NOT NULL,
    player TEXT UNIQUE REFERENCES players,
    occupant BIGINT NOT NULL,
    purse BIGINT NOT NULL CHECK (purse >= 0),
    PRIMARY KEY (table_id, token_hash)
);

-- The archive. Each record is sealed.
CREATE TABLE rounds (
    table_id TEXT NOT NULL REFERENCES game_tables,
    round INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (table_id, round)
);

-- What each round did to each seat's purse, and what the house took of it. The rows of a round add up to 0.
CREATE TABLE ledger (
    table_id TEXT NOT NULL,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    player TEXT REFERENCES players,
    ended BIGINT NOT NULL,
    coins BIGINT NOT NULL,
    commission BIGINT NOT NULL,
    PRIMARY KEY (table_id, round, seat),
    FOREIGN KEY (table_id, round) REFERENCES rounds
);
CREATE INDEX ledger_by_player ON ledger (player, ended);
