"""The times in the ids of interactions, by which the bot knows a double tap."""

from discord.utils import DISCORD_EPOCH

APART = 1
"""Seconds."""


class Taps:
    """Dates each of a member's interactions well after their last, without any time having to pass."""

    def __init__(self, backend):
        self._backend, self._new_interaction = backend, backend.new_interaction
        self._last, self._next_after = {}, {}
        backend.new_interaction = self._dated

    def next_after(self, member, seconds):
        """Date the member's next one exactly that long after their last."""
        self._next_after[member.id] = seconds

    def _dated(self, type, channel_id, user_id, guild_id):
        backend, last = self._backend, self._last.get(user_id, 0)
        at = max(int(backend.clock.now().timestamp() * 1000) - DISCORD_EPOCH, last + APART * 1000)
        if user_id in self._next_after:
            at = last + round(self._next_after.pop(user_id) * 1000)
        self._last[user_id] = at
        backend.snowflake = lambda: backend._allocate_at(at)
        try:
            return self._new_interaction(type, channel_id, user_id, guild_id)
        finally:
            del backend.snowflake
