"""The real tables and store, with a few servers, a failing disk, and a listener in place of Discord."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random

from bot.i18n import Refusal
from bot.store.db.connection import NotSaved
from bot.store.economy.audit import audit
from bot.store.play.table_state import Person
from bot.table.registry import Registry
from bot.table.services import Services
from bot.table.table import Listener
from tests.simulation.disk import Disk, Killed
from tests.simulation.expected_balances import ExpectedBalances
from tests.support.random_play import TieProneRng

EPOCH = 20_834 * 86_400 - 900
"""A quarter of an hour before midnight, so that most worlds see a new day."""
GUILD_OF_CHANNEL = {11: 1, 12: 1, 21: 2}
PEOPLE = [Person(number, f"Player {number}", f"player{number}", "en") for number in range(101, 113)]
LOST_PROMPTS = 0.001


def hand_at(table):
    """All of it, down to the undealt cards, which no view shows."""
    return table._hand


class World(Listener):
    def __init__(self, seed):
        self.rng = Random(seed)
        self.tally = Counter()
        self.disk = Disk(Random(self.rng.random()))
        self.books = ExpectedBalances(self.tally)
        self._shuffler = self.rng.choice([Random, Random, TieProneRng])(self.rng.random())
        self._loop = asyncio.get_running_loop()
        self.unseen = set()
        """The tables whose newest prompt has not appeared."""
        self.owed_a_turn = set()
        """Each table and decision whose move the disk refused, so that its clock may start once more."""
        self.in_doubt = []
        """Deeds that the death of the process left unanswered, to be sent again."""
        self.registry = self._new_registry()

    def now(self):
        return EPOCH + self._loop.time()

    def open_tables(self):
        return [table for channel in GUILD_OF_CHANNEL if (table := self.registry.at(channel))]

    # The listener

    def changed(self, table):
        try:
            self.books.watch(table)
        except AssertionError as error:  # The table must not take it for a fault of its own.
            self._loop.call_exception_handler({"message": str(error), "exception": error})
        if table.state.closed:
            self.registry.services.tasks.start(self._forget(self.registry, table))
        elif self.rng.random() < LOST_PROMPTS:
            self.unseen.add(table.state.id)
        else:
            self.unseen.discard(table.state.id)
            table.prompt_appeared(table.decision)

    def reminder_due(self, table):
        self.tally["nudges"] += 1

    @staticmethod
    async def _forget(registry, table):
        with suppress(NotSaved):
            await registry.forget(table)

    # Deeds

    async def attempt(self, deed, table=None, legal=None):
        """Whether the deed was accepted. `legal` says whether it must be, or must not be."""
        faults, before = self.disk.faults, table and (table.state, table.decision, table.version)
        try:
            await deed
        except Killed:
            return False
        except Refusal as refusal:
            # With others acting at once, the table may have moved on since the deed was chosen.
            if not self.disk.slow:
                excused = isinstance(refusal, NotSaved) and self.disk.faults > faults
                assert excused or not legal, f"a legal deed was refused: {refusal.reason}"
                after = table and (table.state, table.decision, table.version)
                assert after == before, f"a deed was refused, yet changed the table: {refusal.reason}"
            self.tally["refusals"] += 1
            return False
        assert legal is not False or self.disk.slow, "an illegal deed was accepted"
        return True

    async def restart(self):
        """Every table must come back as it was, but for one whose last change was never confirmed."""
        await self.registry.stop(0)
        before, allowed = self._tables_as_seen(), int(self.disk.died_unannounced)
        self.tally["kills" if self.disk.dead else "clean restarts"] += 1
        self.registry = self._new_registry()
        reliable, self.disk.reliable = self.disk.reliable, True
        await self.registry.restore(lambda guild_id: True)
        after = self._tables_as_seen()
        differing = [channel for channel in GUILD_OF_CHANNEL if before.get(channel) != after.get(channel)]
        assert len(differing) <= allowed, f"a restart changed the tables in channels {differing}"
        while self.in_doubt:
            await self.in_doubt.pop(0)()
        self.disk.reliable = reliable
        self.books.check(self.disk.sqlite)

    def audit(self):
        self.books.check(self.disk.sqlite)
        findings = audit(self.disk.sqlite)
        assert not findings, " ".join(findings)

    def _new_registry(self):
        computer_rng = Random(self.rng.random())
        registry = Registry(Services(self.disk.open(), self._shuffler, self.now, computer_rng=computer_rng))
        registry.listeners.append(self)
        return registry

    def _tables_as_seen(self):
        return {
            table.state.channel_id: (
                table.state,
                table.decision,
                hand_at(table) and vars(hand_at(table)),
            )
            for table in self.open_tables()
        }
