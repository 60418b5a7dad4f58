-- What a user has chosen with /settings, for every server. Someone with the defaults has no row.
CREATE TABLE member_settings (
    user_id INTEGER PRIMARY KEY,
    dms INTEGER NOT NULL,
    ping TEXT NOT NULL,
    squeeze INTEGER NOT NULL
);

-- It tells apart members with the same name. An older account has none until its owner's next interaction.
ALTER TABLE accounts ADD COLUMN username TEXT NOT NULL DEFAULT '';

-- Days are counted from 1970, and -1 means never.
ALTER TABLE accounts ADD COLUMN gift_day INTEGER NOT NULL DEFAULT -1;  -- when the member last gave chips away
ALTER TABLE accounts ADD COLUMN refill_day INTEGER NOT NULL DEFAULT -1;  -- when they last took a refill
ALTER TABLE accounts ADD COLUMN refills INTEGER NOT NULL DEFAULT 0;  -- how many they took on that day
ALTER TABLE erasures ADD COLUMN gift_day INTEGER NOT NULL DEFAULT -1;
ALTER TABLE erasures ADD COLUMN refill_day INTEGER NOT NULL DEFAULT -1;
ALTER TABLE erasures ADD COLUMN refills INTEGER NOT NULL DEFAULT 0;

UPDATE accounts SET gift_day = gifts.day
FROM (SELECT source, max(at) / 86400 AS day FROM ledger WHERE reason = 'gift' GROUP BY source) AS gifts
WHERE accounts.id = gifts.source AND kind = 'member';

-- The chips that a player who folded and left was paid before the hand ended. `took` includes them.
ALTER TABLE hand_seats ADD COLUMN returned INTEGER NOT NULL DEFAULT 0 CHECK (returned BETWEEN 0 AND brought);

CREATE TRIGGER seat_returns_unbet_chips AFTER UPDATE OF returned ON hand_seats BEGIN
    UPDATE accounts SET in_play = in_play - NEW.returned + OLD.returned WHERE id = NEW.account_id;
END;

DROP TRIGGER seat_takes_chips_out_of_play;
CREATE TRIGGER seat_takes_chips_out_of_play AFTER UPDATE OF took ON hand_seats WHEN OLD.took IS NULL BEGIN
    UPDATE accounts SET in_play = in_play - NEW.brought + NEW.returned, worth = worth + NEW.took - NEW.brought
    WHERE id = NEW.account_id;
END;

-- A hand changes a member's worth only once, when it ends. A season sets everyone's in one statement.
DROP TRIGGER ledger_moves_worth;
CREATE TRIGGER ledger_moves_worth AFTER INSERT ON ledger
WHEN NEW.reason != 'deal' AND NEW.reason != 'unbet' AND NEW.reason != 'settlement' AND NEW.reason != 'refund'
    AND NEW.reason != 'season' BEGIN
    UPDATE accounts SET worth = worth - NEW.amount WHERE id = NEW.source AND kind = 'member';
    UPDATE accounts SET worth = worth + NEW.amount WHERE id = NEW.target AND kind = 'member';
END;

-- Whether the member is on the leaderboard. An admin can take them off it.
ALTER TABLE accounts ADD COLUMN ranked INTEGER NOT NULL DEFAULT TRUE;
-- The net gain from this season's hands, in all games. NULL until the member has played one.
ALTER TABLE accounts ADD COLUMN winnings INTEGER;
UPDATE accounts SET winnings = (SELECT sum(net) FROM records WHERE account_id = accounts.id) WHERE kind = 'member';

CREATE TRIGGER seat_adds_to_winnings AFTER UPDATE OF took ON hand_seats
WHEN OLD.took IS NULL AND NEW.won IS NOT NULL BEGIN
    UPDATE accounts SET winnings = coalesce(winnings, 0) + NEW.took - NEW.brought WHERE id = NEW.account_id;
END;

DROP INDEX leaderboard;
CREATE INDEX leaderboard ON accounts (guild_id, worth DESC) WHERE kind = 'member' AND ranked;
CREATE INDEX leaderboard_by_winnings ON accounts (guild_id, winnings DESC)
WHERE kind = 'member' AND ranked AND winnings IS NOT NULL;

-- The two leaderboards as they stood when a season ended.
CREATE TABLE season_standings (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    ranking TEXT NOT NULL,  -- 'chips' or 'winnings'
    place INTEGER NOT NULL,
    account_id INTEGER NOT NULL REFERENCES accounts,
    chips INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, ranking, place, account_id)
) WITHOUT ROWID;

CREATE INDEX standings_by_account ON season_standings (account_id);

-- Hands up to this id belong to earlier seasons.
ALTER TABLE guilds ADD COLUMN last_old_hand INTEGER NOT NULL DEFAULT 0;
