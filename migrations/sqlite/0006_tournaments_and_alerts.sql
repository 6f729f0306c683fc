-- Tournaments, alerts and standing orders. Times are milliseconds since 1970.

-- Tournaments

CREATE TABLE tournaments (
    number          INTEGER PRIMARY KEY AUTOINCREMENT,
    id              BLOB    NOT NULL UNIQUE,
    organiser       BLOB    NOT NULL REFERENCES players,
    name            TEXT    NOT NULL,
    format          TEXT    NOT NULL,
    game            TEXT    NOT NULL,
    version         INTEGER NOT NULL,
    source          BLOB    REFERENCES sources,
    board           TEXT,
    options         TEXT    NOT NULL,
    ask_seconds     INTEGER,          -- null when untimed
    bank_seconds    INTEGER NOT NULL,
    bot_pace_ms     INTEGER NOT NULL,
    table_size      INTEGER NOT NULL,
    least_seats     INTEGER NOT NULL,
    rounds          INTEGER,          -- of a Swiss, if its organiser gave them
    games           INTEGER NOT NULL,
    show_up_seconds INTEGER NOT NULL,
    break_seconds   INTEGER NOT NULL,
    rated           INTEGER NOT NULL,
    roster_only     INTEGER NOT NULL,
    most_entrants   INTEGER NOT NULL,
    request_key     BLOB,             -- the Idempotency-Key, hashed
    request_sha256  BLOB,
    created_at      INTEGER NOT NULL,
    status          TEXT    NOT NULL DEFAULT 'open',
    since           INTEGER NOT NULL, -- when it came to have that status
    has_started     INTEGER NOT NULL DEFAULT FALSE,
    round           INTEGER NOT NULL DEFAULT 0,
    next_round_at   INTEGER,          -- the end of a break
    revision        INTEGER NOT NULL DEFAULT 0,
    due_at          INTEGER,          -- when it next needs a server
    calls           INTEGER NOT NULL DEFAULT 0 -- how often it has been made due
) STRICT;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser, number);
CREATE UNIQUE INDEX tournaments_by_request ON tournaments (organiser, request_key)
WHERE request_key IS NOT NULL;
CREATE INDEX tournaments_by_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_by_source ON tournaments (source) WHERE source IS NOT NULL;

