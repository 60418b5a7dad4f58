"""What is kept of an interaction once it has been answered, to send more messages with its token."""

import asyncio
from copy import copy
from typing import Any

import discord

LIFETIME = 14.5 * 60
"""Seconds. Discord allows 15 minutes, counted from a little before the interaction arrives."""


class Token:
    def __init__(self, interaction: discord.Interaction) -> None:
        # The clicked message is most of an interaction's size, and is not needed again.
        self._interaction = copy(interaction)
        self._interaction.message = self._interaction.data = None
        self._expires = asyncio.get_running_loop().time() + LIFETIME
        self.user_id = interaction.user.id
        self.message_id: int | None = None
        """The message that Discord counts as the interaction's own answer."""
        self.in_use = asyncio.Lock()
        """discord.py makes a token's requests one at a time, but offers no way to stop waiting for one."""

    @property
    def is_usable(self) -> bool:
        return asyncio.get_running_loop().time() < self._expires

    def discard(self) -> None:
        self._expires = float("-inf")

    async def send(self, fields: dict[str, Any], public: bool) -> int:
        """Returns the new message's id."""
        return (await self._interaction.followup.send(**fields, ephemeral=not public, wait=True)).id

    async def edit(self, message_id: int, fields: dict[str, Any]) -> None:
        if message_id == self.message_id:
            await self._interaction.edit_original_response(**fields)
        else:
            await self._interaction.followup.edit_message(message_id, **fields)

    async def delete(self, message_id: int) -> None:
        if message_id == self.message_id:
            await self._interaction.delete_original_response()
        else:
            await self._interaction.followup.delete_message(message_id)
