"""Members' chips going into a hand at the deal, and coming out when it ends."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.db.connection import Session
from bot.store.economy import ledger
from bot.store.economy.ledger import Reason, Transfer


class Outcome(NamedTuple):
    """How a hand ended for one seat. A void hand has only `took`."""

    took: int
    won: bool | None = None
    pots: int | None = None
    rank: int | None = None
    shown: str | None = None


def take_stacks(
    tx: Session, guild_id: int, hand_id: int, accounts: Sequence[int], stacks: Sequence[int], now: float
) -> None:
    """Move each stack into the hand's own account, where nothing else can touch it."""
    seats = list(enumerate(zip(accounts, stacks, strict=True)))
    tx.many(
        "INSERT INTO hand_seats (hand_id, seat, account_id, brought) VALUES (?, ?, ?, ?)",
        [(hand_id, seat, account, stack) for seat, (account, stack) in seats],
    )
    pot = ledger.account(tx, guild_id, "hand", hand_id)
    transfers = [
        Transfer(f"hand:{hand_id}:in:{seat}", account, pot, stack, Reason.DEAL)
        for seat, (account, stack) in seats
    ]
    ledger.post(tx, transfers, now)


def return_unbet(tx: Session, guild_id: int, hand_id: int, seat: int, chips: int, now: float) -> None:
    """Pay a seat that has folded and left its remaining stack now. Only the first call for a seat pays.

    Anything above what the seat brought waits for the end of the hand, because a void would take it back.
    """
    row = tx.one(
        "UPDATE hand_seats SET returned = min(?, brought)"
        " WHERE hand_id = ? AND seat = ? AND took IS NULL AND NOT returned RETURNING account_id, returned",
        *(chips, hand_id, seat),
    )
    if row:
        account, returned = row
        key, pot = f"hand:{hand_id}:unbet:{seat}", ledger.account(tx, guild_id, "hand", hand_id)
        ledger.post(tx, [Transfer(key, pot, account, returned, Reason.UNBET)], now)


def pay_out(tx: Session, guild_id: int, hand_id: int, outcomes: Sequence[Outcome] | None, now: float) -> None:
    """Empty the hand's account. With no outcomes the hand is void, and each seat gets what it brought."""
    seats = tx.run(
        "SELECT account_id, brought, returned FROM hand_seats WHERE hand_id = ? ORDER BY seat", hand_id
    )
    reason = Reason.SETTLEMENT if outcomes else Reason.REFUND
    outcomes = outcomes or [Outcome(brought) for _, brought, _ in seats]
    if sum(outcome.took for outcome in outcomes) != sum(brought for _, brought, _ in seats):
        raise ValueError(f"hand {hand_id} would not pay out what was brought to it")
    tx.many(
        "UPDATE hand_seats SET took = ?, won = ?, pots = ?, merit = ?, shown = ?"
        " WHERE hand_id = ? AND seat = ?",
        [(*outcome, hand_id, seat) for seat, outcome in enumerate(outcomes)],
    )
    pot = ledger.account(tx, guild_id, "hand", hand_id)
    # A settlement and a refund share their keys, so a hand cannot have both.
    transfers = [
        Transfer(f"hand:{hand_id}:out:{seat}", pot, account, outcomes[seat].took - returned, reason)
        for seat, (account, _, returned) in enumerate(seats)
    ]
    ledger.post(tx, transfers, now)
