"""The real director, tables and store in virtual time, with a plain front end in place of Discord."""

import asyncio
import inspect
from contextlib import suppress
from itertools import count
from random import Random

from bot.games import seotda
from bot.games.setup import Setup
from bot.state.table import Person
from bot.store.db.connection import NotSaved
from bot.store.economy.audit import audit
from bot.store.tournaments import codec
from bot.table.registry import Registry
from bot.table.roles import Role
from bot.table.services import Services
from bot.table.table import Listener
from bot.tournament import actions
from bot.tournament.director import Director, NoThreads
from tests.simulation.disk import Disk
from tests.simulation.virtual_time import VirtualLoop
from tests.support.stacked import StackedRng

GUILD, CHANNEL = 7, 70
PEOPLE = [Person(number, f"Player {number}", f"player{number}", "en") for number in range(101, 162)]
ORGANISER, MODERATOR = actions.Member(PEOPLE[0].id), actions.Member(999, Role.MODERATOR)
SEOTDA = Setup(seotda.GAME, seotda.Rules())


class Directing(Listener):
    """It shows every prompt at once, except in a lost channel. An ended tournament is kept, to be read."""

    def __init__(self, shuffler=None, seed=0):
        self.rng, self.shuffler = Random(seed), shuffler or StackedRng(1)
        self.disk = Disk(Random(self.rng.random()))
        self.disk.reliable = True
        self.connected, self.may_create_threads = True, True
        self.lost_channels, self.losses_told = set(), []
        self._thread_ids = count(1000)
        self._start_process()

    def now(self):
        return 1_800_000_000 + asyncio.get_running_loop().time()

    # What the tables and the director say

    def changed(self, table):
        if table.state.closed:
            self.registry.services.tasks.start(_forget(self.registry, table))
        elif table.state.channel_id in self.lost_channels:
            self.registry.services.tasks.start(_abandon(table))
        elif self.connected:
            table.prompt_appeared(table.decision)

    def show(self, tournament):
        pass

    def drop(self, tournament_id):
        pass

    async def create_thread(self, tournament, table):
        if not self.may_create_threads or tournament.channel_id in self.lost_channels:
            raise NoThreads
        return next(self._thread_ids)

    def is_connected(self, guild_id):
        return self.connected

    def tell_of_loss(self, guild_id, channel_id):
        self.losses_told.append(channel_id)

    # What a test does

    @property
    def tournament(self):
        """The newest, as saved."""
        return codec.load_tournament(self.sql("SELECT state FROM tournaments ORDER BY id DESC")[0][0])

    @property
    def tables(self):
        return sorted(self.registry.open_tables(), key=lambda table: table.state.id)

    async def sign_up(self, entrants, setup=SEOTDA, channel=CHANNEL, by=ORGANISER, **plan):
        opened = await actions.open_sign_up(
            self.director, by, actions.Plan(GUILD, channel, "en", setup, **plan)
        )
        for person in PEOPLE[:entrants]:
            await actions.enter(self.director, opened.id, person)
        return opened.id

    async def start(self, entrants, *hands, **plan):
        """As far as the first hands. Any `hands` are dealt at the first table."""
        tournament_id = await self.sign_up(entrants, **plan)
        await actions.start(self.director, tournament_id, ORGANISER)
        await self.next_hand(*hands)
        return tournament_id

    async def next_hand(self, *hands):
        if hands:
            self.shuffler.stack(*hands)
        await asyncio.sleep(8.5)

    async def play(self, table, *actions_in_turn):
        """Each is a click by whoever is to move."""
        for action in actions_in_turn:
            person = table.waiting()[0].person
            await table.refresh_player(person)
            await table.move(person.id, table.decision, action)
        await asyncio.sleep(0.1)

    async def fold_out(self, table):
        await self.play(table, *["die"] * (len(table.state.players) - 1))

    def lose_channel(self, channel_id):
        self.lost_channels.add(channel_id)
        if table := self.registry.at(channel_id):
            self.changed(table)

    async def restart(self, seconds_down=0):
        await self.registry.stop(0)
        self.director.stop()
        await asyncio.sleep(seconds_down)
        self._start_process()
        await self.registry.restore(lambda guild_id: True)
        await self.director.restore(lambda guild_id: True)

    def sql(self, statement, *values):
        return self.disk.sqlite.execute(statement, values).fetchall()

    def balances(self, people):
        rows = dict(self.sql("SELECT owner_id, balance FROM accounts WHERE kind = 'member'"))
        return [rows.get(person.id) for person in people]

    def _start_process(self):
        services = Services(self.disk.open(), self.shuffler, self.now, computer_rng=Random(self.rng.random()))
        self.registry = Registry(services)
        self.registry.listeners.append(self)
        self.director = Director(self.registry, Random(self.rng.random()))
        self.director.front_end = self


async def _forget(registry, table):
    with suppress(NotSaved):
        await registry.forget(table)


async def _abandon(table):
    """As the real front end does, it tries again until the table has closed."""
    while not table.state.closed:
        with suppress(NotSaved):
            await table.abandon("unreachable")
        await asyncio.sleep(1)


def with_director(test):
    """Run an async test in virtual time, with `Directing` as its first argument, and then run the audit."""

    async def run(**arguments):
        directing = Directing()
        await test(directing, **arguments)
        await directing.registry.stop(0)
        assert audit(directing.disk.sqlite) == []

    def in_virtual_time(caplog, **arguments):
        with asyncio.Runner(loop_factory=VirtualLoop) as runner:
            runner.run(run(**arguments))
        assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []

    caplog = inspect.Parameter("caplog", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    in_virtual_time.__signature__ = inspect.Signature(
        [caplog, *[*inspect.signature(test).parameters.values()][1:]]
    )
    return in_virtual_time
