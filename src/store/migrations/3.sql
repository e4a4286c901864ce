-- The browser board. Guests, rooms and the site have negative ids, which Discord never gives.

-- A `link` works once, and becomes a `session`. A guest's session has no `expires_at`.
CREATE TABLE sessions (
    hash TEXT NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    player_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    locale TEXT,
    server_id BIGINT,
    channel_id BIGINT,
    thread_of BIGINT,
    round_id BIGINT,
    expires_at BIGINT
);
CREATE INDEX sessions_by_player ON sessions (player_id);
CREATE INDEX sessions_by_server ON sessions (server_id);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- The round that launched a member's Activity, since Discord does not pass it on.
CREATE TABLE clicks (
    player_id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT,
    channel_id BIGINT,
    thread_of BIGINT,
    round_id BIGINT,
    expires_at BIGINT NOT NULL
);

CREATE TABLE guests (
    player_id BIGINT NOT NULL PRIMARY KEY,
    seen_at BIGINT NOT NULL
);
CREATE INDEX guests_by_age ON guests (seen_at);

CREATE TABLE rooms (
    server_id BIGINT NOT NULL PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    used_at BIGINT NOT NULL
);
CREATE INDEX rooms_by_age ON rooms (used_at);

-- `arrival` counts up in each room, and the guest with the lowest is its host.
CREATE TABLE room_guests (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    arrival BIGINT NOT NULL,
    PRIMARY KEY (server_id, player_id)
);
CREATE UNIQUE INDEX room_guests_by_arrival ON room_guests (server_id, arrival);
CREATE INDEX room_guests_by_player ON room_guests (player_id);

-- A row for each open page in a lobby. The page renews it, so a process that dies leaves none for long.
CREATE TABLE presence (
    id BIGINT NOT NULL PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX presence_by_channel ON presence (server_id, channel_id, player_id);
CREATE INDEX presence_by_player ON presence (player_id);

-- What the Play button opens. NULL leaves it to the bot.
ALTER TABLE servers ADD COLUMN play_opens TEXT;
