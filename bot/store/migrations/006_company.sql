-- Who wants a mention when a lobby of a game needs people. `ends_at` is wall time; NULL is always.
CREATE TABLE callees (
    guild INTEGER NOT NULL,
    family TEXT NOT NULL,
    user INTEGER NOT NULL,
    ends_at REAL,
    PRIMARY KEY (guild, family, user)
) WITHOUT ROWID;
CREATE INDEX callees_user ON callees (user);

-- The last day's calls. `user` is the person or the role that was mentioned.
CREATE TABLE calls (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    table_id TEXT NOT NULL,
    called_at REAL NOT NULL,
    PRIMARY KEY (guild, user, table_id)
) WITHOUT ROWID;

-- Who has asked for a computer's seat. `agreed` has a bit for each seat that said yes.
CREATE TABLE seat_requests (
    table_id TEXT NOT NULL,
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    seat INTEGER NOT NULL,
    lapses_at REAL NOT NULL,
    agreed INTEGER NOT NULL,
    refused INTEGER NOT NULL,
    PRIMARY KEY (table_id, user)
) WITHOUT ROWID;

-- Messages that are posted once. The key says which, and `taken` is set just before one is sent.
CREATE TABLE bulletins (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    user INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    language TEXT NOT NULL,
    taken INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, kind, subject, user)
) WITHOUT ROWID;
CREATE INDEX bulletins_waiting ON bulletins (guild) WHERE NOT taken;

-- `summarised` is the Monday, as an ordinal, of the last week that has been dealt with.
CREATE TABLE outreach (
    guild INTEGER PRIMARY KEY,
    call_role INTEGER NOT NULL DEFAULT 0,
    summary_channel INTEGER NOT NULL DEFAULT 0,
    language TEXT NOT NULL DEFAULT '',
    summarised INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX results_day ON results (guild, day);
CREATE INDEX results_season ON results (guild, season);
