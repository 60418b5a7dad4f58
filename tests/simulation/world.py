"""The harness below Discord with a few servers, a disk that fails, and models that follow every change."""

import asyncio
from collections import Counter
from contextlib import contextmanager
from random import Random

from bot.i18n import Refusal
from bot.state.table import TableState
from bot.store.db.connection import NotSaved
from bot.store.economy.audit import audit
from bot.table.events import ChoseInAdvance
from bot.table.transaction import Transaction
from tests.simulation import hidden_cards
from tests.simulation.expected_balances import ExpectedBalances
from tests.simulation.expected_table import ExpectedTable, hand_at
from tests.simulation.intents import OTHER, TIMER, Intent
from tests.support import tables
from tests.support.disk import Killed
from tests.support.random_play import TieProneRng

GUILD_OF_CHANNEL = {11: 1, 12: 1, 21: 2}
PEOPLE = tables.PEOPLE[:12]
SELFISH = PEOPLE[-1]
LOST_PROMPTS = 0.001


class World(tables.Tables):
    epoch = 20_834 * 86_400 - 900
    """A quarter of an hour before midnight, so that most worlds see a new day."""

    def __init__(self, seed):
        rng = Random(seed)
        super().__init__(rng.choice([Random, Random, TieProneRng])(rng.random()), rng.random())
        self.tally = Counter()
        self.disk.on_unheard_commit = self._note_unheard
        self.books = ExpectedBalances(self.tally)
        self._expected = {}
        self._attempts = {}
        """The intent of each task that is acting, and what to call once its write is saved."""
        self._unheard, self._died_at = [], None
        """The same, and the result, for each transaction of a commit that was never heard of."""
        self._last_seen, self._to_show = {}, {}
        self._restored = None
        """During a restart, the tables that have come back, by id."""
        self.redraws = Counter()
        """How often each table has changed in a way that everyone may see."""
        self.unseen = set()
        """The tables whose newest prompt has not appeared."""
        self.owed_a_turn = set()
        """Each table and decision whose move the disk refused, so that its clock may start once more."""
        self.in_doubt = []
        """Requests that the death of the process left unanswered, to be sent again."""
        self.compared_hands = []
        """Finished hands that had a comparison, and whose histories have yet to be read."""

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

    def changed(self, table, events):
        # The table logs an error of a listener, and that fails the run.
        if self._restored is not None:
            self._restored[table.state.id] = table
            return
        task = asyncio.current_task()
        intent, _ = self._attempts.get(task, (TIMER, None))
        if intent.kind == "click":  # A second commit only looks at who can afford a hand.
            self._attempts[task] = OTHER, None
        self._follow(table, intent, self.now())
        super().changed(table, events)

    def show_prompt(self, table, events):
        if not (events and all(isinstance(event, ChoseInAdvance) for event in events)):
            self.redraws[table.state.id] += 1
            self.show_soon(table)

    def reminder_due(self, table):
        self.tally["reminders"] += 1

    def show_soon(self, table):
        """As on Discord, a message appears only after whatever changed the table has returned."""
        self._to_show[table.state.id] = table
        if asyncio.current_task() not in self._attempts:
            asyncio.get_running_loop().call_soon(self.show_prompts)

    def show_prompts(self):
        while self._to_show:
            table_id, table = self._to_show.popitem()
            if self.rng.random() < LOST_PROMPTS:
                self.unseen.add(table_id)
            else:
                self.unseen.discard(table_id)
                self.expected(table).shown(self.now())
                table.prompt_appeared(table.decision)

    def _follow(self, table, intent, now):
        if table.state.id in self._expected:
            self._check(table, intent, now)
        else:
            self._expected[table.state.id] = ExpectedTable(table, self.books, self.disk.sqlite, self.tally)
        self._last_seen[table.state.id] = _in_full(table)

    def _check(self, table, intent, now):
        expected = self.expected(table)
        was_playing, compared = expected.playing, len(expected.moves.comparisons) if expected.moves else 0
        other_hosts = self.hosts_beside(table.state.guild_id, table.state.channel_id)
        expected.follow(table, intent, now, other_hosts)
        if not (was_playing and expected.moves and expected.moves.comparisons):
            return
        rights = hidden_cards.Rights(table.state, hand_at(table), expected.moves.comparisons)
        if len(rights.comparisons) > compared or not table.playing:
            hidden_cards.check_table(table, rights, self.now(), self.rng)
        if not (table.playing or table.state.practice):
            self.compared_hands.append(rights)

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
        faults, before = (
            self.disk.faults,
            table and (table.state, table.decision, self.redraws[table.state.id]),
        )
        try:
            with self.acting(intent, when_saved):
                await request
        except Killed:
            return False
        except Refusal as refusal:
            # With others acting at once, the table may have moved on since the request was chosen.
            if not self.disk.slow:
                excused = isinstance(refusal, NotSaved) and self.disk.faults > faults
                assert excused or not legal, f"a legal request was refused: {refusal.reason}"
                after = table and (table.state, table.decision, self.redraws[table.state.id])
                assert after == before, f"a request was refused, yet changed the table: {refusal.reason}"
            self.tally["refusals"] += 1
            return False
        finally:
            self.show_prompts()
        assert legal is not False or self.disk.slow, f"an illegal request was accepted: {intent}"
        return True

    @contextmanager
    def acting(self, intent=OTHER, when_saved=None):
        """Tasks wake in the order of their transactions, so the models see changes in that order too."""
        self._attempts[task := asyncio.current_task()] = intent, when_saved
        try:
            yield
        finally:
            del self._attempts[task]
        if when_saved:
            when_saved()

    def _note_unheard(self, in_commit):
        self._died_at = self.now()
        self._unheard = [(*self._attempts.get(task, (TIMER, None)), result) for task, result in in_commit]

    async def restart(self):
        """Every table must come back as it was, but for changes that were saved and never confirmed."""
        self.tally["kills" if self.disk.dead else "clean restarts"] += 1
        self.tally.update(f"restarts {when}" for table in self.open_tables() for when in moments_of(table))
        reliable, self.disk.reliable = self.disk.reliable, True
        were_open = {table.state.id for table in self.open_tables()}
        self._to_show, self._restored = {}, {}
        await super().restart()
        restored, self._restored = self._restored, None
        assert were_open <= restored.keys(), f"a restart lost the tables {were_open - restored.keys()}"
        self._follow_unheard(restored)
        for table_id, table in restored.items():
            assert self._last_seen.get(table_id) == _in_full(table), f"a restart changed table {table_id}"
            self.expected(table).timed_since = None
            super().changed(table, ())
        self.show_prompts()
        while self.in_doubt:
            await self.in_doubt.pop(0)()
        self.disk.reliable = reliable
        self.books.check(self.disk.sqlite)

    def _follow_unheard(self, restored):
        while self._unheard:
            intent, when_saved, result = self._unheard.pop(0)
            state = result.state if isinstance(result, Transaction) else result
            if isinstance(state, TableState):
                self._follow(restored[state.id], intent, self._died_at)
            elif when_saved:
                when_saved()

    def audit(self):
        self.books.check(self.disk.sqlite)
        findings = audit(self.disk.sqlite)
        assert not findings, " ".join(findings)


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
