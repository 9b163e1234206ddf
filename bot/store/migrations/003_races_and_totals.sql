-- Counts every commit, where `revision` counts only those that the public table shows.
ALTER TABLE tables ADD COLUMN serial INTEGER NOT NULL DEFAULT 0;

-- Each key lets one of several who ask at once succeed.
CREATE TABLE shares (
    table_id TEXT NOT NULL,
    channel INTEGER NOT NULL,
    PRIMARY KEY (table_id, channel)
) WITHOUT ROWID;
CREATE TABLE seasons (
    guild INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (guild, number)
) WITHOUT ROWID;

-- `results.crew` names nobody: it is shared by one day's matches among the same people, on every
-- result that the daily cap alone could leave unrated. `mark`, a keyed hash of those people, finds it.
CREATE TABLE meetings (
    day INTEGER NOT NULL,
    mark TEXT NOT NULL,
    crew TEXT NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;
UPDATE results SET crew = NULL;
UPDATE results SET crew = met.crew FROM (
    SELECT id, min(id) OVER (PARTITION BY guild, day, people) AS crew FROM results JOIN (
        SELECT result, group_concat(user) AS people FROM (
            SELECT result, user, side FROM outcomes WHERE user IS NOT NULL ORDER BY result, user
        ) GROUP BY result HAVING count(DISTINCT side) > 1
    ) ON result = id
) AS met WHERE met.id = results.id;

ALTER TABLE outcomes ADD COLUMN late INTEGER NOT NULL DEFAULT 0;

-- Servers whose totals are rebuilt before the database is used. In format 2 voiding could damage
-- ratings, and no totals were kept by seat count.
CREATE TABLE stale_totals (guild INTEGER PRIMARY KEY);
INSERT INTO stale_totals SELECT DISTINCT guild FROM results;