CREATE TABLE entrants (
    tournament  INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    id          BLOB    NOT NULL, -- the player's, or one that is made up for a server bot
    player      BLOB    REFERENCES players,
    bot         TEXT,
    status      TEXT    NOT NULL,
    place       INTEGER NOT NULL, -- in the order of joining
    seed        INTEGER,          -- from 0; given at the start, or on entering late
    first_round INTEGER NOT NULL,
    misses      INTEGER NOT NULL DEFAULT 0, -- games running that it has forfeited
    PRIMARY KEY (tournament, id)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX entrants_by_seed ON entrants (tournament, seed) WHERE seed IS NOT NULL;
CREATE INDEX entrants_by_player ON entrants (player, tournament) WHERE player IS NOT NULL;

-- One game of a pairing, or a bye. Its result outlives its match.
CREATE TABLE tournament_tables (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round      INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    game       INTEGER NOT NULL,
    seeds      BLOB    NOT NULL, -- the entrant in each seat, 4 bytes each
    match_id   BLOB,
    ranks      BLOB,             -- one byte a seat, and 0 for a forfeit
    unfinished INTEGER NOT NULL DEFAULT FALSE, -- its match ended with no result of its own
    PRIMARY KEY (tournament, round, number, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX open_tables ON tournament_tables (tournament, match_id) WHERE ranks IS NULL;

ALTER TABLE matches ADD COLUMN tournament BLOB REFERENCES tournaments (id);
ALTER TABLE matches ADD COLUMN tournament_round INTEGER;
ALTER TABLE matches ADD COLUMN tournament_table INTEGER;
ALTER TABLE matches ADD COLUMN tournament_game INTEGER;
-- What each seat has for its first move, 8 bytes each.
ALTER TABLE matches ADD COLUMN show_up_ms BLOB;
CREATE INDEX matches_by_tournament ON matches (tournament, stage) WHERE tournament IS NOT NULL;


-- Alerts

-- The key that signs pushes. It has one row at most.
CREATE TABLE push_key (
    id    INTEGER PRIMARY KEY CHECK (id = 1),
    pkcs8 BLOB    NOT NULL
) STRICT;

-- A browser's push subscription, which ends with its token, or a webhook.
CREATE TABLE destinations (
    id           BLOB    PRIMARY KEY,
    owner        BLOB    NOT NULL REFERENCES players,
    token        BLOB    REFERENCES tokens ON DELETE CASCADE,
    address      TEXT    NOT NULL,
    keys         BLOB,    -- the browser's public key and secret, end to end
    language     TEXT    NOT NULL,
    page_url     TEXT,
    match_id     BLOB    REFERENCES matches (id) ON DELETE CASCADE,
    tournament   BLOB    REFERENCES tournaments (id) ON DELETE CASCADE,
    created_at   INTEGER NOT NULL,
    tried_at     INTEGER,
    tried_status INTEGER  -- of HTTP; null if nothing answered
) STRICT;
CREATE INDEX destinations_by_owner ON destinations (owner);
CREATE UNIQUE INDEX pushes_by_token ON destinations (token) WHERE token IS NOT NULL;
CREATE INDEX pushes_by_address ON destinations (address) WHERE token IS NOT NULL;
CREATE INDEX webhooks_by_match ON destinations (match_id) WHERE match_id IS NOT NULL;
CREATE INDEX webhooks_by_tournament ON destinations (tournament) WHERE tournament IS NOT NULL;

-- A row stays for as long as its reason does, so that nobody is told twice.
CREATE TABLE alerts (
    destination BLOB    NOT NULL REFERENCES destinations ON DELETE CASCADE,
    subject     BLOB    NOT NULL, -- a match or a tournament
    kind        TEXT    NOT NULL,
    player      BLOB    NOT NULL, -- whom it is about; nil for everybody
    cause       INTEGER NOT NULL, -- with a higher one, it is a new alert
    ripe_at     INTEGER NOT NULL, -- when it was first due
    due_at      INTEGER,          -- null once it has been sent or given up
    failures    INTEGER NOT NULL,
    PRIMARY KEY (destination, subject, kind, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX alerts_by_subject ON alerts (subject);
CREATE INDEX alerts_by_due ON alerts (due_at) WHERE due_at IS NOT NULL;

-- The revision up to which an unfinished match's alerts have been raised.
CREATE TABLE alert_marks (
    match_number INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    revision     INTEGER NOT NULL
) STRICT;

-- Slow games

-- What a seat's player has left to be played for them. No other seat may learn it.
CREATE TABLE standing_orders (
    match_number INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat         INTEGER NOT NULL,
    orders       TEXT    NOT NULL, -- JSON
    PRIMARY KEY (match_number, seat)
) STRICT, WITHOUT ROWID;

-- The invitations by name that were sent lately, by which they are limited. A row comes just before
-- its match or its kept seat.
CREATE TABLE invitations (
    id       BLOB    PRIMARY KEY,
    invitee  BLOB    NOT NULL REFERENCES players,
    inviter  BLOB    NOT NULL REFERENCES players,
    match_id BLOB    NOT NULL,
    stranger INTEGER NOT NULL, -- the two had not played together
    sent_at  INTEGER NOT NULL,
    declined INTEGER NOT NULL
) STRICT;
CREATE INDEX invitations_by_invitee ON invitations (invitee, sent_at);
CREATE INDEX invitations_by_inviter ON invitations (inviter);
CREATE INDEX invitations_by_match ON invitations (match_id);
