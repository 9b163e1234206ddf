-- `document` is the tournament itself. The other columns are copies, there to be searched.
-- `pending`: it is live, or has something left to post, close or repeat.
CREATE TABLE events (
    id TEXT PRIMARY KEY,
    guild BIGINT NOT NULL,
    number INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    live INTEGER NOT NULL,
    pending INTEGER NOT NULL,
    channel BIGINT NOT NULL,
    message BIGINT,
    document TEXT NOT NULL,
    UNIQUE (guild, number)
);
CREATE INDEX events_pending ON events (guild) WHERE pending = 1;
CREATE INDEX events_message ON events (message) WHERE live = 1;

-- Everyone whom a tournament names.
CREATE TABLE event_people (
    person BIGINT NOT NULL,
    event_id TEXT NOT NULL,
    guild BIGINT NOT NULL,
    PRIMARY KEY (person, event_id)
);

CREATE TABLE titles (
    event_id TEXT NOT NULL,
    person BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    event_name TEXT NOT NULL,
    event_number INTEGER NOT NULL,
    won_at BIGINT NOT NULL,
    role BIGINT,
    PRIMARY KEY (event_id, person)
);
CREATE INDEX titles_guild ON titles (guild, person);
