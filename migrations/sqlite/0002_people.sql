-- Accounts, ratings and quick match. Times are milliseconds since 1970.

-- Who answers for the player: an account's own id, a bot account's owner, or null for a guest.
ALTER TABLE players ADD COLUMN account BLOB;
-- An account's name, without whatever does not tell two names apart.
ALTER TABLE players ADD COLUMN name_key TEXT;
-- An argon2 hash in PHC form. Only a person's account has one.
ALTER TABLE players ADD COLUMN password TEXT;
ALTER TABLE players ADD COLUMN banned INTEGER NOT NULL DEFAULT FALSE;
-- The row stays, without its name, for the sake of the matches that it played in.
ALTER TABLE players ADD COLUMN deleted INTEGER NOT NULL DEFAULT FALSE;
CREATE UNIQUE INDEX account_names ON players (name_key) WHERE name_key IS NOT NULL;
CREATE INDEX players_by_account ON players (account) WHERE account IS NOT NULL;

ALTER TABLE tokens ADD COLUMN issued_at INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tokens_by_player ON tokens (player);

CREATE INDEX seats_by_player ON seats (player, match_number) WHERE player IS NOT NULL;
CREATE INDEX chat_by_player ON chat (player);

ALTER TABLE matches ADD COLUMN rated INTEGER NOT NULL DEFAULT FALSE;

CREATE TABLE ratings (
    player    BLOB    NOT NULL REFERENCES players,
    game      TEXT    NOT NULL,
    rating    REAL    NOT NULL,
    deviation REAL    NOT NULL,
    matches   INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    settled   INTEGER NOT NULL, -- it rests on enough matches not to be provisional
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX leaderboard ON ratings (game, settled DESC, rating DESC, player);

-- Written with a rated match's last entry.
CREATE TABLE rating_changes (
    match_number  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat          INTEGER NOT NULL,
    rating_before REAL    NOT NULL,
    rating_after  REAL    NOT NULL,
    PRIMARY KEY (match_number, seat)
) STRICT, WITHOUT ROWID;

-- Waits for a quick match. A closed ticket is kept for a while, to answer requests that come late.
CREATE TABLE tickets (
    player      BLOB    NOT NULL REFERENCES players,
    sha256      BLOB    NOT NULL,
    game        TEXT    NOT NULL,
    seats       INTEGER NOT NULL,
    rated       INTEGER NOT NULL,
    people_only INTEGER NOT NULL,
    since       INTEGER NOT NULL,
    polled_at   INTEGER NOT NULL,
    closed      INTEGER NOT NULL,
    match_id    BLOB,            -- null in a closed ticket that was cancelled
    seat        INTEGER,
    PRIMARY KEY (player, sha256)
) STRICT, WITHOUT ROWID;
CREATE INDEX open_tickets ON tickets (game, seats, rated, polled_at) WHERE NOT closed;
CREATE INDEX tickets_by_age ON tickets (polled_at);
