"""A bot process with a stand-in of its own, and tables that play whole hands against it."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from bot.games import seotda
from bot.games.setup import Setup
from bot.store.play import codec
from tests.benchmarks.load.party import Party
from tests.support.stand_in.process import BotProcess
from tests.support.stand_in.server import StandIn

AT_ONCE = 20
"""Tables that click as fast as they are answered, which is enough to keep a bot busy."""
UNPACED = {
    "SEOTDA_REQUESTS_PER_SECOND": 100_000,
    "SEOTDA_FLOOD_BURST": 100_000,
    "SEOTDA_FOLLOW_UPS_PER_MINUTE": 100_000,
}

# Small stakes, so that nobody goes broke. Long turns, so that no table times out unvisited.
_SETUP = Setup(seotda.GAME, seotda.Rules(), stake=1, ante=1, limit=50, turn_seconds=300)
_FORGET_EVERY = 5000
"""Requests."""


@asynccontextmanager
async def open_rig(rate_limits=False, processes=1):
    """Without `rate_limits`, the bot's own pacing is lifted too, so that it is the bot that is measured."""
    # Not in /tmp, which may be memory, where a durable commit costs nothing.
    with TemporaryDirectory(prefix=".load-", dir=Path.cwd()) as folder:
        async with StandIn(rate_limits) as discord, AsyncExitStack() as running:
            bots = []
            for shard in range(processes):
                variables = {} if rate_limits else UNPACED
                if processes > 1:
                    variables = variables | {"SEOTDA_SHARD_COUNT": processes, "SEOTDA_SHARD_IDS": shard}
                bots.append(await running.enter_async_context(BotProcess(discord, Path(folder), **variables)))
                await bots[-1].ready(shard)
            yield (rig := Rig(discord, *bots))
            for text, count in Counter(each for party in rig.parties for each in party.refusals).items():
                print(f"{count} clicks were refused, and made again: {text}")
            for bot in bots:
                assert " ERROR " not in bot.output, bot.output


def cpu_seconds(*bots):
    times = [psutil.Process(bot.pid).cpu_times() for bot in bots]
    return sum(each.user + each.system for each in times)


class Rig:
    def __init__(self, discord, *bots):
        self.discord, self.bots, self.bot = discord, bots, next(iter(bots), None)
        self.parties = []
        self.refused = 0
        """Requests that broke one of Discord's rate limits."""
        self._rng = Random(1)
        self._by_channel = {}
        discord.watchers.append(self._pass_on)

    @property
    def hands(self):
        return sum(party.hands for party in self.parties)

    def memory(self):
        return psutil.Process(self.bot.pid).memory_info().rss

    def add_parties(self, count, players):
        """Each in a server of its own."""
        shards = max(len(self.bots), 1)
        guilds = [self.discord.guild(number % shards, of=shards) for number in range(count)]
        new = [Party(self.discord, guild, players, Random(self._rng.random())) for guild in guilds]
        for party in new:
            self._by_channel |= dict.fromkeys([party.channel.id, *party.dm_channel_ids], party)
        self.parties += new
        return new

    def add_regulars(self, count, players, dms):
        """Parties who have played before: the bot knows their channel's setup, and their DM channels."""
        new = self.add_parties(count, players)
        with closing(sqlite3.connect(self.bot.database, timeout=30)) as connection, connection:
            for party in new:
                setup = party.channel.guild_id, party.channel.id, "seotda", codec.dump_setup(_SETUP)
                connection.execute("INSERT INTO channel_setups VALUES (?, ?, ?, ?)", setup)
                for member, channel_id in zip(party.members, party.dm_channel_ids, strict=True):
                    connection.execute("INSERT INTO dm_channels VALUES (?, ?)", (member.id, channel_id))
                    if not dms:
                        connection.execute(
                            "INSERT INTO member_settings VALUES (?, 0, 'soon', 0)", [member.id]
                        )
        return new

    async def add_tables(self, count, players):
        """Each is left at a random point of play."""
        waiting = iter(self.add_regulars(count, players, dms=True))

        async def open_some():
            for party in waiting:
                await party.open()
                for _ in range(self._rng.randint(1, 3 * players)):
                    await party.click()

        await asyncio.gather(*(open_some() for _ in range(AT_ONCE)))

    async def play_until(self, hands):
        """As fast as they are answered. Now and then a table closes, and opens again."""

        async def play(party):
            while self.hands < hands:
                await party.click()
                if party.between_hands and self._rng.random() < 0.1:
                    await party.close()
                    await party.open()

        await asyncio.gather(*map(play, self.parties))

    def forget(self):
        self.refused += len(self.discord.rest.rate_limited)
        self.discord.forget(interactions=max(100 * len(self.parties), 10_000))

    def _pass_on(self, request):
        backend, (_, kind, number, token, *_) = self.discord.backend, [*request.path.split("/"), "", ""]
        record = None
        if kind in ("interactions", "webhooks"):
            record = backend.interactions[backend.interaction_tokens[token]]
        elif kind != "channels":
            return
        self._by_channel[record.channel_id if record else int(number)].hear(request, record)
        if len(self.discord.rest.requests) > _FORGET_EVERY:
            self.forget()
