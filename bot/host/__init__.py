"""What whoever hosts the bot meets: its process, its logs and its checks."""
