-- Statistics are now added by the code that is told of each finished hand.
DROP TRIGGER seat_adds_to_record;
DROP TRIGGER seat_adds_to_winnings;
