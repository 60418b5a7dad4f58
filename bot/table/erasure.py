"""Taking a member, and their name, off the tables, so that their data can be deleted."""

from dataclasses import replace
from functools import partial

from bot.store.play.table_state import NOBODY, Person, TableState
from bot.store.privacy import erasure
from bot.store.privacy.erasure import StillAtTable
from bot.table.registry import Registry
from bot.table.table import Table


async def withdraw(registry: Registry, user_id: int, guild_id: int | None) -> None:
    """From this process's tables, in one server or in all. A hand that they are in must end first."""
    saved = await erasure.tables_naming(registry.services.db.reader, user_id, guild_id)
    tables = [table for state in saved if (table := registry.at(state.channel_id))]
    if busy := [table.state.channel_id for table in tables if _is_in_hand(table, user_id)]:
        raise StillAtTable(busy)
    for table in tables:
        if table.state.seat_of(user_id) and not table.state.closed:
            await table.leave(user_id)
        await table.update(partial(_without, table, user_id))


def _is_in_hand(table: Table, user_id: int) -> bool:
    return table.playing and table.state.seat_number(user_id) is not None


def _without(table: Table, user_id: int, state: TableState) -> TableState:
    """The last hand's reveal keeps their seat, with nobody in it."""
    if state.seat_of(user_id) or _is_in_hand(table, user_id):
        return state  # They sat down again, or a deal came first. The deletion will be refused.
    nobody, sitting = Person(NOBODY, "?", "?", state.language), state.sitting
    players = [seat._replace(person=nobody) if seat.person.id == user_id else seat for seat in state.players]
    return replace(
        state,
        players=tuple(players),
        host_id=NOBODY if state.host_id == user_id else state.host_id,
        unseated=tuple(seat for seat in state.unseated if seat.person.id != user_id),
        removed=tuple(each for each in state.removed if each != user_id),
        sitting=sitting._replace(
            totals=tuple(total for total in sitting.totals if total.person.id != user_id),
            best=None if sitting.best and sitting.best.person.id == user_id else sitting.best,
        ),
    )
