-- Only a daily that was played out keeps a streak.
ALTER TABLE dailies ADD COLUMN resigned INTEGER NOT NULL DEFAULT 0;
UPDATE dailies SET resigned = 1 WHERE EXISTS (
    SELECT 1 FROM results JOIN outcomes ON result = id
    WHERE results.table_id = dailies.table_id AND outcomes.resigned
);

UPDATE tables SET document = json_set(document, '$.voided', json('true'))
WHERE id IN (SELECT table_id FROM results WHERE void) AND json_valid(document);

-- `mark` is a keyed hash of someone who was left out of the standings, and then forgotten.
CREATE TABLE left_out_marks (
    guild INTEGER NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (guild, mark)
) WITHOUT ROWID;

-- The last day's invitations that weren't taken up. The people are keyed hashes.
CREATE TABLE invitations (
    guild INTEGER NOT NULL,
    sender TEXT NOT NULL,
    receiver TEXT NOT NULL,
    sent_at REAL NOT NULL
);
CREATE INDEX invitations_guild ON invitations (guild);
CREATE INDEX invitations_age ON invitations (sent_at);

-- Erasing that is under way, or to come. `removed_at` is on the table clock.
CREATE TABLE forgetting (user INTEGER PRIMARY KEY, anonymous INTEGER NOT NULL);
CREATE TABLE removals (guild INTEGER PRIMARY KEY, removed_at REAL NOT NULL);
CREATE INDEX sitters_table ON sitters (table_id);
CREATE INDEX members_guild ON members (guild);
