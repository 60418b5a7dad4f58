"""Real tables over real SQLite, with no Discord, on a loop that jumps to its next timer."""

import asyncio
import inspect
from functools import wraps
from random import Random

from bot.games import seotda
from bot.games.setup import Setup
from bot.state.table import Person
from bot.store.economy.audit import audit
from bot.table.registry import Registry
from bot.table.services import Services
from bot.table.table import Listener
from tests.simulation.disk import Disk
from tests.simulation.virtual_time import VirtualLoop
from tests.support.stacked import StackedRng

GUILD, CHANNEL = 7, 70
MINA, BORIS, CHO, DARIA = PEOPLE = [
    Person(number, name, name.lower(), "en")
    for number, name in enumerate(("Mina", "Boris", "Cho", "Daria"), 1)
]


class Tables(Listener):
    """A front end that shows every prompt at once, unless `showing` is off."""

    def __init__(self):
        self.disk, self.rng = Disk(Random(0)), StackedRng(1)
        self.disk.reliable = True
        self.showing, self.reminders = True, []
        self.wall_clock_offset = 1_800_000_000
        self._start()

    def now(self):
        return self.wall_clock_offset + asyncio.get_running_loop().time()

    def changed(self, table):
        if self.showing:
            table.prompt_appeared(table.decision)

    def reminder_due(self, table, *details):
        self.reminders.append((round(asyncio.get_running_loop().time()), *details))

    @property
    def table(self):
        return self.registry.at(CHANNEL)

    async def seat(self, host, *others, game=seotda.GAME, channel=CHANNEL, **amounts):
        table = await self.registry.open(
            GUILD, channel, host, Setup(game, game.default_rules, **amounts), "en"
        )
        for person in others:
            await table.join(person)
        return table

    async def deal(self, *hands):
        if hands:
            self.rng.stack(*hands)
        await self.table.deal(self.table.state.host_id, self.table.decision)

    async def play(self, *turns):
        """`play(MINA, "pping", BORIS, "call")`"""
        for person, action in zip(turns[::2], turns[1::2], strict=True):
            await self.table.move(person.id, self.table.decision, action)

    def waiting(self):
        return [seat.person for seat in self.table.waiting()]

    def balances(self, *people):
        rows = dict(self.disk.sqlite.execute("SELECT owner_id, balance FROM accounts WHERE kind = 'member'"))
        return [rows.get(person.id) for person in people]

    async def restart(self):
        await self.registry.stop(0)
        self._start()
        await self.registry.restore(lambda guild_id: True)

    def _start(self):
        self.registry = Registry(Services(self.disk.open(), self.rng, self.now))
        self.registry.listeners.append(self)


def with_tables(test):
    """Run an async test in virtual time, with `Tables` as its first argument, and then audit the ledger."""

    async def run(**arguments):
        tables = Tables()
        await test(tables, **arguments)
        await tables.registry.stop(0)
        assert audit(tables.disk.sqlite) == []

    @wraps(test)
    def in_virtual_time(**arguments):
        with asyncio.Runner(loop_factory=VirtualLoop) as runner:
            runner.run(run(**arguments))

    del in_virtual_time.__wrapped__
    in_virtual_time.__signature__ = inspect.Signature([*inspect.signature(test).parameters.values()][1:])
    return in_virtual_time
