"""Chips: the ledger, accounts, the leaderboard, seasons and the audit."""
