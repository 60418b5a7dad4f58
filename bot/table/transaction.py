"""One change to a table: its next state and hand, and the writes that make them durable."""

from dataclasses import dataclass
from typing import Any

from bot.games.game import deal_as_needed
from bot.games.hand import Hand
from bot.games.moves import Move
from bot.store.db.connection import Session
from bot.store.play import hands
from bot.store.play.hands import Step
from bot.store.play.table_state import Cause, TableState
from bot.table import seating
from bot.table.bankroll import Bankroll
from bot.table.services import Services


@dataclass(slots=True)
class Transaction:
    """A working copy. The table adopts it only after the commit, so a failure leaves the table as it was."""

    services: Services
    session: Session
    state: TableState
    hand: Hand[Any] | None
    steps: int
    """How many steps of the hand are saved."""

    @property
    def bankroll(self) -> Bankroll:
        return self.services.bankrolls[self.state.bankroll]

    async def deal(self, dealer_id: int | None) -> None:
        now = self.services.now()
        self.state, terms = await self.bankroll.begin_hand(self.session, self.state, dealer_id, now)
        self.steps = 0
        await self._save_step(None, self.state.setup.game.hand(self.state.setup.rules, terms))

    async def play(self, move: Move) -> None:
        assert self.hand
        await self._save_step(move, self.hand.play(move))

    async def void(self, why: Cause) -> None:
        assert self.state.hand_id
        was_open = await hands.void(self.session, self.state.hand_id, self.services.now())
        self.state = seating.void_hand(self.state, why if was_open else "")

    async def _save_step(self, move: Move | None, hand: Hand[Any]) -> None:
        hand_id, now = self.state.hand_id, self.services.now()
        assert hand_id
        hand, shuffles = deal_as_needed(hand, self.services.rng)
        await hands.add_step(self.session, hand_id, Step(self.steps, move, shuffles))
        self.hand, self.steps = hand, self.steps + 1
        if hand.result:
            await hands.finish(self.session, hand_id, hand, now)
            self.state = await self.bankroll.settle(self.session, self.state, hand, now)
            self.state = seating.end_hand(self.state, hand.terms.opener, hand.result)
