-- A hand for chips has a number in its server, with no gaps. Older hands keep the number that was in their title.
ALTER TABLE hands ADD COLUMN number INTEGER;
UPDATE hands SET number = id WHERE NOT practice;
DROP INDEX hands_by_guild;
CREATE INDEX hands_by_guild ON hands (guild_id, number);

-- What the gift cap and the leaderboard need goes into the mark of a deletion, so that deleting undoes neither.
ALTER TABLE accounts ADD COLUMN received_day INTEGER NOT NULL DEFAULT -1;  -- when the member last got a gift
ALTER TABLE accounts ADD COLUMN received INTEGER NOT NULL DEFAULT 0;  -- the chips that they got on that day
ALTER TABLE erasures ADD COLUMN received_day INTEGER NOT NULL DEFAULT -1;
ALTER TABLE erasures ADD COLUMN received INTEGER NOT NULL DEFAULT 0;
ALTER TABLE erasures ADD COLUMN ranked INTEGER NOT NULL DEFAULT TRUE;

UPDATE accounts SET received_day = latest.day, received = latest.chips
FROM (
    SELECT target, max(day) AS day, chips
    FROM (SELECT target, at / 86400 AS day, sum(amount) AS chips FROM ledger WHERE reason = 'gift' GROUP BY 1, 2)
    GROUP BY target
) AS latest
WHERE accounts.id = latest.target AND kind = 'member';
DROP INDEX gifts_received;

-- A tournament that was left unfinished has places, but no winner.
ALTER TABLE tournaments ADD COLUMN divided INTEGER NOT NULL DEFAULT FALSE;

-- The state of the last tournament that ended in each channel, for /tournament status.
CREATE TABLE last_tournaments (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
);
