"""Kill the real process again and again while its tables are busy, and check each restart."""

import asyncio
import signal
import time
from collections import Counter
from contextlib import suppress
from random import Random

from tests.crashes import invariants
from tests.crashes.crash_snapshot import saved_hands
from tests.crashes.players import Regulars
from tests.support.stand_in.people import until
from tests.support.stand_in.process import BotProcess
from tests.support.stand_in.server import StandIn

TABLES = 6
_LATENCY = 0.01
"""Widens the moments between a commit and its message."""
_SHARE_DURING_RECOVERY = 0.15
_CATCH_UP_SECONDS = 30


async def run_trial(folder, kills, seed, progress=lambda tally: None):
    """Raises AssertionError for a broken promise. The seed does not fix the shuffles or the timing."""
    unhindered = {"SEOTDA_FLOOD_BURST": 1000, "SEOTDA_REQUESTS_PER_SECOND": 1000}
    async with (
        StandIn(rate_limits=False) as discord,
        BotProcess(discord, folder, SEOTDA_LOG_LEVEL="DEBUG", **unhindered) as bot,
    ):
        discord.rest.latency = _LATENCY
        trial = _Trial(discord, bot, Random(seed))
        await bot.ready()
        while trial.tally["kills"] < kills:
            await trial.play_and_kill()
            if trial.tally["kills"] < kills and trial.rng.random() < _SHARE_DURING_RECOVERY:
                await trial.kill_during_recovery()
            await trial.restart_and_check()
            progress(trial.tally)
        _require(invariants.log_is_clean(bot.output))
    return trial.tally


class _Trial:
    def __init__(self, discord, bot, rng):
        self._discord, self._bot, self.rng = discord, bot, rng
        self._busy = [self._newcomers() for _ in range(TABLES)]
        self._closed = []
        self._counted = set()
        self.tally = Counter()

    async def play_and_kill(self):
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(self._keep_busy(place)) for place in range(TABLES)]
            # Counted in requests, so that a slow machine plays as much.
            await self._after_requests(self.rng.randint(10, 150))
            await asyncio.sleep(self.rng.uniform(0, 0.03))
            await self._kill()
            for task in playing:
                task.cancel()

    async def kill_during_recovery(self):
        await self._bot.start()
        with suppress(TimeoutError):
            await self._after_requests(self.rng.randint(3, 4 + TABLES), seconds=10)
        await self._kill()
        self.tally["kills during recovery"] += 1

    async def restart_and_check(self):
        tables, self._closed = [*self._busy, *self._closed], []
        by_guild = await saved_hands(self._bot.database, [table.channel.guild_id for table in tables])
        saved = {table: by_guild[table.channel.guild_id] for table in tables}
        await asyncio.sleep(10 * _LATENCY)  # For the dead process's last requests to land.
        started_at = time.time()

        def owed():
            return [lack for each in saved.items() for lack in invariants.all_is_delivered(*each, started_at)]

        self._count(saved, owed())
        await self._bot.start()
        await self._bot.ready()
        with suppress(TimeoutError):
            await until(lambda: not owed(), _CATCH_UP_SECONDS, every=0.05)
        _require(owed())
        for table, hands in saved.items():
            _require(invariants.moves_are_kept(table, hands))
            _require(invariants.cards_are_the_same(table, hands))
            if hands and hands[-1].status == "open":
                await self._ask_for_cards(table, hands[-1])
        _require(invariants.chips_add_up(tables, self._bot.database))

    async def _ask_for_cards(self, table, playing):
        for member, cards in invariants.holders(table, playing):
            asked = await member.press("My cards").answered()
            await until(lambda asked=asked: asked.message.is_ephemeral)
            assert invariants.cards_in(asked.message, table) == cards, (
                f"hand {playing.number} has other cards"
            )

    def _count(self, saved, owed):
        self.tally["DMs owed"] += sum("no DM" in lack for lack in owed)
        self.tally["reveals owed"] += sum("0 reveals" in lack for lack in owed)
        for table, hands in saved.items():
            for each in hands:
                if each.status == "open":
                    self.tally["hands restored"] += 1
                elif each.number not in self._counted:
                    self._counted.add(each.number)
                    self.tally[f"{table.setup.game.name} hands"] += 1
                    self.tally["moves confirmed"] += sum(
                        click.confirmed for click in table.clicks[each.number]
                    )

    async def _keep_busy(self, place):
        while True:
            await self._busy[place].play()
            self._closed.append(self._busy[place])
            self._busy[place] = self._newcomers()

    def _newcomers(self):
        return Regulars(self._discord, self._bot.database, Random(self.rng.random()))

    async def _after_requests(self, count, seconds=60):
        requests = self._discord.rest.requests
        requests.clear()
        await until(lambda: len(requests) >= count, seconds, every=0.002)

    async def _kill(self):
        assert await self._bot.stop(signal.SIGKILL) == -signal.SIGKILL, "the bot had already exited"
        self.tally["kills"] += 1


def _require(broken):
    broken = list(broken)
    assert not broken, "\n".join(broken)
