"""What kind of table it is: who seats and times its players, what they bring, and how a hand is settled."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.games.hand import Hand
from bot.games.moves import Move
from bot.games.state import Terms
from bot.i18n import Refusal, phrase
from bot.state.table import OWN_CHIPS, PRACTICE, Person, Seat, TableState
from bot.store import guilds
from bot.store.db.connection import Session
from bot.store.economy import accounts, chips, refills, settlement
from bot.store.economy.accounts import Account
from bot.store.guilds import GuildSettings
from bot.store.play import hand_history, hands
from bot.table import seating
from bot.table.schedule import Schedule, schedule_of


class Deal(NamedTuple):
    """A hand that has been recorded, and the table with its players dealt in."""

    state: TableState
    terms: Terms


class TooFewChips(Refusal):
    def __init__(self, account: Account, ante: int, settings: GuildSettings, now: float) -> None:
        claim = chips.claim_advice(account, settings, now)
        if way_on := chips.way_to_play_on(account, settings, now):
            claim = phrase("claim-and-play-on", claim=claim, way_on=way_on)
        super().__init__("table-too-few-chips", need=ante + 1, balance=account.balance, claim=claim)
        self.refill = refills.offer_to(account, settings, now)


class TableFormat(ABC):
    """A method that is given `tx` runs inside the transaction that changes the table, and may refuse it."""

    @abstractmethod
    def begin_hand(self, tx: Session, state: TableState, dealer_id: int | None, now: float) -> Deal:
        """Choose who is dealt in and with what stacks, and record the hand.

        With no dealer, the table is dealing by itself.
        """

    def schedule(self, state: TableState, hand: Hand[Any] | None) -> Schedule:
        return schedule_of(state, hand)

    def require_players_in_charge(self) -> None:
        """Refuse if the players do not decide who sits here, what is played, or when it is dealt."""
        return

    def forced_move(self, state: TableState, hand: Hand[Any]) -> Move | None:
        """A move that is made for someone at once, in a hand that goes on."""
        return None

    def set_presence(
        self, tx: Session, state: TableState, seat: Seat, now: float, in_hand: Sequence[Seat]
    ) -> TableState:
        """The seat's player has run out of time, or has clicked. Presence changes in no other way."""
        return seating.reseat(state, seat)

    def admit(self, tx: Session, state: TableState, person: Person, now: float) -> None:
        """Refuse someone who may not sit down."""
        return

    def pay_leaver(self, tx: Session, state: TableState, seat: int, stack: int, now: float) -> None:
        """The seat has left, and is out of a hand that goes on."""
        return

    def settle(self, tx: Session, state: TableState, hand: Hand[Any], now: float) -> TableState:
        """Pay out a hand that has just ended, and decide who keeps their seat."""
        return seating.unseat_absentees(state)

    def refresh_seats(
        self, session: Session, state: TableState, now: float, in_hand: Sequence[Seat] = ()
    ) -> TableState:
        """Catch up with what happened away from the table, such as who can now afford the next hand.

        Those `in_hand` do not know yet what they will have.
        """
        settings = guilds.settings(session, state.guild_id)
        allowed = settings.least_stake, settings.most_stake
        outside = None if allowed[0] <= state.setup.stake <= allowed[1] else allowed
        return state if outside == state.stakes_allowed else replace(state, stakes_allowed=outside)

    def deal_refused(self, tx: Session, state: TableState, now: float) -> TableState:
        """The table could not deal by itself. In the state that is returned it must not try again."""
        state = self.refresh_seats(tx, state, now)
        return replace(state, auto_deal=False) if seating.can_deal_by_itself(state) else state


class PracticeFormat(TableFormat):
    """Everyone brings the limit to every hand, and nothing is won or lost."""

    def begin_hand(self, tx: Session, state: TableState, dealer_id: int | None, now: float) -> Deal:
        players = seating.ready_to_play(state, by_itself=dealer_id is None)
        guilds.settings(tx, state.guild_id).check_stake(state.setup.stake)
        return record_hand(tx, state, players, [state.setup.limit] * len(players), now)


