"""One person against computers, with no table, clock or chips of their own. It keeps nothing in memory."""
