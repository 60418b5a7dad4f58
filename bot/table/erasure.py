"""Taking a member, and their name, off the tables, so that their data can be deleted."""

from dataclasses import replace
from functools import partial

from bot.state.table import NOBODY, Person, TableState
from bot.store.economy import tombstones
from bot.store.play import tables
from bot.table import seating
from bot.table.registry import Registry
from bot.table.table import Table


async def withdraw(registry: Registry, user_id: int, guild_id: int | None) -> None:
    """From this process's tables, in one server or in all. A hand that they are in must end first."""
    db = registry.services.db
    saved = await db.read(tables.naming, user_id, guild_id)
    ours = [table for state in saved if (table := registry.at(state.channel_id))]
    if busy := [table.state.channel_id for table in ours if table.dealt_in(user_id)]:
        raise tables.StillAtTable(busy)
    for table in ours:
        if table.state.seat_of(user_id) and not (table.state.closed or table.state.tournament):
            await table.leave(user_id)
        mark = await db.write(tombstones.mark_of, table.state.guild_id, user_id)
        await table.update(partial(_unless_back, table, user_id, mark))


def _unless_back(table: Table, user_id: int, mark: bytes, state: TableState) -> TableState:
    """If they sat down again, or a deal came first, the deletion will be refused."""
    return state if state.seat_of(user_id) or table.dealt_in(user_id) else without(state, user_id, mark)


def without(state: TableState, user_id: int, mark: bytes) -> TableState:
    """The last hand's reveal keeps their seat, with nobody in it. A removal holds through their mark."""
    if state.tournament:  # It has no host, and closes only when its tournament says so.
        state = replace(state, seats=tuple(seat for seat in state.seats if seat.person.id != user_id))
    elif state.seat_of(user_id):
        state = seating.unseat(state, [user_id])
    nobody, sitting = Person(NOBODY, "", "", state.language), state.sitting
    players = [seat._replace(person=nobody) if seat.person.id == user_id else seat for seat in state.players]
    return replace(
        state,
        players=tuple(players),
        host_id=NOBODY if state.host_id == user_id else state.host_id,
        unseated=tuple(seat for seat in state.unseated if seat.person.id != user_id),
        removed=tuple(person for person in state.removed if person.id != user_id),
        removed_marks=(*state.removed_marks, mark.hex())
        if state.has_removed(user_id)
        else state.removed_marks,
        removed_by_moderator=tuple(
            mark.hex() if who == str(user_id) else who for who in state.removed_by_moderator
        ),
        sitting=sitting._replace(
            totals=tuple(total for total in sitting.totals if total.person.id != user_id),
            best=None if sitting.best and sitting.best.person.id == user_id else sitting.best,
        ),
    )
