"""The harness below Discord: the real tables, director and store in virtual time, with a plain front end.

    @with_tables
    async def test_the_better_hand_wins(tables):
        await tables.seat(MINA, BORIS)
        await tables.deal("3G 8G", "2A 7A")
        await tables.play(MINA, "pping", BORIS, "call")
        assert tables.balances(MINA, BORIS) == [10_200, 9_800]

Both simulations are subclasses of it, with a disk that fails.
"""

import asyncio
import inspect
from contextlib import suppress
from functools import wraps
from itertools import count
from random import Random

from bot.games import seotda
from bot.games.setup import Setup
from bot.store.db.connection import NotSaved
from bot.store.economy.audit import audit
from bot.store.tournaments import codec
from bot.table.registry import Registry
from bot.table.roles import Role
from bot.table.services import Services
from bot.table.table import Listener
from bot.tournament import actions
from bot.tournament.director import Director, NoThreads
from tests.support.bank import GUILD, Bank, person
from tests.support.disk import Disk
from tests.support.stacked import StackedRng
from tests.support.virtual_time import run_in_virtual_time

CHANNEL = 70
PEOPLE = [person(number) for number in range(101, 162)]
MINA, BORIS, CHO, DARIA = PEOPLE[:4]
ORGANISER, MODERATOR = actions.Member(MINA.id), actions.Member(999, Role.MODERATOR)
SEOTDA = Setup(seotda.GAME, seotda.Rules())


