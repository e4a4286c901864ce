-- Runs on SQLite and PostgreSQL. Times are epoch milliseconds, days count from 1970-01-01,
-- and flags are 0 or 1.

CREATE TABLE servers (
    id BIGINT NOT NULL PRIMARY KEY,
    locale TEXT NOT NULL DEFAULT 'en',
    language TEXT,
    zone TEXT NOT NULL DEFAULT 'UTC',
    turn_minute BIGINT NOT NULL DEFAULT 0,
    daily_channel BIGINT,
    daily_role BIGINT,
    daily_length BIGINT NOT NULL DEFAULT 4,
    daily_difficulty TEXT,
    timer_channel BIGINT,
    timer_minutes BIGINT,
    timer_length BIGINT,
    timer_difficulty TEXT,
    timer_seconds BIGINT,
    timer_unplayed BIGINT,
    recipe TEXT,
    left_at BIGINT
);
CREATE INDEX departed_servers ON servers (left_at) WHERE left_at IS NOT NULL;

CREATE TABLE challenge_channels (
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    allowed BIGINT NOT NULL,
    PRIMARY KEY (server_id, channel_id)
);

CREATE TABLE members (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    streak BIGINT NOT NULL DEFAULT 0,
    best_streak BIGINT NOT NULL DEFAULT 0,
    freezes BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, player_id)
);
CREATE INDEX members_by_player ON members (player_id);

CREATE TABLE rounds (
    id BIGINT NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    server_id BIGINT,
    channel_id BIGINT,
    message_id BIGINT,
    starter_id BIGINT,
    start_word TEXT NOT NULL,
    goal_word TEXT NOT NULL,
    par BIGINT NOT NULL,
    answer TEXT NOT NULL,
    list_content TEXT NOT NULL,
    list_recipe TEXT,
    difficulty TEXT NOT NULL,
    ranked BIGINT NOT NULL,
    number BIGINT,
    day BIGINT NOT NULL,
    series_id BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    deadline BIGINT,
    closed_at BIGINT,
    cancelled BIGINT NOT NULL,
    excused BIGINT NOT NULL
);
CREATE UNIQUE INDEX one_challenge_a_channel ON rounds (channel_id)
    WHERE kind = 'challenge' AND closed_at IS NULL;
CREATE UNIQUE INDEX one_daily_a_number ON rounds (server_id, number) WHERE kind = 'daily';
CREATE UNIQUE INDEX one_daily_a_day ON rounds (server_id, day) WHERE kind = 'daily';
CREATE INDEX open_contests ON rounds (server_id) WHERE closed_at IS NULL AND kind <> 'practice';
CREATE INDEX rounds_by_server ON rounds (server_id, opened_at);
CREATE INDEX challenges_by_channel ON rounds (channel_id, opened_at) WHERE kind = 'challenge';
CREATE INDEX challenges_by_series ON rounds (series_id) WHERE kind = 'challenge';
CREATE INDEX rounds_by_starter ON rounds (starter_id, kind, opened_at);
CREATE INDEX practice_by_age ON rounds (opened_at) WHERE kind = 'practice';

-- `live` marks a board of an open ranked round, so that the courtesy need not read old ones.
CREATE TABLE entries (
    round_id BIGINT NOT NULL REFERENCES rounds (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    board TEXT NOT NULL,
    revision BIGINT NOT NULL,
    refused TEXT,
    finished_at BIGINT,
    live BIGINT NOT NULL,
    PRIMARY KEY (round_id, player_id)
);
CREATE INDEX entries_by_player ON entries (player_id, live);

-- `over_par` is NULL for a player who did not finish. `counts` says whether leaderboards add it.
CREATE TABLE results (
    round_id BIGINT NOT NULL REFERENCES rounds (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    day BIGINT NOT NULL,
    ranked BIGINT NOT NULL,
    points BIGINT NOT NULL,
    over_par BIGINT,
    millis BIGINT,
    won BIGINT NOT NULL,
    counts BIGINT NOT NULL,
    voided BIGINT NOT NULL,
    PRIMARY KEY (round_id, player_id)
);
CREATE INDEX standings ON results (server_id, kind, player_id, day, counts, points);

-- Due work and the outbox. `sent_at` is the earliest attempt whose outcome is unknown.
CREATE TABLE jobs (
    name TEXT NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    server_id BIGINT NOT NULL,
    round_id BIGINT,
    channel_id BIGINT,
    priority BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    state TEXT NOT NULL DEFAULT 'pending',
    lease_until BIGINT NOT NULL DEFAULT 0,
    revision BIGINT NOT NULL DEFAULT 0,
    attempts BIGINT NOT NULL DEFAULT 0,
    sent_at BIGINT,
    fault TEXT
);
CREATE INDEX due_jobs ON jobs (priority, due_at) WHERE state = 'pending';
CREATE INDEX finished_jobs ON jobs (state, due_at) WHERE state <> 'pending';
CREATE INDEX jobs_by_server ON jobs (server_id);

-- When the next caller may pass, for limits that all processes share.
CREATE TABLE gates (
    name TEXT NOT NULL PRIMARY KEY,
    next_at BIGINT NOT NULL
);

-- Word lists and recipes, each under the hash of its body. Server 0 holds the built-in lists.
CREATE TABLE list_versions (
    server_id BIGINT NOT NULL,
    hash TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (server_id, hash)
);

-- What moderators did. An `undoable` change keeps the recipe that it replaced.
CREATE TABLE changes (
    server_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    player_id BIGINT,
    made_at BIGINT NOT NULL,
    action TEXT NOT NULL,
    target_id BIGINT,
    undoable BIGINT NOT NULL,
    undone BIGINT NOT NULL,
    recipe_before TEXT,
    PRIMARY KEY (server_id, number)
);
CREATE INDEX changes_by_player ON changes (player_id);
CREATE INDEX changes_by_target ON changes (target_id) WHERE target_id IS NOT NULL;

-- Uploads that wait for Confirm. `file` is base64.
CREATE TABLE drafts (
    id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    file TEXT NOT NULL
);

CREATE TABLE suggestions (
    server_id BIGINT NOT NULL,
    word TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (server_id, word, player_id)
);
CREATE INDEX suggestions_by_player ON suggestions (player_id);
