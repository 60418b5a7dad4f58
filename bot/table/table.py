"""One channel's table. Every change is made under its lock, and adopted only once it is committed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

from bot import computer
from bot.games.game import deal_as_needed
from bot.games.hand import Hand
from bot.games.moves import LEAVE, Move
from bot.games.phrase import Refusal
from bot.games.setup import Setup
from bot.games.view import View, view_of
from bot.store import guilds, hands, setups, tables
from bot.store.database import NotSaved, Session
from bot.store.hands import Step
from bot.store.tables import Person, Seat, TableRecord
from bot.table import dealing, seating
from bot.table.clock import Clock
from bot.table.house import House

log = logging.getLogger(__name__)

_DECISIONS_IN_AN_EPOCH = 1_000_000


class Stale(Refusal):
    """The button belongs to a decision that is no longer pending."""

    def __init__(self) -> None:
        super().__init__("table-stale")


class Table:
    def __init__(
        self, house: House, record: TableRecord, hand: Hand[Any] | None = None, steps: int = 0
    ) -> None:
        self._house = house
        self._lock = asyncio.Lock()
        self._hand, self._steps = hand, steps
        self.record = record
        self.version = 0
        """Rises with every change that the table's message should show."""
        self.clock = Clock(house, self._ring)

    # Reading

    @property
    def decision(self) -> int:
        return self.record.epoch * _DECISIONS_IN_AN_EPOCH + (self._hand.decision if self._hand else 0)

    @property
    def playing(self) -> bool:
        return bool(self._hand and not self._hand.result)

    @property
    def dealing(self) -> str:
        """Names the last time that cards were handed out."""
        return f"{self.record.hand_id}.{self._hand.dealings}" if self._hand else ""

    def view(self, seat: int | None = None) -> View | None:
        return view_of(self._hand, seat) if self._hand else None

    def waiting(self) -> list[Seat]:
        return [self.record.players[seat] for seat in self._hand.pending] if self._hand else []

    # What people do

    async def greet(self, person: Person) -> None:
        """Any click brings a player back, and brings their name and language up to date."""
        seat = self.record.seat_of(person.id)
        if seat and (seat.away or seat.person != person):
            async with self._lock:
                if (seat := self.record.seat_of(person.id)) and not self.record.closed:
                    await self._commit(seating.reseat(self.record, seat._replace(person=person, away=False)))

    async def join(self, person: Person) -> None:
        async with self._locked():
            record = seating.join(self.record, person)
            async with self._house.db.write(brief=True) as tx:
                if not record.practice:
                    await dealing.require_chips(tx, record, person, self._house.now())
                await self._save(tx, record)
            self._adopt(record, self._hand)

    async def leave(self, user_id: int) -> None:
        async with self._locked():
            seating.require_seat(self.record, user_id)
            record, seat = seating.unseat(self.record, [user_id]), self.record.seat_number(user_id)
            if self.playing and record.closed and record.practice:
                await self._void(record, "")
            elif self.playing and seat is not None:
                await self._play([Move(seat, LEAVE)], record)
            else:
                await self._commit(record)

    async def accept(self, user_id: int, decision: int) -> None:
        async with self._locked():
            seat = seating.require_seat(self.record, user_id)
            if seat.accepted:
                raise Refusal("table-already-accepted")
            if decision // _DECISIONS_IN_AN_EPOCH != self.record.epoch:
                raise Stale
            await self._commit(seating.reseat(self.record, seat._replace(accepted=True)))

    async def deal(self, user_id: int, decision: int) -> None:
        async with self._locked(decision, between_hands=True):
            if not seating.require_seat(self.record, user_id).accepted:
                raise Refusal("deal-accept-first")
            async with self._house.db.write(brief=True) as tx:
                record, hand = await dealing.deal(
                    tx, self.record, user_id, self._house.rng, self._house.now()
                )
                await self._save(tx, record)
            self._steps = 1
            self._adopt(record, hand)

    async def move(self, user_id: int, decision: int, action: str, amount: int = 0) -> None:
        async with self._locked(decision):
            seat = self.record.seat_number(user_id)
            if seat is None or not self.playing:
                raise Refusal("table-not-in-hand")
            await self._play([Move(seat, action, amount)], self.record)

    async def close(self, user_id: int, moderator: bool = False) -> None:
        """Close now or, during a hand, once it is over."""
        async with self._locked():
            if not moderator and user_id != self.record.host_id:
                raise Refusal("table-close-not-allowed")
            await self._commit(replace(self.record, closing=True, closed="" if self.playing else "asked"))

    # What only the host does, between hands

    async def change_setup(self, user_id: int, change: Callable[[Setup], Setup]) -> None:
        async with self._locked(between_hands=True):
            seating.require_host(self.record, user_id)
            record = seating.change_setup(self.record, change(self.record.setup))
            async with self._house.db.write(brief=True) as tx:
                (await guilds.settings(tx, record.guild_id)).check_stake(record.setup.stake)
                await setups.remember(tx, record.guild_id, record.channel_id, record.setup)
                await self._save(tx, record)
            self._adopt(record, self._hand)

    async def add_computer(self, user_id: int, level: computer.Level, name: str) -> None:
        async with self._locked(between_hands=True):
            seating.require_host(self.record, user_id)
            await self._commit(seating.add_computer(self.record, level, name))

    async def remove_computer(self, user_id: int) -> None:
        async with self._locked(between_hands=True):
            seating.require_host(self.record, user_id)
            await self._commit(seating.remove_computer(self.record))

    # What admins and faults do

    async def void(self, why: str) -> None:
        async with self._locked():
            if not self.playing:
                raise Refusal("table-no-hand")
            await self._void(self.record, why)

    async def abandon(self, why: str) -> None:
        """Close at once, refunding any hand in play."""
        async with self._lock:
            await self._abandon(why)

    async def set_language(self, language: str) -> None:
        async with self._locked():
            await self._commit(replace(self.record, language=language))

    # What the listener reports

    def announce(self, new_decision: bool = True) -> None:
        if self.record.closed:
            self.clock.stop()
        else:
            self.clock.follow(self.waiting(), self.record.setup.turn_seconds, new_decision)
        self.version += 1
        self._house.listener.changed(self)

    def prompt_appeared(self, decision: int) -> None:
        if decision == self.decision:
            self.clock.start()

    async def note_delivery(self, change: Callable[[TableRecord], TableRecord]) -> None:
        """Remember what has reached Discord. It is so whether or not it can be saved."""
        async with self._lock:
            self.record = change(self.record)
            with suppress(NotSaved):
                await tables.save_alone(self._house.db, self.record)

    # The timer

    async def _ring(self) -> None:
        decision = self.decision
        due = [number for number in self._pending() if self.clock.is_due(self.record.players[number])]
        moves = [await self._think(number) for number in due if self.record.players[number].computer]
        async with self._lock:
            if self.clock.is_idle:
                await self._abandon("unreachable" if self.playing else "idle")
            elif self._hand and decision == self.decision:
                record = self.record
                for number, seat in zip(self._pending(), self.waiting(), strict=True):
                    if not seat.computer and self.clock.is_due(seat):
                        moves.append(self._hand.default_move(number))
                        record = seating.reseat(record, seat._replace(away=True))
                if any(moves):
                    await self._play([move for move in moves if move], record)
                elif self.clock.take_nudge():
                    self._house.listener.half_time(self)

    def _pending(self) -> list[int]:
        return list(self._hand.pending) if self._hand else []

    async def _think(self, seat: int) -> Move | None:
        """A computer's move, worked out off the event loop and outside the lock."""
        hand = self._hand
        if not hand or seat not in hand.pending:
            return None
        level = computer.Level(self.record.players[seat].computer)
        try:
            move = await asyncio.to_thread(
                computer.choose, view_of(hand, seat), level, self._house.computer_rng
            )
            hand.play(move)
        except Exception:
            log.exception("A computer at table %d could not choose", self.record.id)
            return hand.default_move(seat)
        return move

    # Committing

    @asynccontextmanager
    async def _locked(self, decision: int | None = None, between_hands: bool = False) -> AsyncIterator[None]:
        async with self._lock:
            if self.record.closed:
                raise Refusal("table-gone")
            if decision is not None and decision != self.decision:
                raise Stale
            if between_hands and self.playing:
                raise Refusal("table-between-hands-only")
            yield

    async def _play(self, moves: Sequence[Move], record: TableRecord) -> None:
        assert self._hand and record.hand_id
        hand, hand_id, steps = self._hand, record.hand_id, list[Step]()
        try:
            for move in moves:
                if hand.decision == self._hand.decision:
                    hand, shuffles = deal_as_needed(hand.play(move), self._house.rng)
                    steps.append(Step(self._steps + len(steps), move, shuffles))
            if hand.result:
                record = seating.end_hand(record, hand.terms.opener, hand.result)
            if record is self.record and len(steps) == 1:
                await hands.add_step_alone(self._house.db, hand_id, steps[0])
            else:
                async with self._house.db.write(brief=True) as tx:
                    await hands.add_steps(tx, hand_id, steps)
                    if hand.result:
                        await hands.settle(tx, hand_id, hand, self._house.now())
                    await self._save(tx, record)
        except Refusal:
            raise
        except Exception:
            log.exception("Hand %d cannot be continued", hand_id)
            await self._void(self.record, "fault")
        else:
            self._steps += len(steps)
            self._adopt(record, hand)

    async def _abandon(self, why: str) -> None:
        if not self.record.closed:
            record = replace(self.record, closed=why, closing=False, voided="")
            await (self._void(record, why) if self.playing else self._commit(record))

    async def _void(self, record: TableRecord, why: str) -> None:
        assert record.hand_id
        voided = seating.void_hand(record, why)
        async with self._house.db.write(brief=True) as tx:
            await hands.void(tx, record.hand_id, self._house.now())
            await self._save(tx, voided)
        self._adopt(voided, None)

    async def _commit(self, record: TableRecord) -> None:
        async with self._house.db.write(brief=True) as tx:
            await self._save(tx, record)
        self._adopt(record, self._hand)

    async def _save(self, tx: Session, record: TableRecord) -> None:
        await tables.save(tx, record)
        if self.record.hand_id and self.record.hand_id != record.hand_id:
            await hands.drop_if_practice(tx, self.record.hand_id)

    def _adopt(self, record: TableRecord, hand: Hand[Any] | None) -> None:
        decision = self.decision
        self.record, self._hand = record, hand if record.hand_id else None
        self.announce(new_decision=decision != self.decision)
