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
