"""What every message needs: routing, replies, texts, errors, limits and DMs."""
