-- Times are milliseconds since 1970. Ids are UUIDs, as 16 bytes.

CREATE TABLE players (
    id         BLOB    PRIMARY KEY,
    name       TEXT    NOT NULL,
    is_bot     INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE tokens (
    sha256 BLOB PRIMARY KEY,
    player BLOB NOT NULL REFERENCES players
) STRICT, WITHOUT ROWID;

-- The boards and scripts that matches have pinned.
CREATE TABLE sources (
    sha256 BLOB PRIMARY KEY,
    text   TEXT NOT NULL
) STRICT;

-- What is fixed when a match is created, and whether it is still on.
CREATE TABLE matches (
    number         INTEGER PRIMARY KEY AUTOINCREMENT,
    id             BLOB    NOT NULL UNIQUE,
    game           TEXT    NOT NULL,
    version        INTEGER NOT NULL,
    source         BLOB    REFERENCES sources,
    board          TEXT,
    options        TEXT    NOT NULL,
    practice       TEXT,
    seed           BLOB    NOT NULL,
    ask_seconds    INTEGER,          -- null when untimed
    bank_seconds   INTEGER NOT NULL,
    bot_pace_ms    INTEGER NOT NULL,
    listed         INTEGER NOT NULL,
    join_code      BLOB,             -- hashed
    creator        BLOB    NOT NULL REFERENCES players,
    created_at     INTEGER NOT NULL,
    request_key    BLOB,             -- the Idempotency-Key, hashed
    request_sha256 BLOB,
    rematch_of     BLOB    REFERENCES matches (id),
    stage          TEXT              -- the status, while the match is waiting or playing
) STRICT;
CREATE UNIQUE INDEX matches_by_request ON matches (creator, request_key) WHERE request_key IS NOT NULL;
CREATE UNIQUE INDEX rematches ON matches (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX listed_matches ON matches (number) WHERE listed;
CREATE INDEX lobby ON matches (stage, number) WHERE listed AND stage IS NOT NULL;
CREATE INDEX unfinished_matches ON matches (creator) WHERE stage IS NOT NULL;

-- What every entry changes, in narrow rows of its own so that a commit touches few pages.
CREATE TABLE progress (
    match_number INTEGER PRIMARY KEY REFERENCES matches,
    revision     INTEGER NOT NULL, -- every write is conditional on this
    status       TEXT    NOT NULL,
    seq          INTEGER NOT NULL,
    started_at   INTEGER,
    due_at       INTEGER,          -- when a clock, bot or timer next needs the match
    ranks        BLOB,             -- one byte a seat
    failed_entry INTEGER,
    failed_build TEXT,
    opening      INTEGER NOT NULL, -- the fingerprint of the opening position
    waiting      INTEGER NOT NULL, -- a bit for each seat that the match waits for
    paused_at    INTEGER,
    resumed_at   INTEGER,
    removed      BLOB    NOT NULL, -- the ids of guests who may not join again, end to end
    node         INTEGER NOT NULL  -- the process that runs its bots and clocks
) STRICT;
CREATE INDEX progress_by_due ON progress (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE seats (
    match_number INTEGER NOT NULL REFERENCES matches,
    seat         INTEGER NOT NULL,
    player       BLOB    REFERENCES players,
    bot          TEXT,
    label        TEXT,             -- the name of somebody else at the player's screen
    kept_for     BLOB    REFERENCES players,
    wants_pause  INTEGER NOT NULL,
    takeback     TEXT,
    misses       INTEGER NOT NULL, -- asks in a row that the clock answered
    is_out       INTEGER NOT NULL,
    unfinished   INTEGER NOT NULL, -- not out, and the match is waiting or playing
    PRIMARY KEY (match_number, seat)
) STRICT, WITHOUT ROWID;
-- Unless it holds every column that is asked for, SQLite prefers to read all of a player's seats.
CREATE INDEX unfinished_seats ON seats (player, match_number, seat, unfinished) WHERE unfinished;

-- The journal. Rows are only ever added.
CREATE TABLE entries (
    match_number INTEGER NOT NULL REFERENCES matches,
    seq          INTEGER NOT NULL,
    kind         TEXT    NOT NULL,
    seat         INTEGER,
    ask          INTEGER,
    command      TEXT,
    author       TEXT    NOT NULL,
    at           INTEGER NOT NULL,
    clock_ms     INTEGER NOT NULL,
    fingerprint  INTEGER NOT NULL,
    PRIMARY KEY (match_number, seq)
) STRICT, WITHOUT ROWID;

-- The latest few hundred, in the order in which they came. A commit adds to one page here, where in
-- `entries` it would rewrite a page for each match. They move there together.
CREATE TABLE new_entries (
    match_number INTEGER NOT NULL,
    seq          INTEGER NOT NULL,
    kind         TEXT    NOT NULL,
    seat         INTEGER,
    ask          INTEGER,
    command      TEXT,
    author       TEXT    NOT NULL,
    at           INTEGER NOT NULL,
    clock_ms     INTEGER NOT NULL,
    fingerprint  INTEGER NOT NULL
) STRICT;

-- What is read.
CREATE VIEW journal AS SELECT * FROM entries UNION ALL SELECT * FROM new_entries;

CREATE TABLE chat (
    match_number INTEGER NOT NULL REFERENCES matches,
    id           INTEGER NOT NULL,
    player       BLOB    NOT NULL REFERENCES players,
    name         TEXT    NOT NULL,
    spectator    INTEGER NOT NULL,
    text         TEXT    NOT NULL,
    at           INTEGER NOT NULL,
    removed      INTEGER NOT NULL DEFAULT FALSE, -- its row stays, so that its id is not used again
    PRIMARY KEY (match_number, id)
) STRICT, WITHOUT ROWID;

-- News for the other processes that use the database, kept for some minutes.
CREATE TABLE bulletins (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    node INTEGER NOT NULL,
    at   INTEGER NOT NULL,
    body TEXT    NOT NULL
) STRICT;

-- The sources that were made from seeds lately. One that leaves this list is deleted, unless a match
-- has pinned it.
CREATE TABLE spare_sources (
    sha256  BLOB    PRIMARY KEY,
    made_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX spare_sources_by_age ON spare_sources (made_at);
CREATE INDEX matches_by_source ON matches (source) WHERE source IS NOT NULL;
