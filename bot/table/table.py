"""One channel's table: what people, admins and its own timer may do at it.

Every change is made under the table's lock, committed, and only then adopted and announced to the listeners.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from bot import computer
from bot.games.hand import Hand
from bot.games.moves import LEAVE, Move
from bot.games.setup import Setup
from bot.games.view import View, view_of
from bot.i18n import Refusal
from bot.store import guilds
from bot.store.db.connection import NotSaved
from bot.store.play import hands, setups, tables
from bot.store.play.table_state import Cause, Person, Seat, TableState
from bot.table import seating
from bot.table.clock import Clock
from bot.table.computer_moves import think
from bot.table.services import Services
from bot.table.transaction import Transaction

log = logging.getLogger(__name__)

_DECISIONS_IN_AN_EPOCH = 1_000_000


class Stale(Refusal):
    """The button belongs to a decision that is no longer pending."""

    def __init__(self) -> None:
        super().__init__("table-stale")


class Listener:
    """Follows tables. The methods that are not async may run under a table's lock."""

    def changed(self, table: "Table") -> None:
        """The table has adopted a change, or has just been opened or restored."""

    def reminder_due(self, table: "Table") -> None:
        """Someone is slow to move."""

    async def before_timeout(self, table: "Table") -> None:
        """Someone's time is about to run out. `Table.prompt_unreachable` can still spare them."""


