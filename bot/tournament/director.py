"""Keeps each tournament's threads, tables and timer in step with what is saved.

After any change it compares the two and mends the difference. A restart therefore needs no code of its own.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from random import Random
from typing import Protocol

from bot.state.table import TOURNAMENT
from bot.state.tournament import Tournament
from bot.store.db.connection import NotSaved, Session
from bot.store.play import tables
from bot.store.tournaments import saved
from bot.table.clock import RETRY_SECONDS
from bot.table.events import Event
from bot.table.registry import Registry
from bot.table.table import Listener, Table
from bot.tournament import changes, late_entry, levels, play, sign_up, table_format
from bot.tournament.changes import COUNT_SECONDS, Change
from bot.tournament.night_timers import NightTimers
from bot.tournament.waiting import seconds_towards

log = logging.getLogger(__name__)


class NoThreads(Exception):
    """The tournament's channel has gone, or the bot may no longer open threads in it."""


class FrontEnd(Protocol):
    def show(self, tournament: Tournament) -> None:
        """It may have changed. Once its end has been told, the front end calls `Director.forget`."""

    def drop(self, tournament_id: int) -> None:
        """Nothing more will be said of it."""

    async def create_thread(self, tournament: Tournament, table: int) -> int | None:
        """The thread's id, or None if it is worth trying again. It may raise `NoThreads`."""

    async def remind(self, tournament: Tournament) -> bool:
        """Tell its entrants that it starts soon. False if it is worth trying again."""

    def has_channel(self, guild_id: int, channel_id: int) -> bool | None:
        """None if the server's channels are not known just now."""

    def is_connected(self, guild_id: int) -> bool: ...

    def tell_of_loss(self, guild_id: int, channel_id: int) -> None:
        """A saved tournament could not be read, and has been refunded."""


@dataclass
class _Work:
    """What is waiting to be done for one tournament."""

    guild_id: int
    channel_id: int
    timer: asyncio.TimerHandle | None = None
    is_due: bool = False
    is_running: bool = False
    was_cut_off: bool = True
    """Whether nobody could play since the last step. Before the first, the bot may have been down."""
    lost_channels: set[int] = field(default_factory=set)
    has_reminded: bool = False
    """Kept here too, in case it cannot be saved."""