class Tables(Listener):
    """It shows every prompt at once, except in a lost channel. An ended tournament is kept, to be read."""

    epoch = 1_800_000_000
    """The wall clock at the start."""

    def __init__(self, shuffler=None, seed=0, disk=None):
        self.rng, self.shuffler = Random(seed), shuffler or StackedRng(1)
        self.disk = disk or Disk(Random(self.rng.random()))
        self.connected, self.may_create_threads = True, True
        """While it is not connected, no prompt appears."""
        self.lost_channels, self.losses_told = set(), []
        self.events, self.reminders, self.start_reminders = [], [], []
        self._thread_ids = count(1000)
        self._start_process()

    def now(self):
        return self.epoch + asyncio.get_running_loop().time()

    # The front end

    def changed(self, table, events):
        self.events += events
        if table.state.closed:
            self.registry.services.tasks.start(_forget(self.registry, table))
        elif table.state.channel_id in self.lost_channels:
            self.registry.services.tasks.start(_abandon(table))
        else:
            self.show_prompt(table, events)

    def show_prompt(self, table, events):
        if self.connected:
            table.prompt_appeared(table.decision)

    def reminder_due(self, table):
        self.reminders.append([seat.person for seat in table.waiting()])

    def show(self, tournament):
        pass

    def drop(self, tournament_id):
        pass

    async def create_thread(self, tournament, table):
        if not self.may_create_threads or tournament.channel_id in self.lost_channels:
            raise NoThreads
        return next(self._thread_ids)

    async def remind(self, tournament):
        if self.connected:
            self.start_reminders.append((self.now(), tournament))
        return self.connected

    def has_channel(self, guild_id, channel_id):
        return channel_id not in self.lost_channels if self.connected else None

    def is_connected(self, guild_id):
        return self.connected

    def tell_of_loss(self, guild_id, channel_id):
        self.losses_told.append(channel_id)

    # Tables

    @property
    def table(self):
        return self.registry.at(CHANNEL)

    @property
    def all(self):
        """The open tables, oldest first."""
        return sorted(self.registry.open_tables(), key=lambda table: table.state.id)

    async def seat(self, host, *others, game=seotda.GAME, channel=CHANNEL, **amounts):
        setup = Setup(game, game.default_rules, **amounts)
        table = await self.registry.open(GUILD, channel, host, setup, "en")
        for each in others:
            await table.join(each)
        return table

    async def deal(self, *hands):
        """The host deals these cards to the seats in order, or shuffled ones."""
        if hands:
            self.shuffler.stack(*hands)
        await self.table.deal(self.table.state.host_id, self.table.decision)

    async def play(self, *turns):
        """`play(MINA, "pping", BORIS, "call")`"""
        for player, action in zip(turns[::2], turns[1::2], strict=True):
            await self._click_move(self.table, player, action)

    async def play_at(self, table, *actions_in_turn):
        """Each is a click by whoever is to move."""
        for action in actions_in_turn:
            await self._click_move(table, table.waiting()[0].person, action)

    async def fold_out(self, table):
        while table.playing:
            options = table.view(table.state.seat_number(table.waiting()[0].person.id)).options
            await self.play_at(table, next(option.action for option in options if option.is_fold))

    async def next_hand(self, *hands):
        """Wait for the tables to deal by themselves. Any `hands` are dealt at the first."""
        if hands:
            self.shuffler.stack(*hands)
        await self.wait(8.5)

    def waiting(self):
        return [seat.person for seat in self.table.waiting()]

    def seated(self):
        return [seat.person for seat in self.table.state.seats]

    def dealt_in(self):
        return [seat.person for seat in self.table.state.players]

    async def _click_move(self, table, player, action):
        await table.refresh_player(player)
        await table.move(player.id, table.decision, action)
        await self.wait(0)  # For all that the move sets off.

    # Tournaments

    @property
    def tournament(self):
        """The newest, as saved."""
        return codec.load_tournament(self.sql("SELECT state FROM tournaments ORDER BY id DESC")[0][0])

    async def sign_up(self, entrants, setup=SEOTDA, channel=CHANNEL, by=ORGANISER, **plan):
        plan = actions.Plan(GUILD, channel, "en", setup, **plan)
        opened = await actions.open_sign_up(self.director, by, plan)
        for each in PEOPLE[:entrants]:
            await actions.enter(self.director, opened.id, each)
        return opened.id

    async def start_tournament(self, entrants, *hands, **plan):
        """As far as the first hands."""
        tournament_id = await self.sign_up(entrants, **plan)
        await actions.start(self.director, tournament_id, ORGANISER)
        await self.next_hand(*hands)
        return tournament_id

    # Time, faults and the store

    async def wait(self, seconds):
        """And for whatever is due at that very moment."""
        await asyncio.sleep(seconds + 0.001)

    def lose_channel(self, channel_id):
        self.lost_channels.add(channel_id)
        if table := self.registry.at(channel_id):
            self.changed(table, ())

    async def stop(self):
        await self.registry.stop(0)
        self.director.stop()
        await self.db.close()

    async def restart(self, seconds_down=0):
        await self.stop()
        await asyncio.sleep(seconds_down)
        self._start_process()
        await self.registry.restore(lambda guild_id: True)
        await self.director.restore(lambda guild_id: True)

    def sql(self, statement, *values):
        return self.disk.sqlite.execute(statement, values).fetchall()

    def balances(self, *people):
        rows = dict(self.sql("SELECT owner_id, balance FROM accounts WHERE kind = 'member'"))
        return [rows.get(each.id) for each in people]

    def _start_process(self):
        self.db = self.disk.open()
        self.bank = Bank(self.db)
        services = Services(self.db, self.shuffler, self.now, computer_rng=Random(self.rng.random()))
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


def with_tables(test):
    """Gives an async test `Tables` as its first argument. A logged error or a failed audit fails it."""

    async def run(**arguments):
        tables = Tables()
        await test(tables, **arguments)
        await tables.stop()
        assert audit(tables.disk.sqlite) == []

    @wraps(test)
    def in_virtual_time(**arguments):
        run_in_virtual_time(run(**arguments))

    del in_virtual_time.__wrapped__
    in_virtual_time.__signature__ = inspect.Signature([*inspect.signature(test).parameters.values()][1:])
    return in_virtual_time
