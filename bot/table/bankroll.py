"""Where a table's chips come from: what each seat brings to a hand, and how the hand is settled."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.games.hand import Hand
from bot.games.state import Terms
from bot.i18n import Refusal
from bot.store import guilds
from bot.store.db.connection import Session
from bot.store.economy import accounts, chips, settlement
from bot.store.economy.accounts import Account
from bot.store.play import hand_history, hands
from bot.store.play.table_state import OWN_CHIPS, PRACTICE, Person, Seat, TableState
from bot.table import seating


class Deal(NamedTuple):
    """A hand that has been recorded, and the table with its players dealt in."""

    state: TableState
    terms: Terms


class Bankroll(ABC):
    """Each method runs inside the transaction that changes the table, and may refuse the change."""

    @abstractmethod
    async def begin_hand(self, tx: Session, state: TableState, dealer_id: int | None, now: float) -> Deal:
        """Choose who is dealt in and with what stacks, and record the hand."""

    async def admit(self, tx: Session, state: TableState, person: Person, now: float) -> None:
        """Refuse someone who may not sit down."""
        return

    async def settle(self, tx: Session, state: TableState, hand: Hand[Any], now: float) -> TableState:
        """Pay out a hand that has just ended."""
        return state


class PracticeChips(Bankroll):
    """Everyone brings the limit to every hand, and nothing is won or lost."""

    async def begin_hand(self, tx: Session, state: TableState, dealer_id: int | None, now: float) -> Deal:
        players = seating.ready_to_play(state)
        return await record_hand(tx, state, players, [state.setup.limit] * len(players), now)


class OwnChips(Bankroll):
    """Members bring their balance, up to the limit, and the ledger pays them."""

    async def admit(self, tx: Session, state: TableState, person: Person, now: float) -> None:
        opened = await accounts.open_accounts(tx, state.guild_id, [person], now)
        if opened[person.id].balance <= state.setup.ante:
            raise await _too_few_chips(tx, state, opened[person.id], now)

    async def begin_hand(self, tx: Session, state: TableState, dealer_id: int | None, now: float) -> Deal:
        seats, setup = seating.ready_to_play(state), state.setup
        (await guilds.settings(tx, state.guild_id)).check_stake(setup.stake)
        opened = await accounts.open_accounts(tx, state.guild_id, [seat.person for seat in seats], now)
        broke = [seat for seat in seats if opened[seat.person.id].balance <= setup.ante]
        if len(seats) - len(broke) < 2:
            if dealer_id and any(seat.person.id == dealer_id for seat in broke):
                raise await _too_few_chips(tx, state, opened[dealer_id], now)
            raise Refusal("deal-others-broke", names=seating.names(broke), need=setup.ante + 1)

        players = [seat for seat in seats if seat not in broke]
        payers = [opened[seat.person.id] for seat in players]
        stacks = [min(account.balance, setup.limit) for account in payers]
        deal = await record_hand(tx, replace(state, has_dealt_for_chips=True), players, stacks, now)
        assert deal.state.hand_id
        account_ids = [account.id for account in payers]
        await settlement.take_stacks(tx, state.guild_id, deal.state.hand_id, account_ids, stacks, now)
        return deal

    async def settle(self, tx: Session, state: TableState, hand: Hand[Any], now: float) -> TableState:
        assert state.hand_id
        await settlement.pay_out(tx, state.guild_id, state.hand_id, hand_history.outcomes_of(hand), now)
        return state


def standard_bankrolls() -> dict[str, Bankroll]:
    return {OWN_CHIPS: OwnChips(), PRACTICE: PracticeChips()}


async def record_hand(
    tx: Session, state: TableState, players: Sequence[Seat], stacks: Sequence[int], now: float
) -> Deal:
    setup = state.setup
    terms = Terms(tuple(stacks), setup.stake, setup.ante, seating.opener_among(state, players))
    hand_id = await hands.begin(tx, state.guild_id, setup, terms, state.bankroll != OWN_CHIPS, now)
    return Deal(seating.begin_hand(state, hand_id, players), terms)


async def _too_few_chips(tx: Session, state: TableState, account: Account, now: float) -> Refusal:
    claim = chips.claim_advice(account, await guilds.settings(tx, state.guild_id), now)
    return Refusal("table-too-few-chips", need=state.setup.ante + 1, balance=account.balance, claim=claim)
