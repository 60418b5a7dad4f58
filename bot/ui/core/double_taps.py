"""Telling the second half of a double tap from a click that was meant."""

import discord
from cachetools import LRUCache

DOUBLE_TAP_MS = 600


class DoubleTaps:
    """Any click that is acted on changes the buttons, or moves them with its private answer.

    The times are those in Discord's ids, so a slow network or a busy bot makes no difference.
    """

    def __init__(self) -> None:
        self._clicked_at: LRUCache[tuple[int | None, int], int] = LRUCache(maxsize=10_000)

    def admit(self, click: discord.Interaction, is_move: bool) -> bool:
        """False for a move that comes too soon after that member's last click in the channel."""
        member, at = (click.channel_id, click.user.id), click.id >> 22
        if is_move and abs(at - self._clicked_at.get(member, 0)) < DOUBLE_TAP_MS:
            return False
        self._clicked_at[member] = at
        return True
