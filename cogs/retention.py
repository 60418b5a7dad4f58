"""Notices which servers have removed the bot, and deletes their data after the retention period."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
from cachetools import TTLCache
from discord.ext import commands

from bot.store.db.connection import NotSaved
from bot.store.economy.accounts import DAY
from bot.store.privacy import purge, retention
from bot.table.registry import Registry

log = logging.getLogger(__name__)

RETRY_SECONDS = 600
_POSTPONE_AT_MOST_EVERY = 3600


def notice_missed_removals(client: discord.Client) -> None:
    """At each login, treat the servers that Discord no longer lists as having removed the bot.

    discord.py's sharded client keeps its old list when a session is lost, and has no event with the new one.
    """
    parsers = client._connection.parsers
    parse_ready = parsers["READY"]

    def remove_then_parse(ready: dict[str, Any]) -> None:
        listed = {int(guild["id"]) for guild in ready["guilds"]}
        for guild in list(client.guilds):
            if guild.shard_id == ready["shard"][0] and guild.id not in listed:
                parsers["GUILD_DELETE"]({"id": guild.id})
        parse_ready(ready)

    parsers["READY"] = remove_then_parse


class Retention(commands.Cog):
    """Compares the stored servers with Discord's list, so a removal counts even if the bot was offline."""

    def __init__(self, client: discord.Client, registry: Registry, is_ours: Callable[[int], bool]) -> None:
        self._client, self._registry, self._is_ours = client, registry, is_ours
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._postponed: TTLCache[int, bool] = TTLCache(
            10_000, _POSTPONE_AT_MOST_EVERY, registry.services.now
        )

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def servers_changed(self, *_: discord.Guild) -> None:
        # The list is incomplete until the client is ready. It then includes servers that are in an outage.
        if self._client.is_ready():
            self._sweep_soon()

    @commands.Cog.listener()
    async def on_use_without_bot_user(self, interaction: discord.Interaction) -> None:
        """A server whose members still use the commands keeps its data, though the bot is not in it."""
        guild_id = interaction.guild_id
        if interaction.is_user_integration() and not interaction.is_guild_integration():
            return  # The member has brought the commands along, and the server no longer has them.
        if guild_id and guild_id not in self._postponed:
            self._postponed[guild_id] = True
            self._registry.services.tasks.start(self._postpone(guild_id))

    async def _postpone(self, guild_id: int) -> None:
        services = self._registry.services
        try:
            await services.db.write(retention.postpone, guild_id, services.now())
        except NotSaved:
            self._postponed.pop(guild_id, None)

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
        unfinished = await db.read(purge.unfinished)
        for guild_id, due in (await db.read(retention.purge_times)).items():
            if not self._is_ours(guild_id):
                continue
            if guild_id in unfinished:  # Even if the bot is back: half-deleted data is of no use.
                await self._purge(guild_id)
            elif self._client.get_guild(guild_id):
                if due is not None:
                    await db.write(retention.note_return, guild_id)
            elif due is None:
                await db.write(retention.note_removal, guild_id, now)
            elif due > now:
                pause = min(pause, due - now + 1)
            else:
                await self._purge(guild_id)
        return pause

    async def _purge(self, guild_id: int) -> None:
        for table in self._registry.in_guild(guild_id):
            await table.abandon("unreachable")
        await purge.run(self._registry.services.db, guild_id)
        log.info("Deleted the data of a server that removed the bot %d days ago", retention.KEPT_DAYS)
