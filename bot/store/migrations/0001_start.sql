-- Times are seconds since 1970, UTC.

CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}'
);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('server', 'member', 'hand')),
    owner_id INTEGER NOT NULL,  -- the server, the member or the hand
    name TEXT NOT NULL DEFAULT '',
    balance INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0 OR kind = 'server'),
    in_play INTEGER NOT NULL DEFAULT 0 CHECK (in_play >= 0),  -- brought to hands that have not ended
    claimed_day INTEGER NOT NULL DEFAULT -1,  -- of the last daily claim, in days since 1970
    UNIQUE (guild_id, kind, owner_id)
);

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    source INTEGER NOT NULL REFERENCES accounts,
    target INTEGER NOT NULL REFERENCES accounts CHECK (target != source),
    amount INTEGER NOT NULL CHECK (amount > 0 AND typeof(amount) = 'integer'),
    reason TEXT NOT NULL,
    at INTEGER NOT NULL
);

-- Nothing else writes a balance, so a row and its effect cannot come apart.
CREATE TRIGGER ledger_moves_chips AFTER INSERT ON ledger BEGIN
    UPDATE accounts SET balance = balance - NEW.amount WHERE id = NEW.source;
    UPDATE accounts SET balance = balance + NEW.amount WHERE id = NEW.target;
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
    story TEXT  -- the events of a finished hand, which outlive changes to the rules
);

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
    PRIMARY KEY (hand_id, seat)
) WITHOUT ROWID;

CREATE TRIGGER seat_puts_chips_in_play AFTER INSERT ON hand_seats WHEN NEW.took IS NULL BEGIN
    UPDATE accounts SET in_play = in_play + NEW.brought WHERE id = NEW.account_id;
END;

CREATE TRIGGER seat_takes_chips_out_of_play AFTER UPDATE OF took ON hand_seats WHEN OLD.took IS NULL BEGIN
    UPDATE accounts SET in_play = in_play - NEW.brought WHERE id = NEW.account_id;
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
