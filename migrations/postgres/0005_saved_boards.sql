-- The boards that players have saved. A match has its own hold on its source, so it outlives one.
CREATE TABLE saved_boards (
    id           UUID    PRIMARY KEY,
    owner        UUID    NOT NULL REFERENCES players,
    game         TEXT    NOT NULL,
    source       BYTEA   NOT NULL REFERENCES sources,
    name         TEXT    NOT NULL,
    translations TEXT    NOT NULL, -- JSON
    saved_at     BIGINT  NOT NULL  -- milliseconds
);

CREATE INDEX saved_boards_by_owner ON saved_boards (owner);
CREATE INDEX saved_boards_by_source ON saved_boards (source);
