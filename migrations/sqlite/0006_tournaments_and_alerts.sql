-- Tournaments, alerts and standing orders. Times are milliseconds since 1970.

-- Tournaments



-- Alerts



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
