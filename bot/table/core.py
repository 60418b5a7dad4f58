"""What keeps a table safe: every change is made under its lock, and adopted only once it is committed."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

from bot.games.game import deal_as_needed
from bot.games.hand import Hand
from bot.games.moves import Move
from bot.games.phrase import Refusal
from bot.games.view import View, view_of
from bot.store import hands, tables
from bot.store.database import NotSaved, Session
from bot.store.hands import Step
from bot.store.tables import Cause, Seat, TableRecord
from bot.table import seating
from bot.table.house import House

log = logging.getLogger(__name__)

_DECISIONS_IN_AN_EPOCH = 1_000_000


class Stale(Refusal):
    """The button belongs to a decision that is no longer pending."""

    def __init__(self) -> None:
        super().__init__("table-stale")


class TableCore(ABC):
    def __init__(
        self, house: House, record: TableRecord, hand: Hand[Any] | None = None, steps: int = 0
    ) -> None:
        self._house = house
        self._lock = asyncio.Lock()
        self._hand, self._steps = hand, steps
        self.record = record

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

    def still_in(self, user_id: int) -> bool:
        """Whether they are in the hand in play, and have not folded."""
        return bool(self._hand and self.playing and self.record.seat_number(user_id) in self._hand.live)

    def waiting(self) -> list[Seat]:
        return [self.record.players[seat] for seat in self._hand.pending] if self._hand else []

    # Committing

    @abstractmethod
    def announce(self, new_decision: bool = True) -> None:
        """Called once a change has been adopted."""

    async def amend(self, change: Callable[[TableRecord], TableRecord]) -> None:
        """Note what is so whether or not it can be saved, such as a message sent. Nobody is told."""
        async with self._lock:
            self.record = change(self.record)
            with suppress(NotSaved):
                await tables.save_alone(self._house.db, self.record)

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
            raise  # An illegal move, or a disk that would not take it. The hand is as it was.
        except Exception:
            log.exception("Hand %d cannot be continued", hand_id)
            await self._void(self.record, "fault")
        else:
            self._steps += len(steps)
            self._adopt(record, hand)

    async def _abandon(self, why: Cause) -> None:
        if not self.record.closed:
            record = replace(self.record, closed=why, closing=False, voided="")
            await (self._void(record, why) if self.playing else self._commit(record))

    async def _void(self, record: TableRecord, why: Cause) -> None:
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
