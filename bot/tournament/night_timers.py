"""A timer for each server that has weekly nights, which opens their sign-ups."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.i18n import Refusal
from bot.state.tournament import Tournament
from bot.store import guilds
from bot.store.tournaments import nights
from bot.table.services import Services
from bot.tournament import weekly
from bot.tournament.waiting import seconds_towards

RETRY_SECONDS = 60


class NightTimers:
    def __init__(
        self,
        services: Services,
        has_channel: Callable[[int, int], bool | None],
        follow: Callable[[Tournament], None],
    ) -> None:
        """`has_channel` is as a front end's, and `follow` is given each sign-up that opens."""
        self._services, self._has_channel, self._follow = services, has_channel, follow
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._lock = asyncio.Lock()

    async def restore(self, is_ours: Callable[[int], bool]) -> None:
        for guild_id in filter(is_ours, await self._services.db.read(nights.guild_ids)):
            self.wake(guild_id)

    def wake(self, guild_id: int) -> None:
        """The server's schedule, time zone or channels may have changed."""
        self._services.tasks.start(self._run(guild_id))

    def channel_lost(self, guild_id: int) -> None:
        if guild_id in self._timers:
            self.wake(guild_id)

    def stop(self) -> None:
        for timer in self._timers.values():
            timer.cancel()

    async def _run(self, guild_id: int) -> None:
        async with self._lock:
            wait: float | None = RETRY_SECONDS
            try:
                with suppress(Refusal):  # The disk has failed, or the server's data is being deleted.
                    wait = await self._step(guild_id)
            finally:
                if timer := self._timers.pop(guild_id, None):
                    timer.cancel()
                if wait is not None:
                    self._timers[guild_id] = asyncio.get_running_loop().call_later(wait, self.wake, guild_id)

    async def _step(self, guild_id: int) -> float | None:
        """Returns the seconds until the next step is due, or None if the server has no nights."""
        db, now = self._services.db, self._services.now()
        if not (planned := await db.read(nights.in_guild, guild_id)):
            return None
        exists = {night.channel_id: self._has_channel(guild_id, night.channel_id) for night in planned}
        if None in exists.values():
            return RETRY_SECONDS
        if deleted := [channel_id for channel_id, is_there in exists.items() if not is_there]:
            await db.write(weekly.forget_channels, guild_id, deleted)
        calendar = await db.read(guilds.calendar, guild_id)
        if now < (soonest := min(night.opens_at(calendar) for night in planned)):
            return seconds_towards(soonest, now)
        for tournament in await db.write(weekly.open_due, guild_id, now):
            self._follow(tournament)
        return RETRY_SECONDS
