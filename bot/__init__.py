"""Seotda and Seka for Discord: the rules, the table, the ledger and the messages."""

__version__ = "1.2.0"
