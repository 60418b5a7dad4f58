"""What is kept of an interaction once it has been answered, to send more messages with its token."""

import asyncio
from copy import copy
from typing import Any

import discord

from bot.ui.core.allowance import Allowance
from bot.ui.core.http_limits import without_waiting

LIFETIME = 14.5 * 60
"""Seconds. Discord allows 15 minutes, counted from a little before the interaction arrives."""


class Token:
    def __init__(self, interaction: discord.Interaction, follow_ups: Allowance) -> None:
        # The clicked message is most of an interaction's size, and is not needed again.
        self._interaction = copy(interaction)
        self._interaction.message = self._interaction.data = None
        self._interaction._session = without_waiting(interaction._session)
        self._expires = asyncio.get_running_loop().time() + LIFETIME
        self.user_id, self.follow_ups = interaction.user.id, follow_ups
        self.message_id: int | None = None
        """The message that Discord counts as the interaction's own answer."""
        self.is_public = False
        """Whether everyone may know of the click. A follow-up names its user, and so would give it away."""
        self.in_use = asyncio.Lock()
        """discord.py makes a token's requests one at a time, but offers no way to stop waiting for one."""

    @property
    def is_usable(self) -> bool:
        return asyncio.get_running_loop().time() < self._expires

    def has_room(self, spare: int) -> bool:
        """Whether it can make a request, and leave `spare` of its channel's allowance."""
        return self.is_usable and self.follow_ups.has_room(spare)

    def discard(self) -> None:
        self._expires = float("-inf")

    async def send(self, fields: dict[str, Any], public: bool) -> discord.Message:
        self.follow_ups.spend()
        sent: discord.Message = await self._webhook.send(**fields, ephemeral=not public, wait=True)
        return sent

    async def edit(self, message_id: int, fields: dict[str, Any]) -> discord.Message:
        self.follow_ups.spend()
        if message_id == self.message_id:
            return await self._interaction.edit_original_response(**fields)
        return await self._webhook.edit_message(message_id, **fields)

    async def delete(self, message_id: int) -> None:
        self.follow_ups.spend()
        if message_id == self.message_id:
            await self._interaction.delete_original_response()
        else:
            await self._webhook.delete_message(message_id)

    @property
    def _webhook(self) -> discord.Webhook:
        webhook = self._interaction.followup
        webhook.session = self._interaction._session
        return webhook
