-- A tournament's prize pool is a new kind of account, and SQLite can change a CHECK only by rebuilding the table.
CREATE TABLE new_accounts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('server', 'member', 'hand', 'tournament', 'erased')),
    owner_id INTEGER NOT NULL,  -- the id of what `kind` names; an erased account's own id, or minus it in a purge
    name TEXT NOT NULL DEFAULT '',
    balance INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0 OR kind = 'server'),
    in_play INTEGER NOT NULL DEFAULT 0 CHECK (in_play >= 0),  -- in hands and tournaments that have not ended
    worth INTEGER NOT NULL DEFAULT 0,  -- a member's balance and chips in play together
    claimed_day INTEGER NOT NULL DEFAULT -1,
    username TEXT NOT NULL DEFAULT '',
    gift_day INTEGER NOT NULL DEFAULT -1,
    refill_day INTEGER NOT NULL DEFAULT -1,
    refills INTEGER NOT NULL DEFAULT 0,
    ranked INTEGER NOT NULL DEFAULT TRUE,
    winnings INTEGER,
    UNIQUE (guild_id, kind, owner_id)
);

INSERT INTO new_accounts SELECT * FROM accounts;
DROP TABLE accounts;

-- Without this, the renaming fails on the triggers that name the table which has just been dropped.
PRAGMA legacy_alter_table = ON;
ALTER TABLE new_accounts RENAME TO accounts;
PRAGMA legacy_alter_table = OFF;

CREATE INDEX accounts_by_owner ON accounts (kind, owner_id) WHERE kind = 'member' OR kind = 'server';
CREATE INDEX leaderboard ON accounts (guild_id, worth DESC) WHERE kind = 'member' AND ranked;
CREATE INDEX leaderboard_by_winnings ON accounts (guild_id, winnings DESC)
WHERE kind = 'member' AND ranked AND winnings IS NOT NULL;

-- AUTOINCREMENT here and below, because ledger keys and button ids hold these ids.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'sign-up' CHECK (status IN ('sign-up', 'playing', 'finished', 'cancelled')),
    season INTEGER,  -- in which it finished
    ended_at INTEGER,
    state TEXT,  -- it holds names, and is cleared once the last message has been sent
    sent TEXT  -- what the user interface has sent, which is cleared with the state
);

CREATE INDEX tournaments_by_guild ON tournaments (guild_id);
CREATE INDEX tournaments_with_state ON tournaments (guild_id) WHERE state IS NOT NULL;
CREATE UNIQUE INDEX one_tournament_in_a_channel ON tournaments (channel_id) WHERE status IN ('sign-up', 'playing');

-- A row is deleted when its fee is given back. Computers have none.
CREATE TABLE tournament_entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    account_id INTEGER NOT NULL REFERENCES accounts,
    fee INTEGER NOT NULL,
    place INTEGER,  -- this and the next two are NULL until the tournament finishes
    prize INTEGER,
    placed INTEGER,  -- whether the place is one of those that share the pool
    UNIQUE (tournament_id, account_id)
);

CREATE INDEX entries_by_account ON tournament_entries (account_id);

-- A fee counts as in play. Its ledger row lowers the member's worth, which these put back until the entry ends.
CREATE TRIGGER entry_puts_fee_in_play AFTER INSERT ON tournament_entries BEGIN
    UPDATE accounts SET in_play = in_play + NEW.fee, worth = worth + NEW.fee WHERE id = NEW.account_id;
END;

CREATE TRIGGER result_takes_fee_out_of_play AFTER UPDATE OF prize ON tournament_entries WHEN OLD.prize IS NULL BEGIN
    UPDATE accounts SET in_play = in_play - OLD.fee, worth = worth - OLD.fee WHERE id = OLD.account_id;
END;

CREATE TRIGGER refund_takes_fee_out_of_play AFTER DELETE ON tournament_entries WHEN OLD.prize IS NULL BEGIN
    UPDATE accounts SET in_play = in_play - OLD.fee, worth = worth - OLD.fee WHERE id = OLD.account_id;
END;
