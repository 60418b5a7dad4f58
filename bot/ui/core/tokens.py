"""Sending, editing and deleting a table's messages with the tokens of its players' recent clicks.

These requests do not count against Discord's global limit, and are the only way to send a private message
that nobody has just asked for. A token is a credential, so it is kept in memory only and never logged.

A channel allows only so many of them in a minute. What is new on a panel may use them all. Anything else
leaves enough for the next deal's panels. While the bot is near its global limit, deleting or moving a
private message leaves enough for that deal's prompt too.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Literal, TypeVar

import discord

from bot.ui.core import errors
from bot.ui.core.api import Body, Sent
from bot.ui.core.http_limits import REQUEST_SECONDS
from bot.ui.core.message import Message
from bot.ui.core.token import Token

log = logging.getLogger(__name__)

LONGEST_PUBLIC_WAIT = 1
"""Seconds that the public message waits for a token that is busy with a panel, before it goes another way."""
FOR_A_NEW_PROMPT = 2
"""Requests: one takes the buttons off the last message, and one posts the next."""

Answer = TypeVar("Answer")


class Tokens:
    """No method raises Discord's errors. Each says whether it worked, and its caller has another way."""

    def __init__(
        self,
        panels_in_a_deal: Callable[[], int] = lambda: 0,
        has_spare_requests: Callable[[], bool] = lambda: True,
    ) -> None:
        """`has_spare_requests` is about the bot's own token."""
        self._panels_in_a_deal, self.has_spare_requests = panels_in_a_deal, has_spare_requests
        self._latest: dict[int, Token] = {}
        """By user."""
        self._public: Token | None = None
        """The newest that may send public messages."""
        self._by_message: dict[int, Token] = {}
        """Only the token that sent a message, or that of a click on it, can change it."""

    def keep(self, token: Token) -> None:
        if token.user_id not in self._latest:
            self._latest = {user_id: each for user_id, each in self._latest.items() if each.is_usable}
        self._latest[token.user_id] = token
        if token.is_public:
            self._public = token
            if token.message_id in self._by_message:
                self._by_message[token.message_id] = token  # It lasts longer than the one that was there.

    def note_sender(self, message_id: int, token: Token | None) -> None:
        if token:
            self._by_message[message_id] = token

    def forget(self, message_id: int) -> None:
        self._by_message.pop(message_id, None)

    async def send_privately(self, user_id: int, message: Message, is_news: bool = True) -> int | None:
        """The new message's id."""
        spare = 0 if is_news else self._for_the_next_deal()
        sent = await self._send(self._latest.get(user_id), message, spare, public=False)
        return sent.id if sent else None

    async def send_publicly(self, message: Message) -> Sent | None:
        return await self._send(self._public, message, self._panels_in_a_deal(), public=True)

    def can_edit(self, message_id: int, is_news: bool = False) -> bool:
        token = self._for_message(message_id)
        return token is not None and token.has_room(0 if is_news else self._panels_in_a_deal())

    def can_delete_all(self, message_ids: Sequence[int]) -> bool:
        spare = self._for_the_next_deal() + len(message_ids) - 1
        return all((token := self._for_message(each)) and token.has_room(spare) for each in message_ids)

    async def edit(self, message_id: int, body: Body, *, public: bool) -> Sent | None:
        if not (token := self._for_message(message_id)):
            return None
        request = partial(token.edit, message_id, body)
        return await _request(token, request, self._panels_in_a_deal() if public else 0, public) or None

    async def delete(self, message_id: int, *, public: bool) -> bool:
        """A private message that its reader has dismissed counts as deleted."""
        token = self._for_message(message_id)
        self.forget(message_id)
        if not token:
            return False

        async def request() -> None:
            try:
                await token.delete(message_id)
            except discord.NotFound as error:
                if public or not errors.message_is_gone(error):
                    raise

        return await _request(token, request, self._panels_in_a_deal(), public) is not False

    def _for_the_next_deal(self) -> int:
        return self._panels_in_a_deal() + (0 if self.has_spare_requests() else FOR_A_NEW_PROMPT)

    def _for_message(self, message_id: int) -> Token | None:
        if self._public and self._public.message_id == message_id and self._public.is_usable:
            return self._public
        return self._by_message.get(message_id)

    async def _send(self, token: Token | None, message: Message, spare: int, public: bool) -> Sent | None:
        if not (token and token.has_room(spare)):
            return None
        sent = await _request(token, partial(token.send, await message.to_send(), public), spare, public)
        if not sent:
            return None
        self._by_message[sent.id] = token
        return sent


async def _request(
    token: Token, request: Callable[[], Awaitable[Answer]], spare: int, public: bool
) -> Answer | Literal[False]:
    if not token.has_room(spare):
        return False
    try:
        may_give_up = public and token.in_use.locked()
        await asyncio.wait_for(token.in_use.acquire(), LONGEST_PUBLIC_WAIT if may_give_up else None)
    except TimeoutError:
        return False
    try:
        async with asyncio.timeout(REQUEST_SECONDS):
            return await request() if token.has_room(spare) else False
    except discord.RateLimited as refusal:
        log.warning("A channel's follow-ups are rate limited for %.0f s", refusal.retry_after)
        token.follow_ups.close_for(refusal.retry_after)
        return False
    except errors.DISCORD_ERRORS as error:
        # A member may dismiss a private message. Any other failure would probably repeat, and cost time.
        if not errors.message_is_gone(error):
            log.info("A follow-up failed: %s", errors.describe(error))
            token.discard()
        return False
    finally:
        token.in_use.release()
