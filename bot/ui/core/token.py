"""What is kept of an interaction once it has been answered, to send more messages with its token."""

import asyncio

import discord

from bot.ui.core.allowance import Allowance
from bot.ui.core.api import ORIGINAL, Body, Sent, Webhook

LIFETIME = 14.5 * 60
"""Seconds. Discord allows 15 minutes, counted from a little before the interaction arrives."""


class Token:
    def __init__(self, interaction: discord.Interaction, follow_ups: Allowance) -> None:
        self._webhook = Webhook(interaction, waits=False)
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

    async def send(self, body: Body, public: bool) -> Sent:
        self.follow_ups.spend()
        return await self._webhook.send(body if public else body.private())

    async def edit(self, message_id: int, body: Body) -> Sent:
        self.follow_ups.spend()
        return await self._webhook.edit(self._name_of(message_id), body)

    async def delete(self, message_id: int) -> None:
        self.follow_ups.spend()
        await self._webhook.delete(self._name_of(message_id))

    def _name_of(self, message_id: int) -> int | str:
        return ORIGINAL if message_id == self.message_id else message_id
