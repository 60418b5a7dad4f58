"""Taking a member, and their name, off the tables, so that their data can be deleted."""

from dataclasses import replace
from functools import partial

from bot.store import erasure
from bot.store.erasure import StillAtTable
from bot.store.tables import Person, TableRecord
from bot.table.room import Room
from bot.table.table import Table

NOBODY = 0


async def withdraw(room: Room, user_id: int, guild_id: int | None) -> None:
    """From this process's tables, in one server or in all. A hand that they are in must end first."""
    saved = await erasure.tables_naming(room.house.db.reader, user_id, guild_id)
    tables = [table for record in saved if (table := room.at(record.channel_id))]
    if busy := [table.record.channel_id for table in tables if _is_in_hand(table, user_id)]:
        raise StillAtTable(busy)
    for table in tables:
        if table.record.seat_of(user_id) and not table.record.closed:
            await table.leave(user_id)
        await table.amend(partial(_without, table, user_id))


def _is_in_hand(table: Table, user_id: int) -> bool:
    return table.playing and table.record.seat_number(user_id) is not None


def _without(table: Table, user_id: int, record: TableRecord) -> TableRecord:
    """The last hand's reveal keeps their seat, with nobody in it."""
    if record.seat_of(user_id) or _is_in_hand(table, user_id):
        return record  # They sat down again, or a deal came first. The deletion will be refused.
    nobody = Person(NOBODY, "?", "?", record.language)
    players = [seat._replace(person=nobody) if seat.person.id == user_id else seat for seat in record.players]
    return replace(
        record, players=tuple(players), host_id=NOBODY if record.host_id == user_id else record.host_id
    )