class Director(Listener):
    front_end: FrontEnd

    def __init__(self, registry: Registry, rng: Random) -> None:
        """Make it before any table is restored. `rng` draws seats."""
        self.registry, self.services, self.rng = registry, registry.services, rng
        self._work: dict[int, _Work] = {}
        self.services.formats[TOURNAMENT] = table_format.TournamentFormat(rng)
        self.nights = NightTimers(self.services, lambda *ids: self.front_end.has_channel(*ids), self.follow)
        registry.listeners.append(self)

    async def restore(self, is_ours: Callable[[int], bool]) -> None:
        """Call it once the tables have been restored."""
        for row in await self.services.db.read(saved.with_state):
            if not is_ours(row.guild_id):
                continue
            try:
                self.follow(row.load())
            except Exception as error:
                log.warning("Tournament %d cannot be restored (%r), so its fees are refunded", row.id, error)
                await self.forget(row.guild_id, row.id)
                self.front_end.tell_of_loss(row.guild_id, row.channel_id)
        # Restoring a backup can end and clear a tournament while its tables are still open.
        for table in self.registry.open_tables():
            if table.state.tournament and not self.follows(table.state.tournament.id):
                await table.abandon("tournament")
        await self.nights.restore(is_ours)

    def follow(self, tournament: Tournament) -> None:
        self._work.setdefault(tournament.id, _Work(tournament.guild_id, tournament.channel_id))
        self._wake(tournament.id)

    def follows(self, tournament_id: int) -> bool:
        """False for one that another shard's process runs."""
        return tournament_id in self._work

    def has_player_all_in(self, tournament_id: int) -> bool:
        work = self._work.get(tournament_id)
        tables = self._tables_of(work.guild_id, tournament_id) if work else []
        views = filter(None, [table.view() for table in tables if table.playing])
        return any(not seat.stack for view in views for seat in view.seats)

    async def write(
        self, tournament_id: int, transaction: Callable[[Session, float], Tournament]
    ) -> Tournament:
        """`transaction` is given the time, and changes the tournament by `changes.apply`."""
        tournament = await self.services.db.write(transaction, self.services.now())
        self._wake(tournament_id)
        return tournament

    async def change(self, tournament_id: int, change: Change) -> Tournament:
        return await self.write(tournament_id, lambda tx, now: changes.apply(tx, tournament_id, now, change))

    def channel_lost(self, guild_id: int, channel_id: int) -> None:
        """Any channel or thread that the bot can no longer use. Most belong to no tournament."""
        self.nights.channel_lost(guild_id)
        for tournament_id, work in self._work.items():
            if work.guild_id == guild_id:
                work.lost_channels.add(channel_id)
                self._wake(tournament_id)

    async def forget(self, guild_id: int, tournament_id: int) -> None:
        for table in self._tables_of(guild_id, tournament_id):
            await table.abandon("tournament")
        for table in self.registry.in_guild(guild_id):
            if any(seat.broke for seat in table.state.seats):  # A prize or a refund may have mended that.
                await table.refresh_seats()
        await self.services.db.write(saved.forget, guild_id, tournament_id, self.services.now())
        self._drop(tournament_id)

    def stop(self) -> None:
        self.nights.stop()
        for tournament_id in list(self._work):
            self._drop(tournament_id)

    # What tables say

    def changed(self, table: Table, events: Sequence[Event]) -> None:
        state = table.state
        if state.tournament and state.closed == "unreachable":
            self.channel_lost(state.guild_id, state.channel_id)
        elif state.tournament and not table.playing:
            self._wake(state.tournament.id)
        elif state.closed:  # It may have been in the way of a tournament's table.
            for tournament_id, work in self._work.items():
                if work.guild_id == state.guild_id:
                    self._wake(tournament_id)

    # Keeping in step

    def _wake(self, tournament_id: int) -> None:
        if work := self._work.get(tournament_id):
            work.is_due = True
            if not work.is_running:
                work.is_running = True
                self.services.tasks.start(self._run(tournament_id, work))

    async def _run(self, tournament_id: int, work: _Work) -> None:
        wait: float = RETRY_SECONDS
        try:
            while work.is_due and self.follows(tournament_id):
                work.is_due, wait = False, RETRY_SECONDS
                with suppress(NotSaved):  # The database has logged why.
                    wait = await self._step(tournament_id, work)
        finally:
            work.is_running = False
            if work.timer:
                work.timer.cancel()
            if self.follows(tournament_id):
                work.timer = asyncio.get_running_loop().call_later(wait, self._wake, tournament_id)

    async def _step(self, tournament_id: int, work: _Work) -> float:
        """Returns the seconds until the next step is due."""
        is_held_up = any(table.clock.is_held_up for table in self._tables_of(work.guild_id, tournament_id))
        work.was_cut_off |= is_held_up or not self.front_end.is_connected(work.guild_id)
        lost, now, was_cut_off = set(work.lost_channels), self.services.now(), work.was_cut_off
        # An ordinary table that is not about to close keeps its channel.
        states = [table.state for table in self.registry.in_guild(work.guild_id)]
        taken = {state.channel_id for state in states if not (state.tournament or state.closing)}

        def catch_up(tx: Session) -> Tournament:
            def caught_up(tournament: Tournament) -> Tournament:
                tournament = reduce(play.lose_channel, lost, tournament)
                tournament = reduce(play.give_way, taken & tournament.channels_in_use, tournament)
                return sign_up.meet_deadline(
                    tournament, now, self.rng, tables.is_open_in(tx, work.channel_id)
                )

            if was_cut_off:
                changes.skip_time(tx, tournament_id, now)
            return changes.apply(tx, tournament_id, now, caught_up)

        try:
            tournament = await self.services.db.write(catch_up)
            work.was_cut_off = False
            work.lost_channels -= lost
            tournament = await self._create_threads(tournament)
            self.front_end.show(tournament)
            tournament = await self._remind(tournament, work)
            await self._update_tables(tournament)
            # Players are sent to their tables together, so nobody's time may run until all have a thread.
            if all(map(tournament.channel_of, tournament.tables)) or self._tables_of(
                work.guild_id, tournament_id
            ):
                await self._open_tables(tournament, work)
            else:
                work.was_cut_off = True
        except saved.Forgotten:  # Just now by the front end, or with all of its server's data.
            self._drop(tournament_id)
            return 0
        return self._seconds_to_next_step(tournament)

    async def _remind(self, tournament: Tournament, work: _Work) -> Tournament:
        due, now = sign_up.reminder_time(tournament), self.services.now()
        if due is None or not due <= now < sign_up.deadline(tournament):
            return tournament
        work.has_reminded = (
            work.has_reminded or not tournament.entrants or await self.front_end.remind(tournament)
        )
        if not work.has_reminded:
            return tournament
        return await self.services.db.write(
            changes.apply, tournament.id, now, lambda each: replace(each, reminded=True)
        )

    async def _create_threads(self, tournament: Tournament) -> Tournament:
        def apply(change: Change) -> Awaitable[Tournament]:
            return self.services.db.write(changes.apply, tournament.id, self.services.now(), change)

        for number in tournament.tables:
            if number not in tournament.tables or tournament.channel_of(number):
                continue
            try:
                thread_id = await self.front_end.create_thread(tournament, number)
            except NoThreads:
                tournament = await apply(partial(late_entry.without_a_thread, table=number))
                continue
            if thread_id is None:
                break
            tournament = await apply(partial(play.use_thread, table=number, thread_id=thread_id))
        return tournament

    async def _update_tables(self, tournament: Tournament) -> None:
        """`tournament` may be out of date by now, so a table that differs from it reads it afresh."""
        for table in self._tables_of(tournament.guild_id, tournament.id):
            state, in_hand = table.state, table.state.players if table.playing else ()
            if tournament.is_over:
                await table.abandon("tournament")
            elif table_format.in_step_with(tournament, state, in_hand) != state:
                await table.refresh_seats()

    async def _open_tables(self, tournament: Tournament, work: _Work) -> None:
        for number in tournament.tables:
            channel_id = tournament.channel_of(number)
            if channel_id and channel_id not in work.lost_channels and not self.registry.at(channel_id):
                with suppress(table_format.TableNotNeeded):
                    await self.registry.open_as(
                        channel_id, partial(table_format.new_table, tournament.id, number)
                    )

    def _seconds_to_next_step(self, tournament: Tournament) -> float:
        if tournament.waits_for_channel:
            return COUNT_SECONDS
        if tournament.status == "sign-up":
            now, start = self.services.now(), sign_up.deadline(tournament)
            due = sign_up.reminder_time(tournament) or start
            # A reminder that is overdue could not be sent.
            return seconds_towards(due if now < due else min(start, now + COUNT_SECONDS), now)
        if not all(map(tournament.channel_of, tournament.tables)):
            return RETRY_SECONDS
        if play.is_paused(tournament) and tournament.pause_asked:
            return min(COUNT_SECONDS, play.PAUSE_ALLOWANCE - tournament.seconds_paused + 0.1)
        if tournament.is_over or play.is_paused(tournament):
            return COUNT_SECONDS
        return min(COUNT_SECONDS, levels.seconds_to_next_level(tournament) + 1)

    def _tables_of(self, guild_id: int, tournament_id: int) -> list[Table]:
        return [
            each
            for each in self.registry.in_guild(guild_id)
            if each.state.tournament and each.state.tournament.id == tournament_id
        ]

    def _drop(self, tournament_id: int) -> None:
        self.front_end.drop(tournament_id)
        work = self._work.pop(tournament_id, None)
        if work and work.timer:
            work.timer.cancel()
