"""All the tables of this process."""

import asyncio
import logging
from collections.abc import Callable
from weakref import WeakValueDictionary

from bot.games.phrase import Refusal
from bot.games.setup import Setup
from bot.store import guilds, hands, setups, tables
from bot.store.tables import Person, SavedTable, Seat, TableRecord
from bot.table import seating
from bot.table.house import House
from bot.table.table import Table

log = logging.getLogger(__name__)

MAX_TABLES_IN_A_SERVER = 50


class Room:
    def __init__(self, house: House) -> None:
        self.house = house
        self._tables: dict[int, Table] = {}
        self._opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def at(self, channel_id: int) -> Table | None:
        table = self._tables.get(channel_id)
        return table if table and not table.record.closed else None

    def in_guild(self, guild_id: int) -> list[Table]:
        return [
            table
            for table in self._tables.values()
            if table.record.guild_id == guild_id and not table.record.closed
        ]

    async def open(self, guild_id: int, channel_id: int, host: Person, setup: Setup, language: str) -> Table:
        """A new table with its host seated, or the one that the channel has already."""
        async with self._opening.setdefault(guild_id, asyncio.Lock()):
            if table := self.at(channel_id):
                return table
            if len(self.in_guild(guild_id)) >= MAX_TABLES_IN_A_SERVER:
                raise Refusal("table-too-many", most=MAX_TABLES_IN_A_SERVER)
            async with self.house.db.write(brief=True) as tx:
                (await guilds.settings(tx, guild_id)).check_stake(setup.stake)
                table_id = await tables.create(tx, guild_id, channel_id)
                record = TableRecord(
                    table_id, guild_id, channel_id, language, setup, host.id, (Seat(host, 0),)
                )
                await tables.save(tx, record)
                await setups.remember(tx, guild_id, channel_id, setup)
            return self._admit(Table(self.house, record))

    async def restore(self, is_ours: Callable[[int], bool]) -> None:
        """Bring back the saved tables of the servers that this process serves."""
        for saved in await tables.saved(self.house.db.reader):
            if is_ours(saved.guild_id):
                await self._restore(saved)

    async def forget(self, table: Table) -> None:
        """Drop a closed table, once nothing more is owed to its channel."""
        if self._tables.get(table.record.channel_id) is table:
            del self._tables[table.record.channel_id]
        await self._delete(table.record.id, table.record.hand_id)

    async def stop(self, grace: float) -> None:
        for table in self._tables.values():
            table.clock.stop()
        await self.house.chores.stop(grace)

    async def _restore(self, saved: SavedTable) -> None:
        db = self.house.db
        try:
            record = saved.load()
        except Exception as error:
            log.warning("Table %d cannot be restored (%r), so any hand is refunded", saved.id, error)
            await self._delete(saved.id, saved.hand_id)
            return
        try:
            hand, steps = await hands.restore(db.reader, record.hand_id) if record.hand_id else (None, 0)
        except Exception as error:
            # Only the type, as the error may name a card.
            log.warning("Hand %s cannot be restored (%s)", record.hand_id, type(error).__name__)
            record, hand, steps = await self._without_its_hand(record), None, 0
        self._admit(Table(self.house, record, hand, steps))

    async def _without_its_hand(self, record: TableRecord) -> TableRecord:
        assert record.hand_id
        async with self.house.db.write(brief=True) as tx:
            voided = seating.void_hand(record, "fault" if await hands.is_open(tx, record.hand_id) else "")
            await hands.void(tx, record.hand_id, self.house.now())
            await hands.drop_if_practice(tx, record.hand_id)
            await tables.save(tx, voided)
        return voided

    async def _delete(self, table_id: int, hand_id: int | None) -> None:
        async with self.house.db.write(brief=True) as tx:
            if hand_id:
                await hands.void(tx, hand_id, self.house.now())
                await hands.drop_if_practice(tx, hand_id)
            await tables.delete(tx, table_id)

    def _admit(self, table: Table) -> Table:
        if not table.record.closed:
            self._tables[table.record.channel_id] = table
        table.announce()
        return table
