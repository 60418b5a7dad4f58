"""Kill the real process again and again during tables and a tournament, and check each restart.

The process runs against the stand-in with six tables and a tournament in play, and is sent SIGKILL at random
moments, some of them during recovery. The one change to the bot is that a table deals by itself after 0.4 s,
since kills come too often for the usual countdown. After each restart:

- Every move that Discord was told of is in the saved hand, and no move is there that nobody made.
- Every confirmed move in advance, pause, departure, removal and letting back still stands.
- Each open hand has a prompt that asks the right player and shows a whole turn, and each finished hand has
  one reveal.
- A kill has left at most one spare prompt at a table, and a click on an outdated one does nothing.
- A table between hands deals by itself to those who are present, unless it is paused.
- My cards and every DM show the cards of the saved hand. A DM that was owed has arrived, and none has arrived
  twice.
- Each member has the starting chips, their refills and the gains shown in the reveals, and the auditor finds
  nothing.

No hand may be void, and the log, kept at DEBUG, must hold no token, card or error. `tournament` says what
must hold of the tournament. The seed does not fix the shuffles or the timing, so a failed run keeps its
database and log.
"""

import asyncio
import signal
import time
from collections import Counter
from contextlib import suppress
from random import Random

from tests.crashes import invariants, messages
from tests.crashes.crash_snapshot import saved_servers
from tests.crashes.players import Regulars
from tests.crashes.tournament import Entrants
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
    unhindered = {
        "SEOTDA_FLOOD_BURST": 1000,
        "SEOTDA_REQUESTS_PER_SECOND": 1000,
        "SEOTDA_FOLLOW_UPS_PER_MINUTE": 10_000,
    }
    async with (
        StandIn(rate_limits=False) as discord,
        BotProcess(
            discord, folder, module="tests.crashes.quick_bot", SEOTDA_LOG_LEVEL="DEBUG", **unhindered
        ) as bot,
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
        self._tournaments = [self._new_entrants()]
        """The last is being played. Any others have ended since the last check."""
        self._counted, self._strays = set(), set()
        self.tally = Counter()

    async def play_and_kill(self):
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(self._keep_busy(place)) for place in range(TABLES)]
            playing.append(group.create_task(self._keep_a_tournament_going()))
            if self.tally["kills"]:
                # Counted in requests, so that a slow machine plays as much.
                await self._after_requests(self.rng.randint(10, 300))
            else:  # So that even the shortest trial kills a tournament of several tables.
                await until(lambda: self._tournaments[0].channel.threads, 60)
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
        tables, closed, self._closed = [*self._busy, *self._closed], self._closed, []
        by_guild = await saved_servers(self._bot.database, [table.channel.guild_id for table in tables])
        saved = {table: by_guild[table.channel.guild_id] for table in tables}
        await asyncio.sleep(10 * _LATENCY)  # For the dead process's last requests to land.
        for each in saved.items():
            _require(invariants.moves_are_kept(*each))
            _require(invariants.moves_in_advance_are_kept(*each))
            _require(invariants.seats_and_pause_are_kept(*each))
        _require(self._tournaments[-1].everyone_has_one_seat())
        started_at = time.time()

        def owed():
            return [
                lack
                for table, server in saved.items()
                for lack in (
                    *invariants.all_is_delivered(table, server, started_at),
                    *invariants.strays_are_few(table, self._strays),
                )
            ] + [lack for each in self._tournaments for lack in each.it_goes_on()]

        self._count(saved, closed, owed())
        await self._bot.start()
        await self._bot.ready()
        try:
            await until(lambda: not owed(), _CATCH_UP_SECONDS, every=0.2)
        except TimeoutError:
            _require(owed())
        for table, server in saved.items():
            self._strays |= invariants.stray_prompts(table)
            _require(invariants.cards_are_the_same(table, server))
        await asyncio.gather(*(self._ask_for_cards(*each) for each in saved.items() if each[1].playing))
        _require(invariants.chips_add_up(tables, self._bot.database))
        self.tally["tournaments finished"] += len(self._tournaments) - 1
        self.tally["kills with several tournament tables"] += self._tournaments[-1].tables_in_play() > 1
        del self._tournaments[:-1]
        self.tally["stray prompts"] = len(self._strays)

    async def _ask_for_cards(self, table, saved):
        for member, _ in invariants.holders(table, saved.playing):
            asked = member.press("My cards", messages.current(table.channel))
            panel = await table.private_answer(asked, _CATCH_UP_SECONDS)
            _require(invariants.panel_is_the_same(table, saved, member, panel))

    def _count(self, saved, closed, owed):
        tally = self.tally
        tally["DMs owed"] += sum("no DM" in lack for lack in owed)
        tally["reveals owed"] += sum("0 reveals" in lack for lack in owed)
        tally["deals owed"] += sum("not dealt by itself" in lack for lack in owed)
        for table in closed:
            tally["automatic deals"] += len(table.dealt_by_itself)
            tally["removals"] += len(table.removed)
            tally["players let back"] += len(table.let_back)
            tally["refills"] += sum(invariants.refills_of(table, member)[0] for member in table.members)
        for table, server in saved.items():
            tally["hands restored"] += bool(server.playing)
            tally["moves in advance restored"] += len(server.table.advance_moves) if server.table else 0
            tally["pauses restored"] += bool(server.table and table.paused)
            for each in server.hands:
                if each.status == "done" and each.id not in self._counted:
                    self._counted.add(each.id)
                    tally[f"{table.setup.game.name} hands"] += 1
                    tally["moves confirmed"] += sum(click.confirmed for click in table.clicks[each.number])

    async def _keep_busy(self, place):
        while True:
            await self._busy[place].play()
            self._closed.append(self._busy[place])
            self._busy[place] = self._newcomers()

    async def _keep_a_tournament_going(self):
        while True:
            await self._tournaments[-1].play()
            self._tournaments.append(self._new_entrants())

    def _new_entrants(self):
        return Entrants(self._discord, self._bot.database, Random(self.rng.random()))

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
