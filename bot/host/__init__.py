"""Hosting the bot: its process, its logs and its checks."""
