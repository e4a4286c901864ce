-- What queries need to know of a round's mode, so that none of them has to list the modes.
ALTER TABLE rounds ADD COLUMN shared BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN urgent BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN by_timer BIGINT NOT NULL DEFAULT 0;
-- Everyone plays on the entry of player 0.
ALTER TABLE rounds ADD COLUMN one_board BIGINT NOT NULL DEFAULT 0;
-- Its place in `series_id`, from 1. NULL if it is in no series.
ALTER TABLE rounds ADD COLUMN series_number BIGINT;
-- Not NULL between the close and the last batch of scoring.
ALTER TABLE rounds ADD COLUMN settling BIGINT;
ALTER TABLE rounds ADD COLUMN round_revision BIGINT NOT NULL DEFAULT 1;

UPDATE rounds SET shared = 1 WHERE kind = 'daily';
UPDATE rounds SET shared = 1, urgent = 1,
    by_timer = CASE WHEN starter_id IS NULL THEN 1 ELSE 0 END,
    series_number = (SELECT COUNT(*) FROM rounds earlier
        WHERE earlier.series_id = rounds.series_id AND earlier.kind = 'challenge'
            AND earlier.opened_at <= rounds.opened_at)
    WHERE kind = 'challenge';

DROP INDEX open_contests;
DROP INDEX challenges_by_series;
DROP INDEX practice_by_age;
DROP INDEX rounds_by_starter;
CREATE INDEX rounds_by_starter ON rounds (starter_id, shared, opened_at);
CREATE INDEX shared_rounds ON rounds (server_id, closed_at) WHERE shared = 1;
CREATE INDEX rounds_by_series ON rounds (series_id) WHERE series_number IS NOT NULL;
CREATE INDEX private_by_age ON rounds (opened_at) WHERE shared = 0;

-- `live` now marks every board that its round's close has still to score, ranked or not.
UPDATE entries SET live = 1
    WHERE round_id IN (SELECT id FROM rounds WHERE shared = 1 AND closed_at IS NULL);

-- Runs of rounds whose points add up. `length` counts them.
CREATE TABLE series (
    id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    length BIGINT NOT NULL
);
CREATE INDEX series_by_server ON series (server_id);
INSERT INTO series (id, server_id, length)
    SELECT series_id, MIN(server_id), COUNT(*) FROM rounds WHERE kind = 'challenge' GROUP BY series_id;

-- Those who take part in a round without a board of their own.
CREATE TABLE participants (
    round_id BIGINT NOT NULL REFERENCES rounds (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (round_id, player_id)
);
CREATE INDEX participants_by_player ON participants (player_id);
CREATE INDEX participants_by_server ON participants (server_id);

-- What a draft's file holds beyond the part in its own row. `file` is base64.
CREATE TABLE draft_parts (
    draft BIGINT NOT NULL,
    number BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    file TEXT NOT NULL,
    PRIMARY KEY (draft, number)
);
