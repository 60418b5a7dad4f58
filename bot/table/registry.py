"""All the tables of this process."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.store import guilds
from bot.store.db.connection import Session
from bot.store.play import hands, setups, tables
from bot.store.play.table_state import Person, Seat, TableState
from bot.store.play.tables import SavedTable
from bot.store.tournaments.saved import is_playing_in
from bot.table import seating
from bot.table.services import Services
from bot.table.table import Listener, Table

log = logging.getLogger(__name__)

MAX_TABLES_IN_A_SERVER = 50


class Registry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.listeners: list[Listener] = []
        self._tables: dict[int, Table] = {}
        self._opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def at(self, channel_id: int) -> Table | None:
        table = self._tables.get(channel_id)
        return table if table and not table.state.closed else None

    def open_tables(self) -> list[Table]:
        return [table for table in self._tables.values() if not table.state.closed]

    def in_guild(self, guild_id: int) -> list[Table]:
        return [table for table in self.open_tables() if table.state.guild_id == guild_id]

    async def open(self, guild_id: int, channel_id: int, host: Person, setup: Setup, language: str) -> Table:
        """A new table with its host seated, or the one that the channel has already."""
        async with self._opening.setdefault(guild_id, asyncio.Lock()):
            if table := self.at(channel_id):
                return table
            if len(self.in_guild(guild_id)) >= MAX_TABLES_IN_A_SERVER:
                raise Refusal("table-too-many", most=MAX_TABLES_IN_A_SERVER)
            async with self.services.db.write() as tx:
                if (await tables.hosts_in(tx, guild_id))[host.id] >= seating.MOST_TABLES_OF_A_HOST:
                    raise Refusal("table-hosting-too-many", most=seating.MOST_TABLES_OF_A_HOST)
                (await guilds.settings(tx, guild_id)).check_stake(setup.stake)
                if await is_playing_in(tx, guild_id, channel_id):
                    raise Refusal("tournament-in-the-way")
                table_id = await tables.create(tx, guild_id, channel_id)
                state = TableState(table_id, guild_id, channel_id, language, setup, host.id, (Seat(host, 0),))
                await tables.save(tx, state)
                await setups.remember(tx, guild_id, channel_id, setup)
            return self._admit(Table(self.services, self.listeners, state))

    async def open_for_tournament(
        self, guild_id: int, channel_id: int, make_state: Callable[[Session, int], Awaitable[TableState]]
    ) -> None:
        """Unless the channel has a table. `make_state` is given the new table's id, and may refuse."""
        async with self._opening.setdefault(guild_id, asyncio.Lock()):
            if not self.at(channel_id):
                async with self.services.db.write() as tx:
                    state = await make_state(tx, await tables.create(tx, guild_id, channel_id))
                    await tables.save(tx, state)
                self._admit(Table(self.services, self.listeners, state))

    async def restore(self, is_ours: Callable[[int], bool]) -> None:
        """Bring back the saved tables of the servers that this process serves."""
        for saved in await tables.saved(self.services.db.reader):
            if is_ours(saved.guild_id):
                await self._restore(saved)

    async def forget(self, table: Table) -> None:
        """Drop a closed table, once its last message has been sent."""
        if self._tables.get(table.state.channel_id) is table:
            del self._tables[table.state.channel_id]
        await self._delete(table.state.id)

    async def stop(self, grace: float) -> None:
        for table in self._tables.values():
            table.clock.stop()
        await self.services.tasks.stop(grace)

    async def _restore(self, saved: SavedTable) -> None:
        db = self.services.db
        try:
            state = saved.load()
        except Exception as error:
            log.warning("Table %d cannot be restored (%r), so any hand is refunded", saved.id, error)
            await self._delete(saved.id)
            for listener in self.listeners:
                listener.lost(saved.guild_id, saved.channel_id)
            return
        try:
            hand, steps = await hands.restore(db.reader, state.hand_id) if state.hand_id else (None, 0)
        except Exception as error:
            # Only the type, as the error may name a card.
            log.warning("Hand %s cannot be restored (%s)", state.hand_id, type(error).__name__)
            state, hand, steps = await self._without_its_hand(state), None, 0
        self._admit(Table(self.services, self.listeners, state, hand, steps))

    async def _without_its_hand(self, state: TableState) -> TableState:
        assert state.hand_id
        async with self.services.db.write() as tx:
            was_open = await hands.void(tx, state.hand_id, self.services.now())
            voided = seating.void_hand(state, "fault" if was_open else "")
            await hands.drop_if_practice(tx, state.hand_id)
            await tables.save(tx, voided)
        return voided

    async def _delete(self, table_id: int) -> None:
        async with self.services.db.write() as tx:
            await tables.delete(tx, table_id, self.services.now())

    def _admit(self, table: Table) -> Table:
        if not table.state.closed:
            self._tables[table.state.channel_id] = table
        table.announce()
        return table
