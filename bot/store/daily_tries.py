"""One try a day at each game's daily deal, wherever it is made and whatever has been deleted since."""

import hashlib
from datetime import UTC, datetime

from bot.i18n import Refusal
from bot.store.days import Calendar, date_of
from bot.store.db.connection import Session
from bot.store.member_data import Data, UserData

_KEPT_SECONDS = 3 * 86_400
"""After a day's end. By then its date has passed in every time zone."""


def next_try(session: Session, user_id: int, game: str, calendar: Calendar, now: float) -> datetime | None:
    """When the user may next try where that calendar holds, or None if they may now.

    The last try's date must have passed both here and where it was made.
    """
    row = session.one(
        "SELECT day, day_ends_at FROM daily_tries WHERE mark = ? AND game = ?", _mark(session, user_id), game
    )
    if not row or (calendar.day_of(now) > row[0] and now >= row[1]):
        return None
    there = datetime.fromtimestamp(row[1], UTC)
    return there if calendar.day_of(now) > row[0] else max(there, calendar.end_of(row[0]))


def require_unused(session: Session, user_id: int, game: str, calendar: Calendar, now: float) -> None:
    if when := next_try(session, user_id, game, calendar, now):
        raise Refusal("daily-deal-tried", when=when)


def use(tx: Session, user_id: int, game: str, calendar: Calendar, now: float) -> None:
    require_unused(tx, user_id, game, calendar, now)
    tx.run(
        "REPLACE INTO daily_tries VALUES (?, ?, ?, ?)",
        *(_mark(tx, user_id), game, calendar.day_of(now), int(calendar.tomorrow(now).timestamp())),
    )


def latest(session: Session, user_id: int) -> dict[str, int]:
    """The day of each game's latest try."""
    return dict(session.run("SELECT game, day FROM daily_tries WHERE mark = ?", _mark(session, user_id)))


def drop_old(tx: Session, now: float) -> None:
    tx.run("DELETE FROM daily_tries WHERE day_ends_at < ?", now - _KEPT_SECONDS)


def _mark(session: Session, user_id: int) -> bytes:
    (salt,) = session.one("SELECT salt FROM daily_salt")
    return hashlib.blake2b(str(user_id).encode(), key=salt, digest_size=16).digest()


def _export(session: Session, user_id: int) -> Data:
    dates = {game: date_of(day).isoformat() for game, day in latest(session, user_id).items()}
    return {"daily_deals_last_tried": dates} if dates else {}


# Like the mark of a deletion, it is neither something to delete nor deleted.
DATA = UserData(("daily_tries", "daily_salt"), lambda *_: (), _export, lambda *_: None, lambda *_: None)
