"""Deleting old daily deals, and what is stored outside any server once its owner has been away for a year."""

from bot.store import daily_scores, daily_tries, last_use, solo_saves
from bot.store.days import utc_day_of
from bot.store.db.connection import Session
from bot.store.db.database import Database
from bot.store.privacy import erasure

KEPT_DAYS = 365
_USERS_AT_ONCE = 50

# Settings and a DM channel stay for as long as any server has an account of the member's.
_OWNERS = """
    SELECT user_id FROM solo_saves UNION
    SELECT user_id FROM (SELECT user_id FROM member_settings UNION SELECT user_id FROM dm_channels)
    WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE kind = 'member' AND owner_id = user_id)
"""


async def run(db: Database, now: float) -> int:
    """Returns the number of users whose data went."""
    await db.write(daily_scores.drop_old, now)
    await db.write(daily_tries.drop_old, now)
    await db.write(_list_owners, utc_day_of(now))
    total = 0
    while count := await db.write(_erase_some, now):
        total += count
    if total:
        await db.wipe_log()
    return total


def _list_owners(tx: Session, today: int) -> None:
    """The year starts when someone's data is first found here, so what stores it need not keep a date."""
    tx.run(f"DELETE FROM last_use WHERE user_id NOT IN ({_OWNERS})")
    tx.run(f"INSERT OR IGNORE INTO last_use SELECT user_id, ? FROM ({_OWNERS})", today)


def _erase_some(tx: Session, now: float) -> int:
    oldest = utc_day_of(now) - KEPT_DAYS
    unused = tx.run("SELECT user_id FROM last_use WHERE day < ? LIMIT ?", oldest, _USERS_AT_ONCE)
    for (user_id,) in unused:
        solo_saves.delete(tx, user_id)
        last_use.forget(tx, user_id)
        if not erasure.guilds_with_data(tx, user_id):
            erasure.erase(tx, user_id, None, now)
    return len(unused)
