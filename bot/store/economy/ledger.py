"""The ledger: the only way in which chips move."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Literal, NamedTuple

from bot.store.db.connection import Session

MAX_BALANCE = 1_000_000_000_000
"""Chips in play included. Only a win may pass it, as a pot is always paid in full."""


class Reason(StrEnum):
    START = "start"
    DAILY = "daily"
    REFILL = "refill"
    DEAL = "deal"
    UNBET = "unbet"
    SETTLEMENT = "settlement"
    REFUND = "refund"
    FEE = "fee"
    FEE_REFUND = "fee_refund"
    PRIZE = "prize"
    SERVER_PRIZE = "server_prize"
    GIFT = "gift"
    GRANT = "grant"
    TAKE = "take"
    SEASON = "season"
    ERASURE = "erasure"


class Transfer(NamedTuple):
    key: str
    """The idempotency key: a second transfer with the same key is ignored."""
    source: int
    target: int
    amount: int
    reason: Reason
    admin: int | None = None
    """The account of the admin who ordered it."""


def post(tx: Session, transfers: Iterable[Transfer], now: float) -> int:
    """Move the chips, and return how many of the transfers were new. A transfer of nothing is skipped."""
    return tx.many(
        "INSERT INTO ledger (key, source, target, amount, reason, admin, at) VALUES (?, ?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (key) DO NOTHING",
        [(*transfer, int(now)) for transfer in transfers if transfer.amount],
    )


def is_posted(session: Session, key: str) -> bool:
    return bool(session.one("SELECT 1 FROM ledger WHERE key = ?", key))


def server_account(tx: Session, guild_id: int) -> int:
    """Where new chips come from. Its balance is minus all the chips in the server."""
    return account(tx, guild_id, "server", guild_id)


def account(tx: Session, guild_id: int, kind: Literal["server", "hand", "tournament"], owner_id: int) -> int:
    """One that is no member's, opened if need be. A hand's holds its stacks, and a tournament's its pool."""
    (account_id,) = tx.one(
        "INSERT INTO accounts (guild_id, kind, owner_id) VALUES (?, ?, ?)"
        " ON CONFLICT (guild_id, kind, owner_id) DO UPDATE SET name = name RETURNING id",
        guild_id,
        kind,
        owner_id,
    )
    return int(account_id)
