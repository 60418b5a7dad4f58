-- A place on the leaderboard is counted from its index.
DROP TRIGGER worth_is_tallied;
DROP TABLE tallies;
DROP TABLE tally_levels;
ALTER TABLE accounts DROP COLUMN reset_in;

-- What has been sent for a table belongs to the user interface, and moves out of the table's own state.
ALTER TABLE tables ADD COLUMN message_id INTEGER;
ALTER TABLE tables ADD COLUMN message_hand_id INTEGER;
ALTER TABLE tables ADD COLUMN retired_id INTEGER;
ALTER TABLE tables ADD COLUMN cards_sent TEXT NOT NULL DEFAULT '';

UPDATE tables SET
    message_id = json_extract(state, '$.message_id'),
    message_hand_id = hand_id,
    retired_id = json_extract(state, '$.retired_id'),
    cards_sent = coalesce(json_extract(state, '$.cards_sent'), '')
WHERE json_valid(state);
