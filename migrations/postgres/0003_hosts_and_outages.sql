-- Who manages a table, and the time that clocks leave out. Times are milliseconds since 1970.

-- The ids of those who manage the match, end to end, the present one first. Empty means its creator.
ALTER TABLE progress ADD COLUMN host_queue BYTEA NOT NULL DEFAULT '';
UPDATE progress SET host_queue = uuid_send(creator) FROM matches
WHERE number = match_number AND stage = 'waiting';

-- What each seat's open ask, and then the rules' timer, had used at `resumed_at`: 8 bytes each.
ALTER TABLE progress ADD COLUMN used_ms BYTEA NOT NULL DEFAULT '';

CREATE INDEX kept_seats ON seats (kept_for, match_number) WHERE kept_for IS NOT NULL;

-- The ticket has a match, and no poll has yet been answered with it.
ALTER TABLE tickets ADD COLUMN untold BOOLEAN NOT NULL DEFAULT FALSE;

-- The latest time at which a server was running. It has one row at most.
CREATE TABLE heartbeat (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    at BIGINT NOT NULL
);
INSERT INTO heartbeat SELECT 1, at FROM bulletins ORDER BY at DESC LIMIT 1;

-- When players could not be served.
CREATE TABLE outages (
    began BIGINT PRIMARY KEY,
    ended BIGINT NOT NULL
);
