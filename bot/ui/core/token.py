"""What is kept of an interaction once it has been answered, to send more messages with its token."""

import asyncio
from copy import copy

import discord

from bot.ui.core.permissions import may_post

LIFETIME = 14.5 * 60
"""Seconds. Discord allows 15 minutes, counted from a little before the interaction arrives."""


class Token:
    def __init__(self, interaction: discord.Interaction) -> None:
        # The clicked message is most of an interaction's size, and is not needed again.
        self.interaction = copy(interaction)
        self.interaction.message = self.interaction.data = None
        self.user_id = interaction.user.id
        self.message_id: int | None = None
        """The message that Discord counts as the interaction's own answer."""
        self._expires = asyncio.get_running_loop().time() + LIFETIME

    @property
    def is_usable(self) -> bool:
        return asyncio.get_running_loop().time() < self._expires

    @property
    def bot_may_post(self) -> bool:
        return may_post(self.interaction)

    def discard(self) -> None:
        self._expires = float("-inf")
