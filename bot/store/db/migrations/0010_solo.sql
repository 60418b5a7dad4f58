-- Where a user stands in something that they play alone. It belongs to no server.
CREATE TABLE solo_saves (
    user_id INTEGER NOT NULL,
    slot TEXT NOT NULL,  -- what is being played, such as 'ladder seka'
    step INTEGER NOT NULL,  -- goes up with each change, and is on the buttons
    progress TEXT NOT NULL,
    hands TEXT NOT NULL,
    PRIMARY KEY (user_id, slot)
);

-- The day, counted from 1970, on which someone with data outside any server last used the bot.
CREATE TABLE last_use (user_id INTEGER PRIMARY KEY, day INTEGER NOT NULL);

-- Each user's latest try at a daily deal, under a salted hash of their id, which a deletion leaves in place.
CREATE TABLE daily_tries (
    mark BLOB NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    day_ends_at INTEGER NOT NULL,  -- where the try was made
    PRIMARY KEY (mark, game)
) WITHOUT ROWID;

CREATE TABLE daily_salt (salt BLOB NOT NULL);
INSERT INTO daily_salt VALUES (randomblob(16));

CREATE TABLE daily_scores (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    score INTEGER NOT NULL,
    UNIQUE (guild_id, game, day, user_id)
);

CREATE INDEX daily_scores_by_user ON daily_scores (user_id);
