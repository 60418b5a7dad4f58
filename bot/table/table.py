"""One channel's table: what people, admins and its own timer do at it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from bot import computer
from bot.games.hand import Hand
from bot.games.moves import LEAVE, Move
from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.store import guilds
from bot.store.db.connection import NotSaved
from bot.store.play import setups
from bot.store.play.tables import Cause, Person, Seat, TableState
from bot.table import dealing, seating
from bot.table.clock import Clock
from bot.table.computer_moves import think
from bot.table.core import Stale, TableCore
from bot.table.services import Services


class Table(TableCore):
    def __init__(
        self, services: Services, state: TableState, hand: Hand[Any] | None = None, steps: int = 0
    ) -> None:
        super().__init__(services, state, hand, steps)
        self._shown: int | None = None
        self.version = 0
        """Rises with every change that the table's message should show."""
        self.clock = Clock(services, self._ring)

    # What people do

    async def refresh_player(self, person: Person) -> None:
        """Any click brings a player back, and brings their name and language up to date."""
        seat = self.state.seat_of(person.id)
        if seat and (seat.away or seat.person != person):
            async with self._lock:
                if (seat := self.state.seat_of(person.id)) and not self.state.closed:
                    await self._commit(seating.reseat(self.state, seat._replace(person=person, away=False)))

    async def join(self, person: Person, terms: int | None = None) -> None:
        """Someone who pressed Join under other `terms` is seated, but has these yet to accept."""
        async with self._locked():
            state = seating.join(self.state, person, accepted=terms in (None, self.state.terms))
            async with self._services.db.write(brief=True) as tx:
                if not state.practice:
                    await dealing.require_chips(tx, state, person, self._services.now())
                await self._save(tx, state)
            self._adopt(state, self._hand)

    async def leave(self, user_id: int) -> None:
        async with self._locked():
            seating.require_seat(self.state, user_id)
            state, seat = seating.unseat(self.state, [user_id]), self.state.seat_number(user_id)
            if self.playing and state.closed and state.practice:
                await self._void(state, "")
            elif self.playing and seat is not None:
                await self._play([Move(seat, LEAVE)], state)
            else:
                await self._commit(state)

    async def accept(self, user_id: int, terms: int) -> None:
        async with self._locked():
            seat = seating.require_seat(self.state, user_id)
            if seat.accepted:
                raise Refusal("table-already-accepted")
            if terms != self.state.terms:
                raise Stale
            await self._commit(seating.reseat(self.state, seat._replace(accepted=True)))

    async def deal(self, user_id: int, decision: int) -> None:
        async with self._locked(decision, between_hands=True):
            if not seating.require_seat(self.state, user_id).accepted:
                raise Refusal("deal-accept-first")
            async with self._services.db.write(brief=True) as tx:
                state, hand = await dealing.deal(
                    tx, self.state, user_id, self._services.rng, self._services.now()
                )
                await self._save(tx, state)
            self._steps = 1
            self._adopt(state, hand)

    async def move(self, user_id: int, decision: int, action: str, amount: int = 0) -> None:
        async with self._locked(decision):
            seat = self.state.seat_number(user_id)
            if seat is None or not self.playing:
                raise Refusal("table-not-in-hand")
            try:
                await self._play([Move(seat, action, amount)], self.state)
            except NotSaved:
                self.clock.excuse()
                raise

    async def close(self, user_id: int, moderator: bool = False) -> None:
        """Close now or, during a hand, once it is over."""
        async with self._locked():
            if not moderator and user_id != self.state.host_id:
                raise Refusal("table-close-not-allowed")
            await self._commit(replace(self.state, closing=True, closed="" if self.playing else "asked"))

    # What only the host does, between hands

    async def change_setup(self, user_id: int, change: Callable[[Setup], Setup]) -> None:
        async with self._locked_for_host(user_id):
            state = seating.change_setup(self.state, change(self.state.setup))
            async with self._services.db.write(brief=True) as tx:
                (await guilds.settings(tx, state.guild_id)).check_stake(state.setup.stake)
                await setups.remember(tx, state.guild_id, state.channel_id, state.setup)
                await self._save(tx, state)
            self._adopt(state, self._hand)

    async def add_computer(self, user_id: int, level: computer.Level, name: str) -> None:
        async with self._locked_for_host(user_id):
            await self._commit(seating.add_computer(self.state, level, name))

    async def remove_computer(self, user_id: int) -> None:
        async with self._locked_for_host(user_id):
            await self._commit(seating.remove_computer(self.state))

    @asynccontextmanager
    async def _locked_for_host(self, user_id: int) -> AsyncIterator[None]:
        async with self._locked(between_hands=True):
            seating.require_host(self.state, user_id)
            # New terms replace the reveal with a lobby, which must not happen before anyone has seen it.
            if self._hand and self._shown != self.decision:
                raise Refusal("table-between-hands-only")
            yield

    # What admins and faults do

    async def void(self, why: Cause) -> None:
        async with self._locked():
            if not self.playing:
                raise Refusal("table-no-hand")
            await self._void(self.state, why)

    async def abandon(self, why: Cause) -> None:
        """Close at once, refunding any hand in play."""
        async with self._lock:
            await self._abandon(why)

    async def set_language(self, language: str) -> None:
        async with self._locked():
            await self._commit(replace(self.state, language=language))

    # The listener

    def announce(self, new_decision: bool = True) -> None:
        if self.state.closed:
            self.clock.stop()
        else:
            self.clock.follow(self.waiting(), self.state.setup.turn_seconds, new_decision)
        self.version += 1
        self._services.listener.changed(self)

    def prompt_appeared(self, decision: int) -> None:
        self._shown = decision
        if decision == self.decision:
            self.clock.start()

    # The timer

    async def _ring(self) -> None:
        decision, rng = self.decision, self._services.computer_rng
        # Computers think outside the lock, so people can join and leave meanwhile.
        moves = [
            await think(hand, number, computer.Level(seat.computer), rng)
            for hand, number, seat in self._due()
            if seat.computer
        ]
        async with self._lock:
            if self.clock.is_idle:
                await self._abandon("unreachable" if self.playing else "idle")
            elif decision == self.decision:
                state = self.state
                for hand, number, seat in self._due():
                    if not seat.computer:
                        moves.append(hand.default_move(number))
                        state = seating.reseat(state, seat._replace(away=True))
                if moves:
                    await self._play(moves, state)
                elif self.clock.take_nudge():
                    self._services.listener.half_time(self)

    def _due(self) -> list[tuple[Hand[Any], int, Seat]]:
        """The seats whose time has come, each with its number and the hand that waits for it."""
        if not self._hand:
            return []
        waiting = zip(self._hand.pending, self.waiting(), strict=True)
        return [(self._hand, number, seat) for number, seat in waiting if self.clock.is_due(seat)]
