-- A tournament that is repeated every week.
CREATE TABLE nights (
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    day INTEGER NOT NULL,  -- the local date of the first that has been neither opened nor skipped, from 1970
    minute INTEGER NOT NULL,  -- on the local clock, from the start of that date
    language TEXT NOT NULL,
    setup TEXT NOT NULL,
    fee INTEGER NOT NULL,
    pace TEXT NOT NULL,
    prize INTEGER NOT NULL,
    thread_obstacle TEXT NOT NULL,
    skipped TEXT NOT NULL  -- why the last one was, or ''
);

CREATE UNIQUE INDEX one_night_in_a_channel_on_a_weekday ON nights (guild_id, channel_id, day % 7);

ALTER TABLE tournaments ADD COLUMN night_on INTEGER;  -- a weekly night's `day`
ALTER TABLE tournaments ADD COLUMN prize_offered INTEGER NOT NULL DEFAULT 0;  -- by the server
ALTER TABLE tournaments ADD COLUMN players INTEGER;  -- how many entrants made a move, once it has ended
ALTER TABLE tournament_entries ADD COLUMN server_prize INTEGER NOT NULL DEFAULT 0;
