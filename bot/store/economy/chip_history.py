"""One account's rows of the ledger, newest first."""

from datetime import UTC, datetime
from typing import NamedTuple

from bot.store.db.connection import Session
from bot.store.economy.ledger import Reason

# Both halves come off their indexes in order, so that only the rows asked for are read.
_NEWEST = """
    SELECT id, at, reason, amount AS change, source AS other, admin FROM ledger WHERE target = ?
    UNION ALL
    SELECT id, at, reason, -amount, target, admin FROM ledger WHERE source = ?
    ORDER BY id DESC LIMIT ?
"""


class Movement(NamedTuple):
    at: datetime
    reason: Reason
    change: int
    balance: int
    """Afterwards."""
    hand_id: int | None
    name: str | None
    """Of the other member or the admin. None if there is none, or they have been erased."""


class Point(NamedTuple):
    at: datetime
    worth: int


async def movements(
    session: Session, account_id: int, skip: int = 0, count: int | None = None
) -> list[Movement]:
    rows = await session.run(
        f"""
        SELECT at, reason, change,
            (SELECT balance FROM accounts WHERE id = ?) + change - sum(change) OVER (ORDER BY newest.id DESC),
            iif(kind = 'hand', owner_id, NULL), iif(kind = 'member', name, NULL)
        FROM ({_NEWEST}) AS newest CROSS JOIN accounts ON accounts.id = coalesce(admin, other)
        ORDER BY newest.id DESC LIMIT -1 OFFSET ?
        """,
        *(account_id, account_id, account_id, -1 if count is None else skip + count, skip),
    )
    return [Movement(datetime.fromtimestamp(at, UTC), Reason(reason), *rest) for at, reason, *rest in rows]


async def worth_over_time(session: Session, account_id: int, rows: int) -> list[Point]:
    """From the account's last so many rows, oldest first. A hand is one step, and not a dip and a rise."""
    steps = await session.run(
        f"""
        SELECT at, (SELECT worth FROM accounts WHERE id = ?), iif(reason != 'deal', change, (
            SELECT coalesce(took - brought, 0) FROM hand_seats
            WHERE account_id = ? AND hand_id = (SELECT owner_id FROM accounts WHERE id = other)
        ))
        FROM ({_NEWEST}) WHERE reason NOT IN ('unbet', 'settlement', 'refund') ORDER BY id DESC
        """,
        *(account_id, account_id, account_id, account_id, rows),
    )
    points, since = [], 0
    for at, worth_now, change in steps:
        points.append(Point(datetime.fromtimestamp(at, UTC), worth_now - since))
        since += change
    return points[::-1]
