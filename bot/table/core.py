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
from bot.games.view import View, view_of
from bot.i18n import Refusal
from bot.store.db.connection import NotSaved, Session
from bot.store.play import hands, tables
from bot.store.play.hands import Step
from bot.store.play.tables import Cause, Seat, TableState
from bot.table import seating
from bot.table.services import Services

log = logging.getLogger(__name__)

_DECISIONS_IN_AN_EPOCH = 1_000_000


class Stale(Refusal):
    """The button belongs to a decision that is no longer pending."""

    def __init__(self) -> None:
        super().__init__("table-stale")


class TableCore(ABC):
    def __init__(
        self, services: Services, state: TableState, hand: Hand[Any] | None = None, steps: int = 0
    ) -> None:
        self._services = services
        self._lock = asyncio.Lock()
        self._hand, self._steps = hand, steps
        self.state = state

    # Reading

    @property
    def decision(self) -> int:
        return self.state.epoch * _DECISIONS_IN_AN_EPOCH + (self._hand.decision if self._hand else 0)

    @property
    def playing(self) -> bool:
        return bool(self._hand and not self._hand.result)

    @property
    def dealing(self) -> str:
        """Names the last time that cards were handed out."""
        return f"{self.state.hand_id}.{self._hand.dealings}" if self._hand else ""

    def view(self, seat: int | None = None) -> View | None:
        return view_of(self._hand, seat) if self._hand else None

    def still_in(self, user_id: int) -> bool:
        """Whether they are in the hand in play, and have not folded."""
        return bool(self._hand and self.playing and self.state.seat_number(user_id) in self._hand.live)

    def waiting(self) -> list[Seat]:
        return [self.state.players[seat] for seat in self._hand.pending] if self._hand else []

    # Committing

    @abstractmethod
    def announce(self, new_decision: bool = True) -> None:
        """Called once a change has been adopted."""

    async def amend(self, change: Callable[[TableState], TableState]) -> None:
        """Note what is so whether or not it can be saved, such as a message sent. Nobody is told."""
        async with self._lock:
            self.state = change(self.state)
            with suppress(NotSaved):
                await tables.save_alone(self._services.db, self.state)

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

    async def _play(self, moves: Sequence[Move], state: TableState) -> None:
        assert self._hand and state.hand_id
        hand, hand_id, steps = self._hand, state.hand_id, list[Step]()
        try:
            for move in moves:
                if hand.decision == self._hand.decision:
                    hand, shuffles = deal_as_needed(hand.play(move), self._services.rng)
                    steps.append(Step(self._steps + len(steps), move, shuffles))
            if hand.result:
                state = seating.end_hand(state, hand.terms.opener, hand.result)
            if state is self.state and len(steps) == 1:
                await hands.add_step_alone(self._services.db, hand_id, steps[0])
            else:
                async with self._services.db.write(brief=True) as tx:
                    await hands.add_steps(tx, hand_id, steps)
                    if hand.result:
                        await hands.settle(tx, hand_id, hand, self._services.now())
                    await self._save(tx, state)
        except Refusal:
            raise  # An illegal move, or a disk that would not take it. The hand is as it was.
        except Exception:
            log.exception("Hand %d cannot be continued", hand_id)
            await self._void(self.state, "fault")
        else:
            self._steps += len(steps)
            self._adopt(state, hand)

    async def _abandon(self, why: Cause) -> None:
        if not self.state.closed:
            state = replace(self.state, closed=why, closing=False, voided="")
            await (self._void(state, why) if self.playing else self._commit(state))

    async def _void(self, state: TableState, why: Cause) -> None:
        assert state.hand_id
        voided = seating.void_hand(state, why)
        async with self._services.db.write(brief=True) as tx:
            await hands.void(tx, state.hand_id, self._services.now())
            await self._save(tx, voided)
        self._adopt(voided, None)

    async def _commit(self, state: TableState) -> None:
        async with self._services.db.write(brief=True) as tx:
            await self._save(tx, state)
        self._adopt(state, self._hand)

    async def _save(self, tx: Session, state: TableState) -> None:
        await tables.save(tx, state)
        if self.state.hand_id and self.state.hand_id != state.hand_id:
            await hands.drop_if_practice(tx, self.state.hand_id)

    def _adopt(self, state: TableState, hand: Hand[Any] | None) -> None:
        decision = self.decision
        self.state, self._hand = state, hand if state.hand_id else None
        self.announce(new_decision=decision != self.decision)
