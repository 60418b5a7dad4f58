"""The real bot and the stand-in in one process, for tests that run under `time_skips`."""

import asyncio
import sqlite3
from contextlib import closing
from fnmatch import fnmatch
from random import Random

from bot.client import create_bot
from bot.config import Settings
from tests.support.stand_in.people import until
from tests.support.stand_in.rest import TOKEN, Fault

MOMENT = 0.05


class Harness:
    def __init__(self, discord, database):
        self.discord = discord
        self.settings = Settings(database=database, _env_file=None)

    async def start(self):
        self.bot = create_bot(self.settings, Random(1))
        await self.bot.login(TOKEN)
        self._running = asyncio.create_task(self.bot.connect())
        await until(lambda: self.discord.gateway.connected, every=MOMENT)

    async def stop(self):
        await self.bot.close()
        await self._running

    async def seat(self, *names, channel=None, game="seotda", **options):
        channel = channel or self.discord.channel()
        host, *others = members = [channel.member(name) for name in names]
        await done(host.slash(game, **options))
        for member in others:
            await done(member.press("Join"))
        return members

    async def deal(self, *names, **options):
        """A new table with a hand in play, which the first of the members opens."""
        members = await self.seat(*names, **options)
        await done(members[0].press("Deal"))
        return members

    def fault(self, method, path, **what):
        self.discord.rest.faults.append(Fault(method, path, **what))

    def expire_tokens(self):
        """Every follow-up is refused from now on, so the bot has only answers and its own token."""
        self.fault("*", "/webhooks/*", status=404, code=10015, times=None)

    def heal(self):
        self.discord.rest.faults.clear()

    def requests(self, method, path):
        everything = self.discord.rest.requests
        return [each for each in everything if fnmatch(each.method, method) and fnmatch(each.path, path)]

    def global_requests(self):
        """Those that counted against the global limit: all but replies to interactions and follow-ups."""
        return [request for request in self.discord.rest.requests if request.is_global]

    def sql(self, statement):
        with closing(sqlite3.connect(self.settings.database)) as connection:
            return connection.execute(statement).fetchall()

    def hands(self):
        return [status for (status,) in self.sql("SELECT status FROM hands ORDER BY id")]

    def moves(self):
        return [action for (action,) in self.sql("SELECT action FROM hand_steps WHERE action IS NOT NULL")]


async def done(interaction):
    """Wait for its answer, and for what follows at once."""
    await interaction.answered()
    await asyncio.sleep(MOMENT)
    return interaction
