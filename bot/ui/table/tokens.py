"""Sending, editing and deleting a table's messages with the tokens of its players' recent clicks.

These requests do not count against Discord's global limit, and are the only way to send a private message
that nobody has just asked for. A token is a credential, so it is kept in memory only and never logged.
"""

import asyncio
import logging
from collections.abc import Awaitable
from typing import Any, Literal, TypeVar

from bot.ui.core import errors
from bot.ui.core.http_limits import REQUEST_SECONDS
from bot.ui.core.message import Message
from bot.ui.core.token import Token

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")


class Tokens:
    """No method raises Discord's errors. Each says whether it worked, and its caller has another way."""

    def __init__(self) -> None:
        self._latest: dict[int, Token] = {}
        """By user, the oldest first."""
        self._by_message: dict[int, Token] = {}
        """Only the token that sent a message, or that of a click on it, can change it."""

    def keep(self, token: Token) -> None:
        others = {
            user: each for user, each in self._latest.items() if user != token.user_id and each.is_usable
        }
        self._latest = others | {token.user_id: token}
        if token.message_id in self._by_message:
            self._by_message[token.message_id] = token

    def note_sender(self, message_id: int, token: Token | None) -> None:
        if token:
            self._by_message[message_id] = token

    def forget(self, message_id: int) -> None:
        self._by_message.pop(message_id, None)

    async def send_privately(self, user_id: int, message: Message) -> int | None:
        """The new message's id."""
        return await self._send(self._latest.get(user_id), message, ephemeral=True)

    async def send_publicly(self, message: Message) -> int | None:
        newest = next((token for token in reversed(self._latest.values()) if token.is_usable), None)
        # A token would post even where an admin has forbidden the bot to.
        return await self._send(newest if newest and newest.bot_may_post else None, message, ephemeral=False)

    def can_change(self, message_id: int) -> bool:
        return self._for_message(message_id) is not None

    async def edit(self, message_id: int, **fields: Any) -> bool:
        if not (token := self._for_message(message_id)):
            return False
        if token.message_id == message_id:
            return await _request(token, token.interaction.edit_original_response(**fields)) is not False
        return (
            await _request(token, token.interaction.followup.edit_message(message_id, **fields)) is not False
        )

    async def delete(self, message_id: int) -> bool:
        token = self._for_message(message_id)
        self.forget(message_id)
        if not token:
            return False
        if token.message_id == message_id:
            return await _request(token, token.interaction.delete_original_response()) is not False
        return await _request(token, token.interaction.followup.delete_message(message_id)) is not False

    def _for_message(self, message_id: int) -> Token | None:
        clicks = [token for token in reversed(self._latest.values()) if token.message_id == message_id]
        tokens = (self._by_message.get(message_id), *clicks)
        return next((token for token in tokens if token and token.is_usable), None)

    async def _send(self, token: Token | None, message: Message, ephemeral: bool) -> int | None:
        if not (token and token.is_usable):
            return None
        fields = await message.to_send()
        sent = await _request(
            token, token.interaction.followup.send(**fields, ephemeral=ephemeral, wait=True)
        )
        if not sent:
            return None
        self._by_message[sent.id] = token
        return int(sent.id)


async def _request(token: Token, request: Awaitable[Answer]) -> Answer | Literal[False]:
    try:
        # On these routes discord.py sleeps through a rate limit of any length.
        async with asyncio.timeout(REQUEST_SECONDS):
            return await request
    except errors.DISCORD_ERRORS as error:
        # A member may dismiss a private message. Any other failure would probably repeat, and cost time.
        if not errors.message_is_gone(error):
            log.info("A follow-up failed: %s", errors.describe(error))
            token.discard()
        return False
