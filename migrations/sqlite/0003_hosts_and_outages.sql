-- Who manages a table, and the time that clocks leave out. Times are milliseconds since 1970.

-- The ids of those who manage the match, end to end, the present one first. Empty means its creator.
ALTER TABLE progress ADD COLUMN host_queue BLOB NOT NULL DEFAULT x'';
UPDATE progress SET host_queue = (SELECT creator FROM matches WHERE number = match_number)
WHERE status = 'waiting';

-- What each seat's open ask, and then the rules' timer, had used at `resumed_at`: 8 bytes each.
ALTER TABLE progress ADD COLUMN used_ms BLOB NOT NULL DEFAULT x'';

CREATE INDEX kept_seats ON seats (kept_for, match_number, unfinished) WHERE kept_for IS NOT NULL;

-- The ticket has a match, and no poll has yet been answered with it.
ALTER TABLE tickets ADD COLUMN untold INTEGER NOT NULL DEFAULT FALSE;

-- The latest time at which a server was running. It has one row at most.
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at INTEGER NOT NULL
) STRICT;
INSERT INTO heartbeat SELECT 1, at FROM journal UNION ALL SELECT 1, created_at FROM matches
ORDER BY 2 DESC LIMIT 1;

-- When players could not be served.
CREATE TABLE outages (
    began INTEGER PRIMARY KEY,
    ended INTEGER NOT NULL
) STRICT;
