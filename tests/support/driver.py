"""The words in which a test plays through Discord, which are the same for SimCord and for the stand-in.

    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "3G 8G", "1R 2A")
    await guild.play(mina, "Pping", boris, "Call")
    await guild.slash(mina, "table close")

The `guild` fixture is SimCord, which is quicker. The `harness` fixture of `tests/ui` is the stand-in, for
what needs sockets, rate limits or slow answers.
"""

import asyncio
import sqlite3
from abc import ABC, abstractmethod
from contextlib import closing

from tests.support.asking import asked


class Driver(ABC):
    """It has the bot's `settings`, the `rng` that shuffles, and the `channel` that is being played in."""

    @abstractmethod
    def member(self, name, *, locale=None, **permissions):
        """A new member of the server."""

    @abstractmethod
    async def slash(self, member, command, /, **options):
        """Like each click below, it returns the interaction once the bot has answered."""

    @abstractmethod
    async def press(self, member, label, message=None):
        """The first button whose label starts with `label`, on the live message unless another is given."""

    @abstractmethod
    async def press_route(self, member, route):
        """The live message's button with that route, whatever the language of its label."""

    @abstractmethod
    def private_answer(self, interaction):
        """The message that it was first answered with, if that is private."""

    @abstractmethod
    async def restart(self): ...

    @property
    @abstractmethod
    def live(self):
        """The newest public message in the channel."""

    @property
    @abstractmethod
    def text(self):
        """All that the live message says."""

    def asks(self, member):
        """Whether the live message asks that member to move."""
        return bool(asked(self.live, [member]))

    async def wait(self, seconds):
        await asyncio.sleep(seconds)

    def make_regulars(self, game, *members):
        """They have sat down to that game before, and so get no welcome."""
        rows = ", ".join(f"({member.id}, {self.id}, '{game}', 'welcome')" for member in members)
        self.sql(f"INSERT OR IGNORE INTO first_times VALUES {rows}")

    async def seat(self, *names, game="seotda", **options):
        """Open a table, and seat each member, or a new one for each name. The first is the host."""
        host, *others = members = [self.member(name) if isinstance(name, str) else name for name in names]
        self.make_regulars(game, *members)
        await self.slash(host, game, **options)
        for member in others:
            await self.press_route(member, "join")
        return members

    async def deal(self, dealer, *hands):
        """Deal these cards to the seats in order, or shuffled ones."""
        if hands:
            self.rng.stack(*hands)
        return await self.press_route(dealer, "deal")

    async def seat_and_deal(self, *names, **options):
        members = await self.seat(*names, **options)
        await self.deal(members[0])
        return members

    async def play(self, *turns):
        """Press buttons on the live message: `play(mina, "Pping", boris, "Call")`.

        An all-in or a departure is confirmed, if the bot asks.
        """
        for member, label in zip(turns[::2], turns[1::2], strict=True):
            result = await self.press(member, label)
            asks = next((each for each in ("All in", "Leave") if label.startswith(each)), None)
            if asks and (question := self.private_answer(result)):
                await self.press(member, asks, question)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.settings.database)) as connection, connection:
            return connection.execute(statement, values).fetchall()

    def balances(self, *members):
        query = "SELECT owner_id, balance FROM accounts WHERE kind = 'member' AND guild_id = ?"
        rows = dict(self.sql(query, self.id))
        return [rows.get(member.id) for member in members]