class Table:
    def __init__(
        self,
        services: Services,
        listeners: Sequence[Listener],
        state: TableState,
        hand: Hand[Any] | None = None,
        steps: int = 0,
    ) -> None:
        self._services, self._listeners = services, listeners
        self._lock = asyncio.Lock()
        self._hand, self._steps = hand, steps
        self._shown: int | None = None
        self.state = state
        self.version = 0
        """Rises with every change."""
        self.clock = Clock(services, self._on_timer)

    # Reading

    @property
    def decision(self) -> int:
        """Numbers what the table is waiting for. Buttons carry it, so that a late click can be refused."""
        return self.state.epoch * _DECISIONS_IN_AN_EPOCH + (self._hand.decision if self._hand else 0)

    @property
    def playing(self) -> bool:
        return bool(self._hand and not self._hand.result)

    @property
    def dealing(self) -> str:
        """Changes each time that cards are handed out."""
        return f"{self.state.hand_id}.{self._hand.dealings}" if self._hand else ""

    def view(self, seat: int | None = None) -> View | None:
        return view_of(self._hand, seat) if self._hand else None

    def still_in(self, user_id: int) -> bool:
        """Whether they are in the hand in play, and have not folded."""
        return bool(self._hand and self.playing and self.state.seat_number(user_id) in self._hand.live)

    def waiting(self) -> list[Seat]:
        return [self.state.players[seat] for seat in self._hand.pending] if self._hand else []

    # What players do

    async def refresh_player(self, person: Person) -> None:
        """Any click brings a player back, and brings their name and language up to date."""
        seat = self.state.seat_of(person.id)
        if seat and (seat.away or seat.person != person):
            async with self._lock:
                if (seat := self.state.seat_of(person.id)) and not self.state.closed:
                    await self._save(seating.reseat(self.state, seat._replace(person=person, away=False)))

    async def join(self, person: Person, revision: int | None = None) -> None:
        """Someone who pressed Join on an older `revision` is seated, but has yet to accept this one."""
        async with self._locked():
            state = seating.join(self.state, person, accepted=revision in (None, self.state.revision))
            async with self._commit(state) as tx:
                await tx.bankroll.admit(tx.session, state, person, self._services.now())

    async def leave(self, user_id: int) -> None:
        async with self._locked():
            seating.require_seat(self.state, user_id)
            state, seat = seating.unseat(self.state, [user_id]), self.state.seat_number(user_id)
            if self.playing and state.closed and state.practice:
                await self._void(state, "")
            elif self.playing and seat is not None:
                await self._play([Move(seat, LEAVE)], state)
            else:
                await self._save(state)

    async def accept(self, user_id: int, revision: int) -> None:
        async with self._locked():
            seat = seating.require_seat(self.state, user_id)
            if seat.accepted:
                raise Refusal("table-already-accepted")
            if revision != self.state.revision:
                raise Stale
            await self._save(seating.reseat(self.state, seat._replace(accepted=True)))

    async def deal(self, user_id: int, decision: int) -> None:
        async with self._locked(decision, between_hands=True):
            if not seating.require_seat(self.state, user_id).accepted:
                raise Refusal("deal-accept-first")
            async with self._commit(self.state) as tx:
                await tx.deal(user_id)

    async def move(self, user_id: int, decision: int, action: str, amount: int = 0) -> None:
        async with self._locked(decision):
            seat = self.state.seat_number(user_id)
            if seat is None or not self.playing:
                raise Refusal("table-not-in-hand")
            if action == LEAVE:  # The engine takes it, but the player would keep their seat.
                raise Refusal("move-not-offered")
            try:
                await self._play([Move(seat, action, amount)], self.state)
            except NotSaved:
                self.clock.restart_turn_when_due()
                raise

    async def close(self, user_id: int, moderator: bool = False) -> None:
        """Close now or, during a hand, once it is over."""
        async with self._locked():
            if not moderator and user_id != self.state.host_id:
                raise Refusal("table-close-not-allowed")
            await self._save(replace(self.state, closing=True, closed="" if self.playing else "asked"))

    # What only the host does, between hands

    async def change_setup(self, user_id: int, change: Callable[[Setup], Setup]) -> None:
        async with self._locked_for_host(user_id):
            state = seating.change_setup(self.state, change(self.state.setup))
            async with self._commit(state) as tx:
                (await guilds.settings(tx.session, state.guild_id)).check_stake(state.setup.stake)
                await setups.remember(tx.session, state.guild_id, state.channel_id, state.setup)

    async def add_computer(self, user_id: int, level: computer.Level, name: str) -> None:
        async with self._locked_for_host(user_id):
            await self._save(seating.add_computer(self.state, level, name))

    async def remove_computer(self, user_id: int) -> None:
        async with self._locked_for_host(user_id):
            await self._save(seating.remove_computer(self.state))

    # What admins and the rest of the bot do

    async def void(self, why: Cause) -> None:
        async with self._locked():
            if not self.playing:
                raise Refusal("table-no-hand")
            await self._void(self.state, why)

    async def abandon(self, why: Cause) -> None:
        """Close at once, refunding any hand in play."""
        async with self._lock:
            await self._abandon(why)

    async def update(self, change: Callable[[TableState], TableState]) -> None:
        """Change something that does not affect the hand, such as the language."""
        async with self._lock:
            await self._save(change(self.state))

    # What the front end reports

    def prompt_appeared(self, decision: int) -> None:
        """Nobody's time runs until they can see what they are asked."""
        self._shown = decision
        if decision == self.decision:
            self.clock.start()

    def prompt_unreachable(self) -> bool:
        """The turn begins again when a prompt next appears. Returns whether it had begun."""
        return self.clock.pause()

    # Committing

    @asynccontextmanager
    async def _locked(self, decision: int | None = None, between_hands: bool = False) -> AsyncIterator[None]:
        async with self._lock:
            if self.state.closed:
                raise Refusal("table-gone")
            if decision is not None and decision != self.decision:
                raise Stale
            if between_hands and self.playing:
                raise Refusal("table-between-hands-only")
            yield

    @asynccontextmanager
    async def _locked_for_host(self, user_id: int) -> AsyncIterator[None]:
        async with self._locked(between_hands=True):
            seating.require_host(self.state, user_id)
            # A revision replaces the reveal with a lobby, which must not happen before anyone has seen it.
            if self._hand and self._shown != self.decision:
                raise Refusal("table-between-hands-only")
            yield

    @asynccontextmanager
    async def _commit(self, state: TableState) -> AsyncIterator[Transaction]:
        """The only way in which a table changes. The block may do more to `state` before it is saved."""
        async with self._services.db.write() as session:
            tx = Transaction(self._services, session, state, self._hand, self._steps)
            yield tx
            if tx.state is not self.state:
                await tables.save(session, tx.state)
            if self.state.hand_id and self.state.hand_id != tx.state.hand_id:
                await hands.drop_if_practice(session, self.state.hand_id)
        decision = self.decision
        self.state, self._hand, self._steps = tx.state, tx.hand if tx.state.hand_id else None, tx.steps
        self.announce(new_decision=decision != self.decision)

    def announce(self, new_decision: bool = True) -> None:
        if self.state.closed:
            self.clock.stop()
        else:
            self.clock.follow(self.waiting(), self.state.setup.turn_seconds, new_decision)
        self.version += 1
        for listener in self._listeners:
            try:
                listener.changed(self)
            except Exception:  # The change is committed, and must not look as if it had failed.
                log.exception("A listener of table %d failed", self.state.id)

    async def _save(self, state: TableState) -> None:
        async with self._commit(state):
            pass

    async def _play(self, moves: Sequence[Move], state: TableState) -> None:
        try:
            async with self._commit(state) as tx:
                for move in moves:
                    # One answer can settle a question that several were asked.
                    if tx.hand and self._hand and tx.hand.decision == self._hand.decision:
                        await tx.play(move)
        except Refusal:
            raise  # An illegal move, or a disk that would not take it. The hand is as it was.
        except Exception:
            log.exception("Hand %s cannot be continued", state.hand_id)
            await self._void(self.state, "fault")

    async def _void(self, state: TableState, why: Cause) -> None:
        async with self._commit(state) as tx:
            await tx.void(why)

    async def _abandon(self, why: Cause) -> None:
        if not self.state.closed:
            state = replace(self.state, closed=why, closing=False, voided="")
            await (self._void(state, why) if self.playing else self._save(state))

    # The timer

    async def _on_timer(self) -> None:
        if self.clock.take_last_call():
            for listener in self._listeners:
                await listener.before_timeout(self)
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
                elif self.clock.take_reminder():
                    for listener in self._listeners:
                        listener.reminder_due(self)

    def _due(self) -> list[tuple[Hand[Any], int, Seat]]:
        """The seats whose time has come, each with its number and the hand that waits for it."""
        if not self._hand:
            return []
        waiting = zip(self._hand.pending, self.waiting(), strict=True)
        return [(self._hand, number, seat) for number, seat in waiting if self.clock.is_due(seat)]
