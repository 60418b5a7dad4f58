"""Saved tables and hands, their stored format, and members' records."""
