-- Times are seconds since 1970, UTC.

CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    season INTEGER NOT NULL DEFAULT 1,
    salt BLOB NOT NULL DEFAULT (randomblob(16)),  -- for the marks in `erasures`
    removed_at INTEGER,  -- when the bot found itself out of the server
    purging INTEGER NOT NULL DEFAULT 0  -- its data is partly deleted, and the rest must follow
);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('server', 'member', 'hand', 'erased')),
    owner_id INTEGER NOT NULL,  -- the server, the member or the hand; an erased account's own id, or minus it in a purge
    name TEXT NOT NULL DEFAULT '',
    balance INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0 OR kind = 'server'),
    in_play INTEGER NOT NULL DEFAULT 0 CHECK (in_play >= 0),  -- brought to hands that have not ended
    worth INTEGER NOT NULL DEFAULT 0,  -- a member's balance and chips in play together
    claimed_day INTEGER NOT NULL DEFAULT -1,  -- of the last daily claim, in days since 1970
    reset_in INTEGER NOT NULL DEFAULT 0,  -- the last season that set it back to the starting chips
    UNIQUE (guild_id, kind, owner_id)
);

CREATE INDEX accounts_by_owner ON accounts (kind, owner_id) WHERE kind = 'member' OR kind = 'server';
CREATE INDEX leaderboard ON accounts (guild_id, worth DESC) WHERE kind = 'member';

-- How many members have each value of `worth >> shift`: a counted tree of 256 branches, from which a place
-- on the leaderboard is read without counting everyone above it. Bucket 0 is above nobody, and is left out.
CREATE TABLE tallies (
    guild_id INTEGER NOT NULL,
    shift INTEGER NOT NULL,
    bucket INTEGER NOT NULL,
    members INTEGER NOT NULL,
    PRIMARY KEY (guild_id, shift, bucket)
) WITHOUT ROWID;

CREATE TABLE tally_levels (shift INTEGER PRIMARY KEY);
INSERT INTO tally_levels VALUES (0), (8), (16), (24), (32), (40), (48), (56);

-- A new season makes everyone equal, and writes the tallies itself in far less time.
CREATE TRIGGER worth_is_tallied AFTER UPDATE OF worth ON accounts
WHEN OLD.worth != NEW.worth AND OLD.reset_in = NEW.reset_in BEGIN
    INSERT INTO tallies
        SELECT NEW.guild_id, shift, OLD.worth >> shift, -1 FROM tally_levels
        WHERE OLD.worth >> shift NOT IN (0, NEW.worth >> shift)
        UNION ALL
        SELECT NEW.guild_id, shift, NEW.worth >> shift, 1 FROM tally_levels
        WHERE NEW.worth >> shift NOT IN (0, OLD.worth >> shift)
    ON CONFLICT DO UPDATE SET members = members + excluded.members;
END;

CREATE TRIGGER empty_tally_goes AFTER UPDATE ON tallies WHEN NEW.members = 0 BEGIN
    DELETE FROM tallies WHERE guild_id = NEW.guild_id AND shift = NEW.shift AND bucket = NEW.bucket;
END;

-- All that is kept of a member who had their data deleted. The mark is a salted hash of their id.
CREATE TABLE erasures (
    guild_id INTEGER NOT NULL,
    mark BLOB NOT NULL,
    claimed_day INTEGER NOT NULL,
    PRIMARY KEY (guild_id, mark)
) WITHOUT ROWID;

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    source INTEGER NOT NULL REFERENCES accounts,
    target INTEGER NOT NULL REFERENCES accounts CHECK (target != source),
    amount INTEGER NOT NULL CHECK (amount > 0 AND typeof(amount) = 'integer'),
    reason TEXT NOT NULL,
    at INTEGER NOT NULL,
    admin INTEGER REFERENCES accounts  -- who ordered a grant, a taking or a season
);

CREATE INDEX ledger_by_source ON ledger (source);
CREATE INDEX ledger_by_target ON ledger (target);
CREATE INDEX ledger_by_admin ON ledger (admin) WHERE admin IS NOT NULL;
CREATE INDEX gifts_received ON ledger (target, at) WHERE reason = 'gift';

-- Nothing else writes a balance, short of deleting the server, so a row and its effect cannot come apart.
CREATE TRIGGER ledger_moves_chips AFTER INSERT ON ledger BEGIN
    UPDATE accounts SET balance = balance - NEW.amount WHERE id = NEW.source;
    UPDATE accounts SET balance = balance + NEW.amount WHERE id = NEW.target;
