-- The last decision in which a player opened a form. Its prompt must stay in place, even after a restart.
ALTER TABLE tables ADD COLUMN form_decision INTEGER;
