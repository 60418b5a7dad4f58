"""The answer to one interaction, which is acknowledged in time whatever else is slow."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import cached_property
from typing import Any, cast

import discord
from discord import InteractionResponseType, InteractionType

from bot.i18n import Refusal
from bot.state.table import Person
from bot.table.roles import Role
from bot.ui.core.allowance import Allowance
from bot.ui.core.api import ORIGINAL, Body, Json, Sent, Webhook
from bot.ui.core.clicked import clicked_message
from bot.ui.core.errors import DISCORD_ERRORS, came_too_late, was_answered
from bot.ui.core.http_limits import REQUEST_SECONDS
from bot.ui.core.last_answers import LastAnswers, OnShow, PrivateAnswer
from bot.ui.core.message import Message
from bot.ui.core.permissions import lacks_bot_user
from bot.ui.core.texts import Texts, language_of
from bot.ui.core.token import Token
from bot.ui.core.tokens import FOR_A_NEW_PROMPT, Tokens

DEFER_AFTER = 1.5
"""Seconds, which leaves half of Discord's three for the way there and back."""
_DEFER_TRIES = 2
_PANELS_IN_THE_LARGEST_DEAL = 12


class Reply:
    def __init__(self, interaction: discord.Interaction, follow_ups: Allowance, on_show: OnShow) -> None:
        """`follow_ups` is what its channel allows."""
        self.interaction, self._clicked = interaction, clicked_message(interaction)
        self.user_id = interaction.user.id
        self.message_id = self._clicked.id if self._clicked else None
        """Of the message that was clicked."""
        self.texts = Texts(language_of(interaction.locale))
        """In the language of whoever asked, for private messages."""
        self.exempt_from_cooldown = False
        """Whether it made a move in turn, which never counts towards a flood."""
        self.token: Token | None = None
        """Set only once the answer is known to be complete. Until then, Discord may treat a follow-up as an
        edit of that answer, and ignore that it was meant to be private."""
        self.on_answered: Callable[[Token], None] = lambda token: None
        self.on_note: Callable[[Reply, int, bool], None] = lambda reply, message_id, for_the_hand: None
        self._on_show = on_show
        self._replaced: list[PrivateAnswer] = []
        self.clear_away: Callable[[PrivateAnswer], None] | None = None
        """How the table that it has to do with deletes an answer, if its member sits there."""
        self.has_edited = False
        """Whether it has replaced the message that was clicked."""
        self._webhook, self._token = Webhook(interaction, waits=True), Token(interaction, follow_ups)
        self._lock = asyncio.Lock()
        self._thinking = self._tried = self._acknowledged = self._expired = self._left_a_note = False
        self._deferring: asyncio.Task[None] | None = None
        self._watchdog = asyncio.get_running_loop().call_later(DEFER_AFTER, self._hurry)

    # What was asked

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
    def is_on_private_message(self) -> bool:
        return bool(self._clicked and self._clicked.is_private)

    @property
    def is_command(self) -> bool:
        return self.interaction.type is InteractionType.application_command

    @property
    def role(self) -> Role:
        allowed = self.interaction.permissions
        if allowed.manage_guild:
            return Role.ADMIN
        return Role.MODERATOR if allowed.manage_messages or allowed.manage_channels else Role.MEMBER

    @cached_property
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
    def _attachments(self) -> Sequence[Json]:
        return self._clicked.attachments if self._clicked else []

    @property
    def _data(self) -> dict[str, Any]:
        return cast(dict[str, Any], self.interaction.data)

    # Answers

    @property
    def has_spare_follow_ups(self) -> bool:
        """Whether it can afford a second message. Only the first is outside the channel's allowance."""
        return self._token.has_room(_PANELS_IN_THE_LARGEST_DEAL + FOR_A_NEW_PROMPT)

    @property
    def last_answers(self) -> LastAnswers:
        return self._on_show.setdefault((self.channel_id, self.user_id), LastAnswers())

    def allow_public_follow_ups(self) -> None:
        """Everyone can see what this click did, so a later message with its token gives nothing away.

        That is untrue of one that was answered in private, such as an All in that has yet to be confirmed.
        """
        self._token.is_public = not self._left_a_note

    async def note(self, key: str, /, **values: object) -> None:
        await self.show_note(Message(self.texts(key, **values)))

    async def show_note(self, message: Message, for_the_hand: bool = False, lasting: bool = False) -> None:
        """A private message in place of the member's last note. Unless `lasting`, play puts it out of date.

        The answer to a command that has nothing to do with a table is a receipt, and stays.
        """
        self._left_a_note = True
        message_id = await self.private(message)
        if self.clear_away or not self.is_command:
            self.keep_note(message_id)
        if not lasting:
            self.on_note(self, message_id, for_the_hand)

    def keep_note(self, message_id: int) -> None:
        self._replaced += self.last_answers.add_note(PrivateAnswer(message_id, self.token))

    async def show_page(self, message: Message) -> None:
        """A private message to read or work in, which stays until the member opens another."""
        message_id = await self.private(message)
        self._replaced += self.last_answers.add_page(PrivateAnswer(message_id, self.token), self.message_id)

    async def dismiss(self, text_id: str) -> None:
        """Take away the question that was clicked. The text stays only if it cannot be deleted."""
        edited = await self.update(Message(self.texts(text_id)))
        self.last_answers.take_note(edited.id)
        self._replaced.append(PrivateAnswer(edited.id, self.token))

    async def private(self, message: Message) -> int:
        """Returns the new message's id."""
        return (await self.send(message, ephemeral=True)).id

    async def public(self, message: Message) -> int:
        """Post in the channel, and return the new message's id."""
        return (await self.send(message, ephemeral=False)).id

    async def send(self, message: Message, ephemeral: bool) -> Sent:
        body = await message.to_send()
        if ephemeral:
            body = body.private()
        async with self._answering():
            if not self._acknowledged:
                sent = await self._webhook.answer_and_read(InteractionResponseType.channel_message, body)
                self._answered(sent.id)
                return sent
            if not ephemeral:
                await self._stop_thinking()
            self._token.follow_ups.spend()
            sent = await self._webhook.send(body)
            if self._thinking:
                self._answered(sent.id)
            return sent

    def can_edit(self, message_id: int | None) -> bool:
        """Whether its first answer is still to come, and can be an edit of that message."""
        return message_id is not None and self.message_id == message_id and self._may_answer

    async def update(self, message: Message, keep_picture: bool = False) -> Sent:
        """Replace the message that was clicked."""
        return await self.edit(await message.to_edit(self._attachments if keep_picture else None))

    async def edit(self, body: Body) -> Sent:
        # Discord does not promise that this kind of edit keeps the attachments that it leaves out.
        if "attachments" not in body.fields:
            body = body.adding(attachments=self._attachments)
        async with self._answering():
            if self._acknowledged:
                self._token.follow_ups.spend()
                edited = await self._webhook.edit(ORIGINAL, body)
            else:
                edited = await self._answer_with_edit(body)
                self._answered(edited.id)
        self.has_edited = True
        return edited

    async def ask(self, form: Json) -> None:
        async with self._answering():
            if self._acknowledged:
                raise Refusal("too-slow")
            await self._webhook.answer(InteractionResponseType.modal, form)
            self._acknowledged = True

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
        """Leave nobody looking at a spinner, or at a private message that this answer has replaced."""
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
            if self.is_on_private_message:
                self.last_answers.renew(self.token)
        for answer in self._replaced:
            if self.clear_away:
                self.clear_away(answer)
            else:
                tokens = Tokens(lambda: _PANELS_IN_THE_LARGEST_DEAL)
                tokens.note_sender(*answer)
                await tokens.delete(answer.message_id, public=False)

    def cancel_deferral(self) -> None:
        self._watchdog.cancel()
        if self._deferring:
            self._deferring.cancel()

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

    async def _answer_with_edit(self, body: Body) -> Sent:
        assert self.message_id
        if body.uploads:
            return await self._webhook.answer_and_read(InteractionResponseType.message_update, body)
        await self._webhook.answer(InteractionResponseType.message_update, body.fields)
        # With no upload, the message now has just the attachments that were named.
        return Sent(self.message_id, body.fields["attachments"])

    async def _stop_thinking(self) -> None:
        if self._thinking:
            self._token.follow_ups.spend()
            done = await self._webhook.edit(ORIGINAL, await Message(self.texts("done")).to_send())
            self._answered(done.id)

    def _answered(self, message_id: int | None) -> None:
        self._acknowledged, self._thinking = True, False
        self._token.message_id, self.token = message_id, self._token
        self.on_answered(self._token)

    def _hurry(self) -> None:
        self._deferring = asyncio.create_task(self.acknowledge())

    async def _try_to_defer(self) -> None:
        try:
            if self.is_command:
                thinking = InteractionResponseType.deferred_channel_message
                await self._webhook.answer(thinking, Body({}).private().fields)
                self._acknowledged = self._thinking = True
            else:
                await self._webhook.answer(InteractionResponseType.deferred_message_update, {})
                self._answered(self.message_id)
        except DISCORD_ERRORS as error:
            # An earlier request arrived, though its reply did not: a real answer if one was tried.
            self._acknowledged, self._expired = was_answered(error), came_too_late(error)
            self._thinking = self._acknowledged and self.is_command and not self._tried
