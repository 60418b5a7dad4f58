"""The answer to one interaction, which is acknowledged in time whatever else is slow."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, cast

import discord
from discord import InteractionType, ui

from bot.i18n import Refusal
from bot.state.table import Person
from bot.table.roles import Role
from bot.ui.core.allowance import Allowance
from bot.ui.core.errors import DISCORD_ERRORS, came_too_late, was_answered
from bot.ui.core.http_limits import REQUEST_SECONDS
from bot.ui.core.message import Message
from bot.ui.core.permissions import lacks_bot_user
from bot.ui.core.texts import Texts, language_of
from bot.ui.core.token import Token

DEFER_AFTER = 1.5
"""Seconds, which leaves half of Discord's three for the way there and back."""
_DEFER_TRIES = 2
_FOR_THE_LARGEST_DEAL = 14
"""Follow-ups: a panel for each of twelve seats, and two for the prompt."""


class Reply:
    def __init__(self, interaction: discord.Interaction, follow_ups: Allowance) -> None:
        """`follow_ups` is what its channel allows."""
        self.interaction = interaction
        self.texts = Texts(language_of(interaction.locale))
        """In the language of whoever asked, for private messages."""
        self.exempt_from_cooldown = False
        """Whether it made a move in turn, which never counts towards a flood."""
        self.token: Token | None = None
        """Set only once the answer is known to be complete. Until then, Discord may treat a follow-up as an
        edit of that answer, and ignore that it was meant to be private."""
        self.on_answered: Callable[[Token], None] = lambda token: None
        self.on_note: Callable[[Reply, int, bool], None] = lambda reply, message_id, for_the_hand: None
        self.has_edited = False
        """Whether it has replaced the message that was clicked."""
        self._token = Token(interaction, follow_ups)
        self._lock = asyncio.Lock()
        self._thinking = self._tried = self._deferred = self._expired = self._left_a_note = False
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
    def server_id(self) -> int | None:
        """For what works anywhere. None in a DM, and in a server that the bot is not in."""
        return None if lacks_bot_user(self.interaction) else self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def message_id(self) -> int | None:
        """Of the message that was clicked."""
        return self.interaction.message.id if self.interaction.message else None

    @property
    def is_on_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def is_command(self) -> bool:
        return self.interaction.type is InteractionType.application_command

    @property
    def role(self) -> Role:
        allowed = self.interaction.permissions
        if allowed.manage_guild:
            return Role.ADMIN
        return Role.MODERATOR if allowed.manage_messages or allowed.manage_channels else Role.MEMBER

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

    def require_owner(self, user_id: int) -> None:
        if self.user_id != user_id:
            raise Refusal("not-your-button")

    @property
    def _attachments(self) -> list[discord.Attachment]:
        return self.interaction.message.attachments if self.interaction.message else []

    @property
    def _data(self) -> dict[str, Any]:
        return cast(dict[str, Any], self.interaction.data)

    # Answers

    @property
    def has_spare_follow_ups(self) -> bool:
        """Whether it can afford a second message. Only the first is outside the channel's allowance."""
        return self._token.has_room(_FOR_THE_LARGEST_DEAL)

    def allow_public_follow_ups(self) -> None:
        """Everyone can see what this click did, so a later message with its token gives nothing away.

        That is untrue of one that was answered in private, such as an All in that has yet to be confirmed.
        """
        self._token.is_public = not self._left_a_note

    async def note(self, key: str, /, **values: object) -> None:
        await self.show_note(Message(self.texts(key, **values)))

    async def show_note(self, message: Message, for_the_hand: bool = False) -> None:
        """A private message. At a table it replaces the member's last, and goes when it is out of date."""
        self._left_a_note = True
        self.on_note(self, await self.private(message), for_the_hand)

    async def private(self, message: Message) -> int:
        """Returns the new message's id."""
        return (await self.send(message, ephemeral=True)).id

    async def public(self, message: Message) -> int:
        """Post in the channel, and return the new message's id."""
        return (await self.send(message, ephemeral=False)).id

    async def send(self, message: Message, ephemeral: bool) -> discord.Message:
        fields: dict[str, Any] = await message.to_send() | {"ephemeral": ephemeral}
        async with self._answering():
            if not self._acknowledged:
                sent = await self._message_of(await self.interaction.response.send_message(**fields))
                self._answered(sent.id)
                return sent
            if not ephemeral:
                await self._stop_thinking()
            self._token.follow_ups.spend()
            followup: discord.WebhookMessage = await self.interaction.followup.send(**fields, wait=True)
            if self._thinking:
                self._answered(followup.id)
            return followup

    def can_edit(self, message_id: int | None) -> bool:
        """Whether its first answer is still to come, and can be an edit of that message."""
        return message_id is not None and self.message_id == message_id and self._may_answer

    async def update(self, message: Message, keep_picture: bool = False) -> discord.Message:
        """Replace the message that was clicked."""
        return await self.edit(**await message.to_edit(self._attachments if keep_picture else None))

    async def edit(self, **fields: Any) -> discord.Message:
        # Discord does not promise that this kind of edit keeps the attachments that it leaves out.
        fields.setdefault("attachments", self._attachments)
        async with self._answering():
            if self._acknowledged:
                self._token.follow_ups.spend()
                edited: discord.Message = await self.interaction.edit_original_response(**fields)
            else:
                edited = await self._message_of(await self.interaction.response.edit_message(**fields))
                self._answered(self.message_id)
        self.has_edited = True
        return edited

    async def ask(self, form: ui.Modal) -> None:
        async with self._answering():
            if self._acknowledged:
                raise Refusal("too-slow")
            await self.interaction.response.send_modal(form)

    async def acknowledge(self) -> None:
        """Tell Discord that the interaction has arrived, unless it has been answered already."""
        if not self._may_answer:
            return
        with suppress(TimeoutError):
            async with self._answering():
                for _ in range(_DEFER_TRIES):
                    if self._may_answer:
                        await self._try_to_defer()

    async def finish(self) -> None:
        """Leave nobody looking at a spinner."""
        self._watchdog.cancel()
        if self.is_command and not self._acknowledged and not self._tried:
            with suppress(*DISCORD_ERRORS):
                await self.note("done")
        await self.acknowledge()
        if self._thinking:
            with suppress(*DISCORD_ERRORS):
                async with self._answering():
                    await self._stop_thinking()
        if self.token:
            self.on_answered(self.token)  # Again, since the handler may have done more after it answered.

    def cancel_deferral(self) -> None:
        self._watchdog.cancel()
        if self._deferring:
            self._deferring.cancel()

    @property
    def _acknowledged(self) -> bool:
        return self._deferred or self.interaction.response.is_done()

    @property
    def _may_answer(self) -> bool:
        """A busy bot must not get busier by repeating an answer that Discord has said is too late."""
        return not (self._acknowledged or self._expired)

    @asynccontextmanager
    async def _answering(self) -> AsyncIterator[None]:
        # On these routes discord.py sleeps through a rate limit of any length, and a table may be waiting.
        async with self._lock, asyncio.timeout(REQUEST_SECONDS):
            try:
                yield
            except discord.NotFound as error:
                self._expired |= came_too_late(error)
                raise
            finally:
                self._tried = True

    async def _message_of(self, response: discord.InteractionCallbackResponse[Any] | None) -> discord.Message:
        if response and isinstance(response.resource, discord.Message):
            return response.resource
        return await self.interaction.original_response()

    async def _stop_thinking(self) -> None:
        if self._thinking:
            self._token.follow_ups.spend()
            self._answered((await self.interaction.edit_original_response(content=self.texts("done"))).id)

    def _answered(self, message_id: int | None) -> None:
        self._thinking, self._token.message_id, self.token = False, message_id, self._token
        self.on_answered(self._token)

    def _hurry(self) -> None:
        self._deferring = asyncio.create_task(self.acknowledge())

    async def _try_to_defer(self) -> None:
        try:
            await self.interaction.response.defer(ephemeral=True)
            if self.is_command:
                self._thinking = True
            else:
                self._answered(self.message_id)
        except DISCORD_ERRORS as error:
            # An earlier request arrived, though its reply did not: a real answer if one was tried.
            self._deferred, self._expired = was_answered(error), came_too_late(error)
            self._thinking = self._deferred and self.is_command and not self._tried
