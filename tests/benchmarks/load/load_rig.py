"""A bot process with a stand-in of its own, and tables that play whole hands against it."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from bot.games import seotda
from bot.games.setup import Setup
from bot.store.play import codec
from tests.support.stand_in.people import ANSWER_SECONDS, buttons_of
from tests.support.stand_in.process import BotProcess
from tests.support.stand_in.server import StandIn

AT_ONCE = 20
"""Tables that click as fast as they are answered, which is enough to keep a bot busy."""

# Small stakes and no all-ins, so that nobody goes broke. Long turns, so that no table times out unvisited.
_SETUP = Setup(seotda.GAME, seotda.Rules(), stake=1, ante=1, limit=50, turn_seconds=300)
_WEIGHTS = {"check": 6, "call": 6, "all-in": 0}


@asynccontextmanager
async def open_floor(module="bot"):
    # The bot's own pace would measure Discord's limit, and not the bot.
    unhindered = {"SEOTDA_REQUESTS_PER_SECOND": 100_000, "SEOTDA_FLOOD_BURST": 100_000}
    # Not in /tmp, which may be memory, where a durable commit costs nothing.
    with TemporaryDirectory(prefix=".load-", dir=Path.cwd()) as folder:
        async with (
            StandIn(rate_limits=False) as discord,
            BotProcess(discord, Path(folder), module=module, **unhindered) as bot,
        ):
            await bot.ready()
            rig = LoadRig(discord, bot)
            yield rig
            if rig.repeats:
                print(f"{rig.repeats} clicks had no effect in time, and were made again")
            assert " ERROR " not in bot.output, bot.output


class LoadRig:
    def __init__(self, discord, bot):
        self.discord, self.bot = discord, bot
        self._process = psutil.Process(bot.pid)
        self._rng = Random(1)
        self._by_channel = {}
        self.tables = []
        self.clicks = self.hands = self.repeats = 0
        discord.backend.subscribers.append(self._hear)

    def cpu_seconds(self):
        times = self._process.cpu_times()
        return times.user + times.system

    def memory(self):
        return self._process.memory_info().rss

    async def add_tables(self, count, players):
        """Each in a server of its own, and left at a random point of play."""
        new = [Party(self, players, Random(self._rng.random())) for _ in range(count)]
        self._by_channel |= {table.channel.id: table for table in new}
        self.tables += new
        rows = [
            (table.channel.guild_id, table.channel.id, "seotda", codec.dump_setup(_SETUP)) for table in new
        ]
        with closing(sqlite3.connect(self.bot.database, timeout=30)) as connection, connection:
            connection.executemany("INSERT INTO channel_setups VALUES (?, ?, ?, ?)", rows)
        waiting = iter(new)

        async def open_some():
            for table in waiting:
                await table.open()
                for _ in range(self._rng.randint(1, 3 * players)):
                    await table.click()

        await asyncio.gather(*(open_some() for _ in range(AT_ONCE)))

    async def warm_up(self):
        """Fill the caches, as in a bot that has been running for a while."""
        await self.play_until(hands=300)

    async def play_until(self, hands):
        """Now and then a table closes, and opens again."""

        async def play(table):
            while self.hands < hands:
                await table.click()
                if table.between_hands and self._rng.random() < 0.1:
                    await table.close()
                    await table.open()

        await asyncio.gather(*map(play, self.tables))

    def count_click(self):
        self.clicks += 1
        if self.clicks % 1000 == 0:
            self.discord.forget()

    def _hear(self, event, payload):
        if event.startswith("MESSAGE_") and (table := self._by_channel.get(int(payload["channel_id"]))):
            table.changed.set()


class Party:
    def __init__(self, rig, players, rng):
        self._floor, self._rng = rig, rng
        self.channel = rig.discord.channel()
        self.members = [self.channel.member(f"player {number}") for number in range(players)]
        self.changed = asyncio.Event()

    @property
    def between_hands(self):
        return "Deal" in buttons_of(self.channel.live)

    async def open(self):
        host, *others = self.members
        await self._see_through(
            partial(host.slash, "seotda"), lambda: self.channel.live and self.between_hands
        )
        for member in others:
            await self._see_through(partial(member.press, "Join"), partial(self._is_seated, member))

    async def close(self):
        await self._see_through(partial(self.members[0].slash, "table close"), lambda: not self.between_hands)

    async def click(self):
        """Deal or move, wait for the next buttons, and return the seconds that the first answer took."""
        live = self.channel.live
        buttons = buttons_of(live)
        if "Deal" in buttons:
            member, chosen = self.members[0], buttons["Deal"]
            self._floor.hands += 1
        else:
            member = next(member for member in self.members if f"<@{member.id}>" in live.content)
            moves = [each for each in buttons.values() if each.startswith("move:")]
            (chosen,) = self._rng.choices(moves, [_WEIGHTS.get(each.split(":")[3], 1) for each in moves])
        before = live.content, buttons

        def moved_on():
            now = self.channel.live
            return (buttons := buttons_of(now)) and (now.content, buttons) != before

        interaction = await self._see_through(partial(member.click, live, chosen), moved_on)
        self._floor.count_click()
        return ANSWER_SECONDS if interaction.took is None else interaction.took

    def _is_seated(self, member):
        return member.name in self.channel.text

    async def _see_through(self, send, is_done):
        """An overloaded bot may refuse. That is counted, and the click is made again."""
        for _ in range(5):
            interaction = send()
            with suppress(TimeoutError):
                await interaction.answered()
            with suppress(TimeoutError):
                async with asyncio.timeout(ANSWER_SECONDS):
                    while not is_done():
                        self.changed.clear()
                        await self.changed.wait()
                return interaction
            self._floor.repeats += 1
        raise AssertionError(f"a table is stuck:\n{self.channel.text}\n{self._floor.bot.output}")
