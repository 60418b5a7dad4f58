"""Direct messages."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from contextlib import suppress

import discord
from aiolimiter import AsyncLimiter
from cachetools import TTLCache

from bot.store import discord_ids
from bot.store.db.connection import NotSaved
from bot.store.db.database import Database
from bot.ui.core import api, errors
from bot.ui.core.message import Message
from bot.ui.core.retries import DM_TRIES, wait_after

log = logging.getLogger(__name__)

CLOSED_FOR = 1800
"""Seconds for which a closed DM is not tried again: Discord bans an address that is refused too often."""
OPENING_PAUSE = 600
"""Seconds for which no DM is opened, once Discord has objected to the bot's opening them."""
_CHANNEL_CACHED_FOR = 600
_REQUESTS_PER_OPENING = 50
"""Discord publishes no limit on opening DMs. At its usual 50 requests a second, this allows one a second."""
_OPENING_BURST_SECONDS = 10.5
"""This much of that allowance can be used without waiting, which is enough for a table of ten."""
_LONGEST_WAIT = 30
LONGEST_IN_QUEUE = 10
"""Seconds. When more DMs are wanted than Discord allows, some are dropped so that the rest are in time."""


def nonce(*idempotency_key: object) -> str:
    """Discord posts only one message for each nonce, so a request with one is safe to repeat."""
    return hashlib.blake2s(repr(idempotency_key).encode(), digest_size=12).hexdigest()


class DirectMessages:
    def __init__(
        self, client: discord.Client, db: Database, now: Callable[[], float], requests_per_second: int
    ) -> None:
        self._client, self._db = client, db
        self._closed: TTLCache[int, bool] = TTLCache(maxsize=10_000, ttl=CLOSED_FOR, timer=now)
        self._channels: TTLCache[int, int] = TTLCache(maxsize=10_000, ttl=_CHANNEL_CACHED_FOR, timer=now)
        # A second's worth at a time, so that a table's own request never waits behind more than that.
        self._sending = asyncio.Semaphore(requests_per_second)
        self._opening = asyncio.Lock()
        interval = _REQUESTS_PER_OPENING / requests_per_second
        burst, waiting = max(_OPENING_BURST_SECONDS / interval, 1), _LONGEST_WAIT / interval
        self._opening_pace = AsyncLimiter(burst, burst * interval)
        # It drains at the same rate, so it is full just when one more opening would wait too long.
        self._opening_queue = AsyncLimiter(burst + waiting, (burst + waiting) * interval)
        self._paused_until = 0.0
        self._refused_in_pause: TTLCache[int, bool] = TTLCache(maxsize=10_000, ttl=OPENING_PAUSE, timer=now)

    async def send(
        self,
        user_id: int,
        message: Message,
        *idempotency_key: object,
        worth_retrying: Callable[[], bool] = lambda: True,
        silent: bool = False,
    ) -> bool:
        """Whether it arrived. `idempotency_key` tells this message from any other to the same user.

        A `silent` message arrives without a notification.
        """
        if user_id in self._closed or user_id in self._refused_in_pause:
            return False
        channel_id = self._channels.get(user_id) or await self._db.read(discord_ids.dm_channel, user_id)
        for failures in range(DM_TRIES):
            if failures and not worth_retrying():
                break
            try:
                channel_id = channel_id or await self._open(user_id, worth_retrying)
                if channel_id is None or not await self._post(
                    channel_id, message, nonce(user_id, *idempotency_key), silent
                ):
                    break
                self._channels[user_id] = channel_id
                return True
            except errors.DISCORD_ERRORS as error:
                if meaning := errors.dm_restriction(error):
                    self._pause_opening(meaning)
                    self._refused_in_pause[user_id] = True
                    break
                if errors.dm_is_refused(error):
                    self._closed[user_id] = True
                    break
                if isinstance(error, discord.NotFound):
                    channel_id = None
                log.warning("A DM failed: %s", errors.describe(error))
                if errors.asked_to_wait(error) or failures + 1 == DM_TRIES:
                    break
                await asyncio.sleep(wait_after(error, failures))
        return False

    async def _post(self, channel_id: int, message: Message, nonce: str, silent: bool) -> bool:
        """False if its turn did not come in time."""
        try:
            async with asyncio.timeout(LONGEST_IN_QUEUE):
                await self._sending.acquire()
        except TimeoutError:
            return False
        try:
            channel = self._client.get_partial_messageable(channel_id)
            await api.post(channel, await message.to_send(), nonce, silent)
        finally:
            self._sending.release()
        return True

    async def _open(self, user_id: int, still_wanted: Callable[[], bool]) -> int | None:
        """The id of the user's DM channel, or None if it should not be opened now."""
        if self._is_paused or not self._opening_queue.has_capacity():
            return None
        must_wait = not self._opening_pace.has_capacity()
        async with self._opening_queue, self._opening_pace:
            if must_wait and not still_wanted():
                return None
        # One at a time, so that a refusal stops those that are waiting.
        async with self._opening:
            if self._is_paused:
                return None
            channel = await self._client.create_dm(discord.Object(user_id))
        # discord.py remembers only 128 of them, and each one that it forgets costs a request.
        with suppress(NotSaved):
            await self._db.write(discord_ids.keep_dm_channel, user_id, channel.id)
        return channel.id

    @property
    def _is_paused(self) -> bool:
        return asyncio.get_running_loop().time() < self._paused_until

    def _pause_opening(self, meaning: str) -> None:
        if not self._is_paused:
            self._paused_until = asyncio.get_running_loop().time() + OPENING_PAUSE
            log.warning("%s. No DM will be opened for %d minutes", meaning, OPENING_PAUSE // 60)
