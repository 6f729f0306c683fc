-- What saves a replay or a scan. Times are milliseconds.

-- What each seat has in its bank, 8 bytes each. Empty means that the journal alone tells.
ALTER TABLE progress ADD COLUMN bank_ms BLOB NOT NULL DEFAULT x'';

-- How many of the match's lines, up to and with this one, are spectators'.
ALTER TABLE chat ADD COLUMN spectator_lines INTEGER NOT NULL DEFAULT 0;
UPDATE chat SET spectator_lines = counted.lines
FROM (SELECT match_number, id, sum(spectator) OVER (PARTITION BY match_number ORDER BY id) AS lines
      FROM chat) AS counted
WHERE chat.match_number = counted.match_number AND chat.id = counted.id AND counted.lines > 0;

-- A copy from `matches`, so that a player's listed matches are found without reading the others.
ALTER TABLE seats ADD COLUMN unlisted INTEGER NOT NULL DEFAULT FALSE;
UPDATE seats SET unlisted = TRUE WHERE match_number IN (SELECT number FROM matches WHERE NOT listed);
CREATE INDEX listed_seats ON seats (player, match_number, unlisted) WHERE NOT unlisted;