END;

-- A hand changes a member's worth only once, when their seat is paid. A season sets everyone's at once.
CREATE TRIGGER ledger_moves_worth AFTER INSERT ON ledger
WHEN NEW.reason != 'deal' AND NEW.reason != 'settlement' AND NEW.reason != 'refund' AND NEW.reason != 'season' BEGIN
    UPDATE accounts SET worth = worth - NEW.amount WHERE id = NEW.source AND kind = 'member';
    UPDATE accounts SET worth = worth + NEW.amount WHERE id = NEW.target AND kind = 'member';
END;

-- AUTOINCREMENT, because ledger keys and button ids hold these ids and must never meet a reused one.
CREATE TABLE hands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    stacks TEXT NOT NULL,
    opener INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    status TEXT NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'done', 'void')),
    started_at INTEGER NOT NULL,
    ended_at INTEGER,
    story TEXT,  -- the events of a finished hand, which outlive changes to the rules
    showdowns TEXT  -- as do the names of the hands shown, and why the winner won
);

CREATE INDEX hands_by_guild ON hands (guild_id);

-- A move and the shuffles that it called for. Step 0 is the first shuffle alone.
CREATE TABLE hand_steps (
    hand_id INTEGER NOT NULL REFERENCES hands ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER,
    action TEXT,
    amount INTEGER,
    shuffles TEXT NOT NULL,
    PRIMARY KEY (hand_id, number)
) WITHOUT ROWID;

-- Practice hands have no rows here.
CREATE TABLE hand_seats (
    hand_id INTEGER NOT NULL REFERENCES hands ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    account_id INTEGER NOT NULL REFERENCES accounts,
    brought INTEGER NOT NULL,
    took INTEGER,  -- NULL until the hand ends
    won INTEGER,  -- whether it won the main pot; NULL unless the hand was played out
    pots INTEGER,  -- the chips that it won
    merit INTEGER,  -- of the best hand that it showed
    shown TEXT,  -- that hand's cards and name
    PRIMARY KEY (hand_id, seat)
) WITHOUT ROWID;

CREATE INDEX seats_by_account ON hand_seats (account_id, hand_id);

CREATE TRIGGER seat_puts_chips_in_play AFTER INSERT ON hand_seats WHEN NEW.took IS NULL BEGIN
    UPDATE accounts SET in_play = in_play + NEW.brought WHERE id = NEW.account_id;
END;

CREATE TRIGGER seat_takes_chips_out_of_play AFTER UPDATE OF took ON hand_seats WHEN OLD.took IS NULL BEGIN
    UPDATE accounts SET in_play = in_play - NEW.brought, worth = worth + NEW.took - NEW.brought
    WHERE id = NEW.account_id;
END;

-- A member's totals in one game, this season.
CREATE TABLE records (
    account_id INTEGER NOT NULL REFERENCES accounts,
    game TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    net INTEGER NOT NULL,
    biggest_pot INTEGER NOT NULL,
    best_merit INTEGER,
    best_hand TEXT,
    PRIMARY KEY (account_id, game)
) WITHOUT ROWID;

CREATE TRIGGER seat_adds_to_record AFTER UPDATE OF took ON hand_seats
WHEN OLD.took IS NULL AND NEW.won IS NOT NULL BEGIN
    INSERT INTO records VALUES (
        NEW.account_id, (SELECT game FROM hands WHERE id = NEW.hand_id),
        1, NEW.won, NEW.took - NEW.brought, NEW.pots, NEW.merit, NEW.shown
    )
    ON CONFLICT DO UPDATE SET
        played = played + 1,
        won = won + excluded.won,
        net = net + excluded.net,
        biggest_pot = max(biggest_pot, excluded.biggest_pot),
        best_merit = iif(best_merit IS NULL OR NEW.merit > best_merit, NEW.merit, best_merit),
        best_hand = iif(best_merit IS NULL OR NEW.merit > best_merit, NEW.shown, best_hand);
END;

-- A closed table stays until its last message has been delivered.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0,
    hand_id INTEGER,
    state TEXT NOT NULL DEFAULT '{}'
);

CREATE UNIQUE INDEX one_table_in_a_channel ON tables (channel_id) WHERE NOT closed;

CREATE TABLE channel_setups (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    PRIMARY KEY (guild_id, channel_id, game)
) WITHOUT ROWID;

CREATE TABLE dm_channels (
    user_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL
);

CREATE TABLE registered_commands (
    application_id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL
);
