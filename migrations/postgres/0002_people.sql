-- Accounts, ratings and quick match. Times are milliseconds since 1970.

-- Who answers for the player: an account's own id, a bot account's owner, or null for a guest.
ALTER TABLE players ADD COLUMN account UUID;
-- An account's name, without whatever does not tell two names apart.
ALTER TABLE players ADD COLUMN name_key TEXT;
-- An argon2 hash in PHC form. Only a person's account has one.
ALTER TABLE players ADD COLUMN password TEXT;
ALTER TABLE players ADD COLUMN banned BOOLEAN NOT NULL DEFAULT FALSE;
-- The row stays, without its name, for the sake of the matches that it played in.
ALTER TABLE players ADD COLUMN deleted BOOLEAN NOT NULL DEFAULT FALSE;
CREATE UNIQUE INDEX account_names ON players (name_key) WHERE name_key IS NOT NULL;
CREATE INDEX players_by_account ON players (account) WHERE account IS NOT NULL;

ALTER TABLE tokens ADD COLUMN issued_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tokens_by_player ON tokens (player);

CREATE INDEX seats_by_player ON seats (player, match_number) WHERE player IS NOT NULL;
CREATE INDEX chat_by_player ON chat (player);

ALTER TABLE matches ADD COLUMN rated BOOLEAN NOT NULL DEFAULT FALSE;

CREATE TABLE ratings (
    player    UUID    NOT NULL REFERENCES players,
    game      TEXT    NOT NULL,
    rating    FLOAT8  NOT NULL,
    deviation FLOAT8  NOT NULL,
    matches   BIGINT  NOT NULL,
    wins      BIGINT  NOT NULL,
    settled   BOOLEAN NOT NULL, -- it rests on enough matches not to be provisional
    PRIMARY KEY (player, game)
);
CREATE INDEX leaderboard ON ratings (game, settled DESC, rating DESC, player);

-- Written with a rated match's last entry.
CREATE TABLE rating_changes (
    match_number  BIGINT  NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat          BIGINT  NOT NULL,
    rating_before FLOAT8  NOT NULL,
    rating_after  FLOAT8  NOT NULL,
    PRIMARY KEY (match_number, seat)
);

-- Waits for a quick match. A closed ticket is kept for a while, to answer requests that come late.
CREATE TABLE tickets (
    player      UUID    NOT NULL REFERENCES players,
    sha256      BYTEA   NOT NULL,
    game        TEXT    NOT NULL,
    seats       BIGINT  NOT NULL,
    rated       BOOLEAN NOT NULL,
    people_only BOOLEAN NOT NULL,
    since       BIGINT  NOT NULL,
    polled_at   BIGINT  NOT NULL,
    closed      BOOLEAN NOT NULL,
    match_id    UUID,            -- null in a closed ticket that was cancelled
    seat        BIGINT,
    PRIMARY KEY (player, sha256)
);
CREATE INDEX open_tickets ON tickets (game, seats, rated, polled_at) WHERE NOT closed;
CREATE INDEX tickets_by_age ON tickets (polled_at);
