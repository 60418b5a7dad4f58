"""Direct messages."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from contextlib import suppress

import discord
from cachetools import TTLCache

from bot.store import discord_ids
from bot.store.db.connection import Database, NotSaved
from bot.ui.core import errors
from bot.ui.core.message import Message

log = logging.getLogger(__name__)

CLOSED_FOR = 1800
"""Seconds for which a closed DM is not tried again: Discord bans an address that is refused too often."""
_CHANNEL_CACHED_FOR = 600
_SECONDS_BEFORE_TRY = (0, 1, 5)


def nonce(*idempotency_key: object) -> str:
    """Discord posts only one message for each nonce, so a request with one is safe to repeat."""
    return hashlib.blake2s(repr(idempotency_key).encode(), digest_size=12).hexdigest()


class DirectMessages:
    def __init__(self, client: discord.Client, db: Database, now: Callable[[], float]) -> None:
        self._client, self._db = client, db
        self._closed: TTLCache[int, bool] = TTLCache(maxsize=10_000, ttl=CLOSED_FOR, timer=now)
        self._channels: TTLCache[int, int] = TTLCache(maxsize=10_000, ttl=_CHANNEL_CACHED_FOR, timer=now)

    async def send(
        self,
        user_id: int,
        message: Message,
        *idempotency_key: object,
        worth_retrying: Callable[[], bool] = lambda: True,
    ) -> bool:
        """Whether it arrived. `idempotency_key` tells this message from any other to the same user."""
        if user_id in self._closed:
            return False
        channel_id = self._channels.get(user_id) or await discord_ids.dm_channel(self._db.reader, user_id)
        for pause in _SECONDS_BEFORE_TRY:
            await asyncio.sleep(pause)
            if pause and not worth_retrying():
                break
            try:
                channel_id = channel_id or await self._open(user_id)
                channel = self._client.get_partial_messageable(channel_id)
                await channel.send(**await message.to_send(), nonce=nonce(user_id, *idempotency_key))
                self._channels[user_id] = channel_id
                return True
            except errors.DISCORD_ERRORS as error:
                if errors.dm_is_refused(error):
                    self._closed[user_id] = True
                    break
                if isinstance(error, discord.NotFound):
                    channel_id = None
                log.warning("A DM failed: %s", errors.describe(error))
                if errors.asked_to_wait(error):
                    break
        return False

    async def _open(self, user_id: int) -> int:
        channel = await self._client.create_dm(discord.Object(user_id))
        # discord.py remembers only 128 of them, and each one that it forgets costs a request.
        with suppress(NotSaved):
            await discord_ids.keep_dm_channel(self._db, user_id, channel.id)
        return channel.id
