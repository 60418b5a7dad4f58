"""The table in each channel: its seats, its hand, its lock and its timer. No Discord."""
