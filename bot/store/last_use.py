"""When someone with data outside any server last used the bot. `privacy.expiry` adds and removes the rows."""

from bot.store.days import date_of
from bot.store.db.connection import Session
from bot.store.member_data import Data, UserData


def day(session: Session, user_id: int) -> int | None:
    row = session.one("SELECT day FROM last_use WHERE user_id = ?", user_id)
    return int(row[0]) if row else None


def renew(tx: Session, user_id: int, today: int) -> None:
    tx.run("UPDATE last_use SET day = ? WHERE user_id = ?", today, user_id)


def forget(tx: Session, user_id: int) -> None:
    tx.run("DELETE FROM last_use WHERE user_id = ?", user_id)


def _export(session: Session, user_id: int) -> Data:
    last = day(session, user_id)
    return {} if last is None else {"last_use": date_of(last).isoformat()}


DATA = UserData(
    ("last_use",),
    lambda session, user_id: [] if day(session, user_id) is None else [None],
    _export,
    lambda tx, user_id, guild_id: forget(tx, user_id) if guild_id is None else None,
    lambda *_: None,
)
