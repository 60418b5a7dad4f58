"""One account's rows of the ledger, newest first."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from bot.store import member_data
from bot.store.db.connection import Session
from bot.store.economy.accounts import Account
from bot.store.economy.ledger import Reason
from bot.store.member_data import AccountData, Data, newest_first

# Both halves come off their indexes in order, so that only the rows asked for are read.
_NEWEST = """
    SELECT id, at, reason, amount AS change, source AS other, admin FROM ledger WHERE target = ? AND id <= ?
    UNION ALL
    SELECT id, at, reason, -amount, target, admin FROM ledger WHERE source = ? AND id <= ?
    ORDER BY id DESC LIMIT ?
"""


class Movement(NamedTuple):
    at: datetime
    reason: Reason
    change: int
    balance: int
    """Afterwards."""
    hand_number: int | None
    name: str | None
    """Of the other member or the admin. None if there is none, or they have been erased."""
    username: str = ""


class Point(NamedTuple):
    at: datetime
    worth: int


def movements(session: Session, account_id: int, skip: int, count: int) -> list[Movement]:
    newest_id, balance = _newest(session, account_id)
    return [movement for _, movement in _read(session, account_id, newest_id, balance, skip, count)]


def _newest(session: Session, account_id: int) -> tuple[int, int]:
    """The id of the ledger's newest row, and the account's balance after it."""
    query = "SELECT (SELECT coalesce(max(id), 0) FROM ledger), balance FROM accounts WHERE id = ?"
    return tuple(session.one(query, account_id))


def _read(
    session: Session, account_id: int, newest_id: int, balance: int, skip: int, count: int
) -> list[tuple[int, Movement]]:
    """Movements with their ids, from `newest_id` back. `balance` is the account's after that row."""
    rows = session.run(
        f"""
        SELECT newest.id, at, reason, change, ? + change - sum(change) OVER (ORDER BY newest.id DESC),
            (SELECT number FROM hands WHERE kind = 'hand' AND hands.id = owner_id),
            iif(kind = 'member', name, NULL), username
        FROM ({_NEWEST}) AS newest CROSS JOIN accounts ON accounts.id = coalesce(admin, other)
        ORDER BY newest.id DESC LIMIT -1 OFFSET ?
        """,
        *(balance, account_id, newest_id, account_id, newest_id, skip + count, skip),
    )
    return [
        (row_id, Movement(datetime.fromtimestamp(at, UTC), Reason(reason), *rest))
        for row_id, at, reason, *rest in rows
    ]


def worth_over_time(session: Session, account_id: int, rows: int) -> list[Point]:
    """From the account's last so many rows, oldest first.

    A hand or a tournament is one step, and not a dip and a rise.
    """
    newest_id, _ = _newest(session, account_id)
    steps = session.run(
        f"""
        SELECT at, (SELECT worth FROM accounts WHERE id = ?), CASE reason
            WHEN 'deal' THEN (
                SELECT coalesce(took - brought, 0) FROM hand_seats
                WHERE account_id = ? AND hand_id = (SELECT owner_id FROM accounts WHERE id = other)
            )
            WHEN 'fee' THEN (
                SELECT coalesce(sum(prize - fee), 0) FROM tournament_entries AS entries WHERE account_id = ?
                AND newest.id = (SELECT id FROM ledger WHERE key = 'entry:' || entries.id || ':in')
            )
            ELSE change END
        FROM ({_NEWEST}) AS newest
        WHERE reason NOT IN ('unbet', 'settlement', 'refund', 'prize', 'fee_refund') ORDER BY id DESC
        """,
        *(account_id, account_id, account_id, account_id, newest_id, account_id, newest_id, rows),
    )
    points, since = [], 0
    for at, worth_now, change in steps:
        points.append(Point(datetime.fromtimestamp(at, UTC), worth_now - since))
        since += change
    return points[::-1]


def _exported(movement: Movement) -> Data:
    names = "at", "reason", "change", "balance", "hand_id", "name"
    return dict(zip(names, movement, strict=False), at=movement.at.isoformat())


def _export(session: Session, account: Account) -> Data:
    def movements() -> Iterator[Iterable[Data]]:
        # Those made while it is being read are left out, so the balances add up.
        newest_id, balance = _newest(session, account.id)
        while rows := _read(session, account.id, newest_id, balance, 0, member_data.BATCH):
            yield (_exported(movement) for _, movement in rows)
            oldest_id, oldest = rows[-1]
            newest_id, balance = oldest_id - 1, oldest.balance - oldest.change

    query = "SELECT id, at, reason, amount FROM ledger WHERE admin = ? AND id < ? ORDER BY id DESC LIMIT ?"
    orders = (
        [
            {"at": datetime.fromtimestamp(at, UTC).isoformat(), "reason": why, "amount": chips}
            for _, at, why, chips in rows
        ]
        for rows in newest_first(session, query, account)
    )
    return {"movements": movements(), "ordered_as_admin": orders}


def _purge(tx: Session, guild_id: int) -> object:
    """Undo some rows of the first accounts, and delete those accounts once no row names them."""
    first = tx.run("SELECT id FROM accounts WHERE guild_id = ? LIMIT ?", guild_id, member_data.BATCH)
    ids, listed = json.dumps([account_id for (account_id,) in first]), "IN (SELECT value FROM json_each(?1))"
    naming = " UNION ALL ".join(
        f"SELECT id FROM ledger WHERE {each} {listed}" for each in ("source", "target", "admin")
    )
    rows = tx.run(
        f"DELETE FROM ledger WHERE id IN ({naming} LIMIT ?2) RETURNING amount, source, target",
        ids,
        member_data.BATCH,
    )
    undone = Counter[int]()
    for amount, source, target in rows:
        undone[source] += amount
        undone[target] -= amount
    tx.many("UPDATE accounts SET balance = balance + ?2 WHERE id = ?1", undone.items())
    if not rows:
        tx.run(f"DELETE FROM accounts WHERE id {listed}", ids)
    return first


DATA = AccountData(("ledger",), _export, None, _purge)