class OwnChipsFormat(TableFormat):
    """Members bring their balance, up to the limit, and the ledger pays them."""

    def admit(self, tx: Session, state: TableState, person: Person, now: float) -> None:
        account = accounts.open_account(tx, state.guild_id, person, now)
        if account.balance <= state.setup.ante:
            raise TooFewChips(account, state.setup.ante, guilds.settings(tx, state.guild_id), now)

    def begin_hand(self, tx: Session, state: TableState, dealer_id: int | None, now: float) -> Deal:
        seats, setup = seating.ready_to_play(state, by_itself=dealer_id is None), state.setup
        settings = guilds.settings(tx, state.guild_id)
        settings.check_stake(setup.stake)
        opened = accounts.open_accounts(tx, state.guild_id, [seat.person for seat in seats], now)
        broke = [seat for seat in seats if opened[seat.person.id].balance <= setup.ante]
        if len(seats) - len(broke) < 2:
            if dealer_id and any(seat.person.id == dealer_id for seat in broke):
                raise TooFewChips(opened[dealer_id], setup.ante, settings, now)
            raise Refusal("deal-others-broke", names=seating.names(state, broke), need=setup.ante + 1)

        players = [seat for seat in seats if seat not in broke]
        payers = [opened[seat.person.id] for seat in players]
        stacks = [min(account.balance, setup.limit) for account in payers]
        state = self.refresh_seats(tx, state, now) if broke else state
        deal = record_hand(tx, replace(state, has_dealt_for_chips=True), players, stacks, now)
        assert deal.state.hand_id
        account_ids = [account.id for account in payers]
        settlement.take_stacks(tx, state.guild_id, deal.state.hand_id, account_ids, stacks, now)
        return deal

    def pay_leaver(self, tx: Session, state: TableState, seat: int, stack: int, now: float) -> None:
        assert state.hand_id
        settlement.return_unbet(tx, state.guild_id, state.hand_id, seat, stack, now)

    def settle(self, tx: Session, state: TableState, hand: Hand[Any], now: float) -> TableState:
        assert state.hand_id
        settlement.pay_out(tx, state.guild_id, state.hand_id, hand_history.outcomes_of(hand), now)
        return seating.unseat_absentees(self.refresh_seats(tx, state, now))

    def refresh_seats(
        self, session: Session, state: TableState, now: float, in_hand: Sequence[Seat] = ()
    ) -> TableState:
        playing = {seat.person.id for seat in in_hand}
        user_ids = [seat.person.id for seat in state.seats if seat.person.id not in playing]
        found = accounts.find(session, state.guild_id, *user_ids)
        broke = {user_id: each for user_id, each in found.items() if each.balance <= state.setup.ante}
        may_refill = set()
        if broke:
            settings = guilds.settings(session, state.guild_id)
            may_refill = {user_id for user_id, each in broke.items() if refills.offer_to(each, settings, now)}
        seats = tuple(
            seat._replace(broke=seat.person.id in broke, may_refill=seat.person.id in may_refill)
            for seat in state.seats
        )
        state = state if seats == state.seats else replace(state, seats=seats)
        return super().refresh_seats(session, state, now)


STANDARD_FORMATS = {OWN_CHIPS: OwnChipsFormat(), PRACTICE: PracticeFormat()}


def record_hand(
    tx: Session, state: TableState, players: Sequence[Seat], stacks: Sequence[int], now: float
) -> Deal:
    setup = state.setup
    terms = Terms(tuple(stacks), setup.stake, setup.ante, seating.opener_among(state, players))
    hand_id, number = hands.begin(tx, state.guild_id, setup, terms, state.format != OWN_CHIPS, now)
    return Deal(seating.begin_hand(state, hand_id, number, players), terms)
