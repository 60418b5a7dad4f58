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
