"""The schedule of weekly nights, and what earlier ones have left behind."""

from datetime import datetime, time, timedelta
from typing import Literal, NamedTuple

from bot.games.setup import Setup
from bot.state.table import Person
from bot.state.tournament import Pace, ThreadObstacle
from bot.store.days import Calendar, date_of
from bot.store.db.connection import Session
from bot.store.member_data import deleting
from bot.store.play import codec

WEEK = 7
SIGN_UP_SECONDS = 24 * 3600

Skipped = Literal["", "busy", "channel", "offline"]
"""Why one had no sign-up: its channel had a tournament or was not allowed, or the bot was away."""


class Night(NamedTuple):
    guild_id: int
    channel_id: int
    day: int
    """Of the first that has been neither opened nor skipped."""
    minute: int
    """On the local clock, from the start of that day. The midnight that ends it is 1,440."""
    language: str
    setup: Setup
    fee: int = 0
    pace: Pace = "fast"
    prize: int = 0
    thread_obstacle: ThreadObstacle = ""
    skipped: Skipped = ""

    @property
    def weekday(self) -> int:
        """Monday is 0."""
        return date_of(self.day).weekday()

    def starts_at(self, calendar: Calendar) -> float:
        """A time that the clocks skip comes that much later, and one that they repeat is the first."""
        midnight = datetime.combine(date_of(self.day), time(), calendar.tzinfo)
        return (midnight + timedelta(minutes=self.minute)).timestamp()

    def opens_at(self, calendar: Calendar) -> float:
        return self.starts_at(calendar) - SIGN_UP_SECONDS

    def a_week_later(self, skipped: Skipped = "") -> "Night":
        return self._replace(day=self.day + WEEK, skipped=skipped)


_COLUMNS = ", ".join(Night._fields)


def save(tx: Session, night: Night) -> None:
    """In place of any on the same weekday in its channel."""
    values = night._asdict() | {"setup": codec.dump_setup(night.setup)}
    tx.run(f"REPLACE INTO nights ({_COLUMNS}) VALUES ({', '.join('?' * len(values))})", *values.values())


def delete(tx: Session, night: Night) -> None:
    tx.run(
        "DELETE FROM nights WHERE guild_id = ? AND channel_id = ? AND day % 7 = ?",
        *(night.guild_id, night.channel_id, night.day % WEEK),
    )


def in_guild(session: Session, guild_id: int) -> list[Night]:
    """The soonest first."""
    rows = session.run(f"SELECT {_COLUMNS} FROM nights WHERE guild_id = ? ORDER BY day, minute", guild_id)
    return [Night._make((*row[:5], codec.load_setup(row[5]), *row[6:])) for row in rows]


def guild_ids(session: Session) -> list[int]:
    return [guild_id for (guild_id,) in session.run("SELECT DISTINCT guild_id FROM nights")]


def was_held(session: Session, night: Night) -> bool:
    """Whether its channel has had a night on its day, or has that one's sign-up open."""
    return bool(
        session.one(
            "SELECT 1 FROM tournaments"
            " WHERE guild_id = ? AND channel_id = ? AND night_on = ? AND status != 'cancelled'",
            *(night.guild_id, night.channel_id, night.day),
        )
    )


def last_champion(session: Session, night: Night) -> Person | None:
    """Whoever won it alone a week earlier, unless they are banned or have deleted their data."""
    winners = session.run(
        "SELECT kind = 'member' AND NOT banned, owner_id, name, username FROM tournaments"
        " JOIN tournament_entries ON tournament_id = tournaments.id JOIN accounts ON accounts.id = account_id"
        " WHERE tournaments.guild_id = ? AND channel_id = ? AND night_on = ? AND place = 1 AND NOT divided",
        *(night.guild_id, night.channel_id, night.day - WEEK),
    )
    if len(winners) != 1:
        return None
    may_be_named, user_id, name, username = winners[0]
    return Person(user_id, name, username, night.language) if may_be_named else None


purge = deleting("nights", "rowid")
