"""Dropping the cards and moves of old hands. Their seats, results and ledger rows stay."""

from bot.store.db.connection import Session
from bot.store.db.database import Database
from bot.store.play import albums, reviewable

BATCH = 100
"""Hands in one transaction, which tables have to wait for."""

# Only hands that still have their steps are visited, so the cost does not grow with the history.
_OLDEST = """
    SELECT hand_id, started_at FROM hand_steps CROSS JOIN hands ON hands.id = hand_id
    WHERE hand_steps.number = 0 AND hand_id > ? ORDER BY hand_id LIMIT ?
"""
# SQLite frees no page when a row merely shrinks. A change of id removes the row and inserts it afresh, so
# the id is negated here and put back in the same transaction.
# A hand that a table still shows is spared, as its steps are needed after a restart.
_DROP_EVENTS = """
    UPDATE hands SET id = -id, story = NULL, showdowns = NULL
    WHERE id = ? AND ended_at < ? AND id NOT IN (SELECT hand_id FROM tables WHERE hand_id NOT NULL)
    RETURNING -id
"""


async def drop_detail(db: Database, ended_before: float) -> int:
    """Returns the number of hands changed."""
    while await db.write(reviewable.drop_some_last_hands, ended_before):
        pass
    # A hand keeps its cards until the albums have counted it.
    last_id, dropped = await db.read(albums.backlog), 0
    while True:
        oldest = await db.read(Session.run, _OLDEST, last_id, BATCH)
        ids = [hand_id for hand_id, started_at in oldest if started_at < ended_before]
        if not ids:
            return dropped
        last_id, dropped = ids[-1], dropped + await db.write(_drop, ids, ended_before)


def _drop(tx: Session, hand_ids: list[int], ended_before: float) -> int:
    tx.run("PRAGMA defer_foreign_keys = ON")
    try:
        changed = [row for hand_id in hand_ids for row in tx.run(_DROP_EVENTS, hand_id, ended_before)]
        tx.many("UPDATE hands SET id = ?1 WHERE id = -?1", changed)
    finally:  # It would last for the other transactions of a shared commit.
        tx.run("PRAGMA defer_foreign_keys = OFF")
    tx.many("DELETE FROM hand_steps WHERE hand_id = ?", changed)
    return len(changed)
