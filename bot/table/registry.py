"""All the tables of this process."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any
from weakref import WeakValueDictionary

from bot.games.hand import Hand
from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.state.table import Cause, Person, Seat, TableState
from bot.store import bans
from bot.store.db.connection import Session
from bot.store.play import hands, setups, tables
from bot.store.play.tables import SavedTable
from bot.store.tournaments.saved import is_playing_in
from bot.table import seating
from bot.table.events import Opened
from bot.table.services import Services
from bot.table.table import Listener, Table

log = logging.getLogger(__name__)

MAX_TABLES_IN_A_SERVER = 50


class Registry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.listeners: list[Listener] = []
        self.serves: Callable[[int], bool] = lambda guild_id: True
        """Whether a server is this process's."""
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
        # Under load it waits as a deal does, or the writes of those who join would fill the queue.
        await self.services.db.wait_to_deal()
        now = self.services.now()

        def new_table(tx: Session) -> TableState:
            bans.require_not_banned(tx, guild_id, host.id)
            hosts = tables.hosts_in(tx, guild_id)
            if hosts.total() >= MAX_TABLES_IN_A_SERVER:
                raise Refusal("table-too-many", most=MAX_TABLES_IN_A_SERVER)
            if hosts[host.id] >= seating.MOST_TABLES_OF_A_HOST:
                raise Refusal("table-hosting-too-many", most=seating.MOST_TABLES_OF_A_HOST)
            setups.choose(tx, guild_id, channel_id, setup)
            if is_playing_in(tx, guild_id, channel_id):
                raise Refusal("tournament-in-the-way")
            table_id = tables.create(tx, guild_id, channel_id)
            return TableState(
                table_id,
                guild_id,
                channel_id,
                language,
                setup,
                host.id,
                (Seat(host, 0),),
                host_waits_since=now,
            )

        return await self.open_as(channel_id, new_table)

    async def open_as(self, channel_id: int, new_table: Callable[[Session], TableState]) -> Table:
        """Unless the channel has a table. `new_table` makes its row and its state, or refuses."""

        def saved(tx: Session) -> TableState:
            tables.save(tx, state := new_table(tx))
            return state

        async with self._opening.setdefault(channel_id, asyncio.Lock()):
            return self.at(channel_id) or self._admit(await self.services.db.write(saved))

    async def restore(self, is_ours: Callable[[int], bool]) -> None:
        """Bring back the saved tables of the servers that this process serves."""
        self.serves = is_ours
        rows = [saved for saved in await self.services.db.read(tables.saved) if is_ours(saved.guild_id)]
        # None runs until all are read. A hand that ended meanwhile would count its tournament's downtime.
        for restored in filter(None, [await self._load(saved) for saved in rows]):
            self._admit(*restored)

    async def forget(self, table: Table) -> None:
        """Drop a closed table, once its last message has been sent."""
        if self._tables.get(table.state.channel_id) is table:
            del self._tables[table.state.channel_id]
        await self.services.db.write(tables.delete, table.state.id, self.services.now())

    async def stop(self, grace: float) -> None:
        for table in self._tables.values():
            table.clock.stop()
        await self.services.tasks.stop(grace)

    async def _load(self, saved: SavedTable) -> tuple[TableState, Hand[Any] | None, int] | None:
        db = self.services.db
        try:
            state = saved.load()
        except Exception as error:
            log.warning("Table %d cannot be restored (%r), so any hand is refunded", saved.id, error)
            await db.write(tables.delete, saved.id, self.services.now())
            for listener in self.listeners:
                listener.lost(saved.guild_id, saved.channel_id)
            return None
        try:
            hand, steps = await db.read(hands.restore, state.hand_id) if state.hand_id else (None, 0)
        except Exception as error:
            # Only the type, as the error may name a card.
            log.warning("Hand %s cannot be restored (%s)", state.hand_id, type(error).__name__)
            return await db.write(void_saved_hand, state, "fault", self.services.now()), None, 0
        return state, hand, steps

    def _admit(self, state: TableState, hand: Hand[Any] | None = None, steps: int = 0) -> Table:
        table = Table(self.services, self.listeners, state, hand, steps)
        if not state.closed:
            self._tables[state.channel_id] = table
        table.announce([Opened()])
        return table


def void_saved_hand(tx: Session, state: TableState, why: Cause, now: float) -> TableState:
    """For a table that is not running. Its hand need not be one that can be restored."""
    assert state.hand_id
    voided = seating.void_hand(state, why if hands.void(tx, state.hand_id, now) else "")
    hands.drop_if_practice(tx, state.hand_id)
    tables.save(tx, voided)
    return voided
