"""The rules of each game, with no Discord, I/O, clock or global random."""
