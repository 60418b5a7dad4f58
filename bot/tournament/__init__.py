"""Tournaments: their rules, which are pure, and the director that runs their tables. No Discord."""
