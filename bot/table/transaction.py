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
from bot.table import advance_moves, pauses, seating, totals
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
        """With no dealer, the table is dealing by itself."""
        now = self.services.now()
        self.state, terms = await self.bankroll.begin_hand(self.session, self.state, dealer_id, now)
        self.hand, self.steps = self.state.setup.game.hand(self.state.setup.rules, terms), 0
        await self._step(None)
        await self.play_automatic_moves()

    async def play(self, *moves: Move) -> None:
        """They all answer the pending question, and any that come after it has been settled are dropped."""
        assert self.hand
        decision = self.hand.decision
        for move in moves:
            if self.hand.decision == decision:
                await self._step(move)
        await self.play_automatic_moves()

    async def play_automatic_moves(self) -> None:
        """Those chosen in advance, and those that the bankroll makes for a player."""
        while self.hand and not self.hand.result:
            move = self.bankroll.forced_move(self.state, self.hand) or advance_moves.due(
                self.state, self.hand
            )
            if move is None:
                return
            await self._step(move)

    async def void(self, why: Cause) -> None:
        assert self.state.hand_id
        was_open = await hands.void(self.session, self.state.hand_id, self.services.now())
        self.state = pauses.note_that_play_stopped(seating.void_hand(self.state, why if was_open else ""))

    async def _step(self, move: Move | None) -> None:
        before, hand_id, now = self.hand, self.state.hand_id, self.services.now()
        assert before and hand_id
        hand, shuffles = deal_as_needed(before.play(move) if move else before, self.services.rng)
        await hands.add_step(self.session, hand_id, Step(self.steps, move, shuffles))
        self.hand, self.steps = hand, self.steps + 1
        if move:
            self.state = advance_moves.withdraw(self.state, move.seat)
        self.state = advance_moves.drop_lapsed(self.state, before, hand)

        if not hand.result:
            for seat in hand.settled_leavers - before.settled_leavers:
                await self.bankroll.pay_leaver(self.session, self.state, seat, hand.stacks[seat], now)
            return
        await hands.finish(self.session, hand_id, hand, now)
        if before.result:  # The winner has shown their cards.
            self.state = totals.note_best_hand(self.state, hand)
            return
        state = seating.pass_the_opening(totals.add_hand(self.state, hand), hand.terms.opener, hand.result)
        state = await self.bankroll.settle(self.session, state, hand, now)
        self.state = seating.close_if_asked(pauses.note_that_play_stopped(state))
