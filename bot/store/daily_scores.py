"""Each server's ranking of a day's daily deal. Equal scores share a place."""

from typing import NamedTuple

from bot.state.table import Person
from bot.store import bans, guilds
from bot.store.days import date_of, utc_day_of
from bot.store.db.connection import Session
from bot.store.economy import tombstones
from bot.store.member_data import Data, UserData, deleting

_KEPT_DAYS = 3

_SCORES = """
    SELECT user_id, name, username, score FROM daily_scores AS scores
    WHERE guild_id = ? AND game = ? AND day = ? AND NOT EXISTS (
        SELECT 1 FROM accounts
        WHERE guild_id = scores.guild_id AND kind = 'member' AND owner_id = user_id AND NOT ranked
    ) ORDER BY score DESC, rowid
"""


class Entry(NamedTuple):
    place: int
    user_id: int
    name: str
    username: str
    score: int


class Ranking(NamedTuple):
    entries: list[Entry]
    """The leaders, and then the member who asked if they are further down."""
    players: int


def enter(tx: Session, guild_id: int, game: str, day: int, person: Person, score: int) -> None:
    guilds.settings(tx, guild_id)  # Refused while the server's data is being deleted.
    # Whoever an admin took off the leaderboard stays off it, though they have deleted their account since.
    for key in tombstones.find(tx, person.id, guild_id).items():
        if tx.one("SELECT 1 FROM erasures WHERE guild_id = ? AND mark = ? AND NOT ranked", *key):
            return
    tx.run(
        "INSERT OR IGNORE INTO daily_scores VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(guild_id, game, day, person.id, person.name, person.username, score),
    )


def ranking(session: Session, guild_id: int, game: str, day: int, user_id: int, leaders: int) -> Ranking:
    rows = session.run(_SCORES, guild_id, game, day)
    # Not in the query, since a member with no account is known to be banned only by their mark.
    banned = bans.among(session, guild_id, [row[0] for row in rows])
    rows = [row for row in rows if row[0] not in banned]
    scores = [row[-1] for row in rows]
    shown = [row for line, row in enumerate(rows) if line < leaders or row[0] == user_id]
    return Ranking([Entry(scores.index(row[-1]) + 1, *row) for row in shown], len(rows))


def drop_old(tx: Session, now: float) -> None:
    tx.run("DELETE FROM daily_scores WHERE day < ?", utc_day_of(now) - _KEPT_DAYS)


def _servers(session: Session, user_id: int) -> list[int]:
    return [each for (each,) in session.run("SELECT guild_id FROM daily_scores WHERE user_id = ?", user_id)]


def _export(session: Session, user_id: int) -> Data:
    rows = session.run(
        "SELECT guild_id, game, day, name, username, score FROM daily_scores WHERE user_id = ?", user_id
    )
    scores = [
        {"server_id": str(guild_id), "game": game, "day": date_of(day).isoformat()}
        | {"name": name, "username": username, "score": score}
        for guild_id, game, day, name, username, score in rows
    ]
    return {"daily_deal_rankings": scores} if scores else {}


def _erase(tx: Session, user_id: int, guild_id: int | None) -> None:
    tx.run(
        "DELETE FROM daily_scores WHERE user_id = ? AND guild_id = coalesce(?, guild_id)", user_id, guild_id
    )


DATA = UserData(("daily_scores",), _servers, _export, _erase, deleting("daily_scores", "rowid"))
