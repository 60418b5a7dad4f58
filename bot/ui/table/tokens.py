"""Sending, editing and deleting a table's messages with the tokens of its players' recent clicks.

These requests do not count against Discord's global limit, and are the only way to send a private message
that nobody has just asked for. A token is a credential, so it is kept in memory only and never logged.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, Literal, TypeVar

from bot.ui.core import errors
from bot.ui.core.http_limits import REQUEST_SECONDS
from bot.ui.core.message import Message
from bot.ui.core.token import Token

log = logging.getLogger(__name__)

LONGEST_PUBLIC_WAIT = 1
"""Seconds that the public message waits for a token that is busy with a panel, before it goes another way."""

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
            self._by_message[token.message_id] = token  # It lasts longer than the one that was there.

    def note_sender(self, message_id: int, token: Token | None) -> None:
        if token:
            self._by_message[message_id] = token

    def forget(self, message_id: int) -> None:
        self._by_message.pop(message_id, None)

    async def send_privately(self, user_id: int, message: Message) -> int | None:
        """The new message's id."""
        return await self._send(_best([self._latest.get(user_id)]), message, public=False)

    async def send_publicly(self, message: Message) -> int | None:
        return await self._send(_best(reversed(self._latest.values())), message, public=True)

    def can_change(self, message_id: int) -> bool:
        return self._for_message(message_id) is not None

    async def edit(self, message_id: int, fields: dict[str, Any], *, public: bool) -> bool:
        if not (token := self._for_message(message_id)):
            return False
        return await _request(token, partial(token.edit, message_id, fields), public) is not False

    async def delete(self, message_id: int, *, public: bool) -> bool:
        token = self._for_message(message_id)
        self.forget(message_id)
        if not token:
            return False
        return await _request(token, partial(token.delete, message_id), public) is not False

    def _for_message(self, message_id: int) -> Token | None:
        clicks = [token for token in reversed(self._latest.values()) if token.message_id == message_id]
        return _best([self._by_message.get(message_id), *clicks])

    async def _send(self, token: Token | None, message: Message, public: bool) -> int | None:
        if not token:
            return None
        message_id = await _request(token, partial(token.send, await message.to_send(), public), public)
        if not message_id:
            return None
        self._by_message[message_id] = token
        return message_id


def _best(tokens: Iterable[Token | None]) -> Token | None:
    """The first usable token that is not busy, or failing that the first that is."""
    usable = (token for token in tokens if token and token.is_usable)
    return min(usable, key=lambda token: token.in_use.locked(), default=None)


async def _request(
    token: Token, request: Callable[[], Awaitable[Answer]], public: bool
) -> Answer | Literal[False]:
    try:
        async with asyncio.timeout(LONGEST_PUBLIC_WAIT if public else None):
            await token.in_use.acquire()
    except TimeoutError:
        return False
    try:
        # On these routes discord.py sleeps through a rate limit of any length.
        async with asyncio.timeout(REQUEST_SECONDS):
            return await request() if token.is_usable else False
    except errors.DISCORD_ERRORS as error:
        # A member may dismiss a private message. Any other failure would probably repeat, and cost time.
        if not errors.message_is_gone(error):
            log.info("A follow-up failed: %s", errors.describe(error))
            token.discard()
        return False
    finally:
        token.in_use.release()
