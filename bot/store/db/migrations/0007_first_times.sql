-- What a member gets only once for each game in a server.
CREATE TABLE first_times (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    what TEXT NOT NULL CHECK (what IN ('welcome', 'time to read')),
    PRIMARY KEY (user_id, guild_id, game, what)
) WITHOUT ROWID;
CREATE INDEX first_times_by_guild ON first_times (guild_id);

-- The time to read that someone had before they deleted their data, under the same mark as in `erasures`.
CREATE TABLE erased_times_to_read (
    guild_id INTEGER NOT NULL,
    mark BLOB NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (guild_id, mark, game)
) WITHOUT ROWID;
