"""Notices which servers have removed the bot, and deletes their data after the retention period."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import discord
from discord.ext import commands

from bot.store.db.connection import NotSaved
from bot.store.economy.accounts import DAY
from bot.store.privacy import purge, retention
from bot.table.registry import Registry

log = logging.getLogger(__name__)

RETRY_SECONDS = 600


class Retention(commands.Cog):
    """Compares the stored servers with Discord's list, so a removal counts even if the bot was offline."""

    def __init__(self, client: discord.Client, registry: Registry, is_ours: Callable[[int], bool]) -> None:
        self._client, self._registry, self._is_ours = client, registry, is_ours
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def servers_changed(self, *_: discord.Guild) -> None:
        # The list is incomplete until the client is ready. It then includes servers that are in an outage.
        if self._client.is_ready():
            self._sweep_soon()

    async def cog_unload(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _sweep_soon(self) -> None:
        self._registry.services.tasks.start(self._sweep_and_wait())

    async def _sweep_and_wait(self) -> None:
        async with self._lock:
            pause: float = RETRY_SECONDS
            try:
                with suppress(NotSaved):
                    pause = await self._sweep()
            finally:
                if self._timer:
                    self._timer.cancel()
                self._timer = asyncio.get_running_loop().call_later(pause, self._sweep_soon)

    async def _sweep(self) -> float:
        """Returns the seconds until the next sweep is due."""
        db, now, pause = self._registry.services.db, self._registry.services.now(), float(DAY)
        unfinished = await purge.unfinished(db.reader)
        for guild_id, due in (await retention.purge_times(db.reader)).items():
            if not self._is_ours(guild_id):
                continue
            if guild_id in unfinished:  # Even if the bot is back: half-deleted data is of no use.
                await self._purge(guild_id)
            elif self._client.get_guild(guild_id):
                if due is not None:
                    await retention.note_return(db, guild_id)
            elif due is None:
                await retention.note_removal(db, guild_id, now)
            elif due > now:
                pause = min(pause, due - now + 1)
            else:
                await self._purge(guild_id)
        return pause

    async def _purge(self, guild_id: int) -> None:
        for table in self._registry.in_guild(guild_id):
            await table.abandon("unreachable")
        await purge.run(self._registry.services.db, guild_id, self._registry.services.now())
        log.info("Deleted the data of a server that removed the bot %d days ago", retention.KEPT_DAYS)
