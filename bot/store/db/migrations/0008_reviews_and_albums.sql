-- Each member's last practice or tournament hand in a server, as such hands are deleted from `hands`.
CREATE TABLE last_hands (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    hand_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    in_tournament INTEGER NOT NULL,
    game TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    setup TEXT NOT NULL,
    stacks TEXT NOT NULL,
    opener INTEGER NOT NULL,
    story TEXT NOT NULL,
    steps TEXT NOT NULL,  -- its rows of `hand_steps`, as JSON
    PRIMARY KEY (guild_id, user_id)
);

CREATE INDEX last_hands_by_user ON last_hands (user_id);
CREATE INDEX last_hands_by_age ON last_hands (ended_at);

-- What a member has been dealt in one game, in every season.
CREATE TABLE albums (
    account_id INTEGER NOT NULL REFERENCES accounts,
    game TEXT NOT NULL,
    entries TEXT NOT NULL,
    PRIMARY KEY (account_id, game)
);

-- Hands up to this id are not in the albums yet. The bot counts them while it runs, so the upgrade does not wait.
-- The one row is deleted when it has finished.
CREATE TABLE album_backlog (last_hand INTEGER NOT NULL);
INSERT INTO album_backlog SELECT id FROM hands ORDER BY id DESC LIMIT 1;
