"""What the operator runs: the bot's process, its logs and its checks."""
