"""The real tables and store, with a few servers, a failing disk, and a listener in place of Discord."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random

from bot.i18n import Refusal
from bot.state.table import Person
from bot.store.db.connection import NotSaved
from bot.store.economy.audit import audit
from bot.table.registry import Registry
from bot.table.services import Services
from bot.table.table import Listener
from tests.simulation import hidden_cards
from tests.simulation.disk import Disk, Killed
from tests.simulation.expected_balances import ExpectedBalances
from tests.simulation.expected_table import ExpectedTable, hand_at
from tests.simulation.intents import OTHER, TIMER, Intent
from tests.support.random_play import TieProneRng

EPOCH = 20_834 * 86_400 - 900
"""A quarter of an hour before midnight, so that most worlds see a new day."""
GUILD_OF_CHANNEL = {11: 1, 12: 1, 21: 2}
PEOPLE = [Person(number, f"Player {number}", f"player{number}", "en") for number in range(101, 113)]
SELFISH = PEOPLE[-1]
LOST_PROMPTS = 0.001


class World(Listener):
    def __init__(self, seed):
        self.rng = Random(seed)
        self.tally = Counter()
        self.disk = Disk(Random(self.rng.random()))
        self.disk.on_commit = self._committed
        self.books = ExpectedBalances(self.tally)
        self._expected = {}
        self._shuffler = self.rng.choice([Random, Random, TieProneRng])(self.rng.random())
        self._loop = asyncio.get_running_loop()
        self._attempts = {}
        """The intent of each task that is acting, and what to call when it commits."""
        self._last_intent = TIMER
        self._last_seen, self._restoring = {}, False
        self._to_show, self._shown_versions = {}, {}
        self.unseen = set()
        """The tables whose newest prompt has not appeared."""
        self.owed_a_turn = set()
        """Each table and decision whose move the disk refused, so that its clock may start once more."""
        self.in_doubt = []
        """Requests that the death of the process left unanswered, to be sent again."""
        self.compared_hands = []
        """Finished hands that had a comparison, and whose histories have yet to be read."""
        self.registry = self._new_registry()

    def now(self):
        return EPOCH + self._loop.time()

    def open_tables(self):
        return [table for channel in GUILD_OF_CHANNEL if (table := self.registry.at(channel))]

    def expected(self, table):
        return self._expected[table.state.id]

    def hosts_beside(self, guild_id, channel_id):
        """The host of each table in the server's other channels."""
        states = [each.state for each in self._expected.values() if not each.state.closed]
        return [
            each.host_id for each in states if each.guild_id == guild_id and each.channel_id != channel_id
        ]

    # The listener

    def changed(self, table):
        # The table logs an error of a listener, and that fails the run.
        state = table.state
        if state.id not in self._expected:
            self._expected[state.id] = ExpectedTable(table, self.books, self.disk.sqlite, self.tally)
        elif not self._restoring or self._last_seen[state.id] != _in_full(table):
            self._check(table)
        self._last_seen[state.id] = _in_full(table)
        if state.closed:
            self.registry.services.tasks.start(self._forget(self.registry, table))
        elif self._shown_versions.get(state.id) != table.version:
            self.show_soon(table)

    def reminder_due(self, table):
        self.tally["reminders"] += 1

    def show_soon(self, table):
        """As on Discord, a message appears only after whatever changed the table has returned."""
        self._to_show[table.state.id] = table
        if asyncio.current_task() not in self._attempts:
            self._loop.call_soon(self.show_prompts)

    def show_prompts(self):
        while self._to_show:
            table_id, table = self._to_show.popitem()
            self._shown_versions[table_id] = table.version
            if self.rng.random() < LOST_PROMPTS:
                self.unseen.add(table_id)
            else:
                self.unseen.discard(table_id)
                self.expected(table).shown(self.now())
                table.prompt_appeared(table.decision)

    def _check(self, table):
        expected = self.expected(table)
        was_playing, compared = expected.playing, len(expected.moves.comparisons) if expected.moves else 0
        other_hosts = self.hosts_beside(table.state.guild_id, table.state.channel_id)
        expected.follow(table, self._last_intent, self.now(), other_hosts)
        if not (was_playing and expected.moves and expected.moves.comparisons):
            return
        rights = hidden_cards.Rights(table.state, hand_at(table), expected.moves.comparisons)
        if len(rights.comparisons) > compared or not table.playing:
            hidden_cards.check_table(table, rights, self.now(), self.rng)
        if not (table.playing or table.state.practice):
            self.compared_hands.append(rights)

    @staticmethod
    async def _forget(registry, table):
        with suppress(NotSaved):
            await registry.forget(table)

    # Acting

    async def click(self, table, person):
        """What the bot does first for any button at a table. False if it then goes no further."""
        if table.state.closed or self.disk.dead:
            return False
        seat, expected = table.state.seat_of(person.id), self.expected(table)
        is_news = seat and (person.id not in expected.present or person != seat.person)
        intent = Intent("click", person.id) if is_news else OTHER
        if await self.attempt(table.refresh_player(person), legal=True, intent=intent) and not self.disk.slow:
            assert not seat or person.id in expected.present, "a click did not bring a player back"
        return not self.disk.dead

    async def attempt(self, request, table=None, legal=None, intent=OTHER, when_saved=None):
        """Whether the request was accepted. `legal` says whether it must be, or must not be."""
        faults, before = self.disk.faults, table and (table.state, table.decision, table.version)
        self._attempts[asyncio.current_task()] = intent, when_saved
        try:
            await request
        except Killed:
            return False
        except Refusal as refusal:
            # With others acting at once, the table may have moved on since the request was chosen.
            if not self.disk.slow:
                excused = isinstance(refusal, NotSaved) and self.disk.faults > faults
                assert excused or not legal, f"a legal request was refused: {refusal.reason}"
                after = table and (table.state, table.decision, table.version)
                assert after == before, f"a request was refused, yet changed the table: {refusal.reason}"
            self.tally["refusals"] += 1
            return False
        finally:
            del self._attempts[asyncio.current_task()]
            self.show_prompts()
        assert legal is not False or self.disk.slow, f"an illegal request was accepted: {intent}"
        return True

    def _committed(self):
        task = asyncio.current_task()
        self._last_intent, when_saved = self._attempts.get(task, (TIMER, None))
        if self._last_intent.kind == "click":  # A second commit only looks at who can afford a hand.
            self._attempts[task] = OTHER, None
        if when_saved:
            when_saved()

    async def restart(self):
        """Every table must come back as it was, but for one whose last change was never confirmed."""
        await self.registry.stop(0)
        before, allowed = self._tables_as_seen(), int(self.disk.died_unannounced)
        self.tally["kills" if self.disk.dead else "clean restarts"] += 1
        self.tally.update(f"restarts {when}" for table in self.open_tables() for when in moments_of(table))
        self.registry = self._new_registry()
        reliable, self.disk.reliable = self.disk.reliable, True
        self._to_show, self._shown_versions, self._restoring = {}, {}, True
        await self.registry.restore(lambda guild_id: True)
        self._restoring = False
        after = self._tables_as_seen()
        differing = [channel for channel in GUILD_OF_CHANNEL if before.get(channel) != after.get(channel)]
        assert len(differing) <= allowed, f"a restart changed the tables in channels {differing}"
        for table in self.open_tables():
            self.expected(table).timed_since = None
        self.show_prompts()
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
        return {table.state.channel_id: _in_full(table) for table in self.open_tables()}


def moments_of(table):
    """What is unusual about the table just now, and so worth a restart."""
    hand, state = hand_at(table), table.state
    moments = {"in a pause": table.clock.seconds_paused, "with a move in advance": state.advance_moves}
    if table.playing:
        moments[f"in the phase {hand.phase}"] = hand.phase != "betting"
        moments["with one card dealt"] = len(hand.cards[hand.live[0]]) == 1
        moments["with five cards dealt"] = len(hand.cards[hand.live[0]]) == 5
        moments["after a comparison"] = hand.seen
    elif hand:
        moments["after Show cards"] = hand.result.shown
    return [when for when, applies in moments.items() if applies]


def _in_full(table):
    return table.state, table.decision, hand_at(table) and vars(hand_at(table))
