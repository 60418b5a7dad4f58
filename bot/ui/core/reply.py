"""The answer to one interaction, which is acknowledged in time whatever else is slow."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, cast

import discord
from discord import InteractionType, ui

from bot.i18n import Refusal
from bot.store.play.table_state import Person
from bot.ui.core.errors import DISCORD_ERRORS, was_answered
from bot.ui.core.http_limits import REQUEST_SECONDS
from bot.ui.core.message import Message
from bot.ui.core.texts import Texts, language_of

DEFER_AFTER = 1.5
"""Seconds, which leaves half of Discord's three for the way there and back."""
_DEFER_TRIES = 2


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.texts = Texts(language_of(interaction.locale))
        """In the language of whoever asked, for private messages."""
        self.exempt_from_cooldown = False
        """Whether it made a move in turn, which never counts towards a flood."""
        self._lock = asyncio.Lock()
        self._thinking = self._tried = self._deferred = False
        self._deferring: asyncio.Task[None] | None = None
        self._watchdog = asyncio.get_running_loop().call_later(DEFER_AFTER, self._hurry)

    # What was asked

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("servers-only")
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def message_id(self) -> int | None:
        """Of the message that was clicked."""
        return self.interaction.message.id if self.interaction.message else None

    @property
    def is_command(self) -> bool:
        return self.interaction.type is InteractionType.application_command

    @property
    def person(self) -> Person:
        user = self.interaction.user
        return Person(user.id, user.display_name, user.name, self.texts.language)

    @property
    def chosen(self) -> list[str]:
        """The values picked in a menu."""
        return list(self._data.get("values", ()))

    @property
    def typed(self) -> str:
        """The line typed in a form."""
        (field,) = self._data["components"]
        return str((field.get("component") or field["components"][0])["value"])

    def require_owner(self, user_id: str) -> None:
        if str(self.user_id) != user_id:
            raise Refusal("not-your-button")

    @property
    def _data(self) -> dict[str, Any]:
        return cast(dict[str, Any], self.interaction.data)

    # Answers

    async def note(self, key: str, /, **values: object) -> None:
        await self.private(Message(self.texts(key, **values)))

    async def private(self, message: Message) -> None:
        fields = await message.to_send()
        async with self._answering():
            if self._acknowledged:
                await self.interaction.followup.send(**fields, ephemeral=True)
            else:
                await self.interaction.response.send_message(**fields, ephemeral=True)
            self._thinking = False

    async def public(self, message: Message) -> int:
        """Post in the channel, and return the new message's id."""
        fields = await message.to_send()
        async with self._answering():
            if not self._acknowledged:
                sent = await self.interaction.response.send_message(**fields)
                return sent.message_id or (await self.interaction.original_response()).id
            await self._stop_thinking()
            followup: discord.WebhookMessage = await self.interaction.followup.send(**fields, wait=True)
            return followup.id

    async def update(self, message: Message, keep_picture: bool = False) -> None:
        """Replace the message that was clicked."""
        await self.edit(**await message.to_edit(keep_picture))

    async def edit(self, **fields: Any) -> None:
        async with self._answering():
            if self._acknowledged:
                await self.interaction.edit_original_response(**fields)
            else:
                await self.interaction.response.edit_message(**fields)

    async def ask(self, form: ui.Modal) -> None:
        async with self._answering():
            if self._acknowledged:
                raise Refusal("too-slow")
            await self.interaction.response.send_modal(form)

    async def finish(self) -> None:
        """Leave nobody looking at a spinner."""
        self._watchdog.cancel()
        if self.is_command and not self._acknowledged and not self._tried:
            with suppress(*DISCORD_ERRORS):
                await self.note("done")
        await self._defer()
        if self._thinking:
            with suppress(*DISCORD_ERRORS):
                async with self._answering():
                    await self._stop_thinking()

    def cancel_deferral(self) -> None:
        self._watchdog.cancel()
        if self._deferring:
            self._deferring.cancel()

    @property
    def _acknowledged(self) -> bool:
        return self._deferred or self.interaction.response.is_done()

    @asynccontextmanager
    async def _answering(self) -> AsyncIterator[None]:
        # On these routes discord.py sleeps through a rate limit of any length, and a table may be waiting.
        async with self._lock, asyncio.timeout(REQUEST_SECONDS):
            try:
                yield
            finally:
                self._tried = True

    async def _stop_thinking(self) -> None:
        if self._thinking:
            await self.interaction.edit_original_response(content=self.texts("done"))
            self._thinking = False

    def _hurry(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        if self._acknowledged:
            return
        with suppress(TimeoutError):
            async with self._answering():
                for _ in range(_DEFER_TRIES):
                    if not self._acknowledged:
                        await self._try_to_defer()

    async def _try_to_defer(self) -> None:
        try:
            await self.interaction.response.defer(ephemeral=True)
            self._thinking = self.is_command
        except DISCORD_ERRORS as error:
            # An earlier request arrived, though its reply did not: a real answer if one was tried.
            self._deferred = was_answered(error)
            self._thinking = self._deferred and self.is_command and not self._tried
