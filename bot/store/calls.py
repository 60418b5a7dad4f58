"""Calling players: who has asked to be told about games, whose turn it is, and the limits."""

from collections.abc import Collection
from datetime import UTC, datetime

from bot.i18n import Refusal
from bot.store import bans, guilds
from bot.store.days import date_of
from bot.store.db.connection import Session
from bot.store.economy import tombstones
from bot.store.member_data import Data, UserData, deleting

MOST_CALLED = 25
SECONDS_BETWEEN_CALLS = 3600
MOST_IN_A_DAY = 2
"""Both the calls that a member may make in a server, and those that may mention them."""

_COUNT = """
    INSERT INTO call_counts VALUES (?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET made = made + excluded.made, received = received + excluded.received
"""


def is_listed(session: Session, guild_id: int, user_id: int) -> bool:
    return guild_id in _servers(session, user_id)


def add(tx: Session, guild_id: int, user_id: int) -> None:
    """At the back, so that stopping and asking again jumps no queue."""
    guilds.settings(tx, guild_id)  # Refused while the server's data is being deleted.
    tx.run("INSERT OR IGNORE INTO guilds (id) VALUES (?)", guild_id)  # A server is purged by its row.
    tx.run("INSERT OR IGNORE INTO call_list (guild_id, user_id) VALUES (?, ?)", guild_id, user_id)


def remove(tx: Session, user_id: int, guild_id: int | None) -> None:
    tx.run("DELETE FROM call_list WHERE user_id = ? AND guild_id = coalesce(?, guild_id)", user_id, guild_id)


def make(
    tx: Session,
    guild_id: int,
    caller_id: int,
    now: float,
    left_out: Collection[int],
    left_out_marks: Collection[str] = (),
) -> list[int]:
    """Count a call, and return whom it mentions. They go to the back of the list."""
    bans.require_not_banned(tx, guild_id, caller_id)
    calendar = guilds.settings(tx, guild_id).calendar
    today, caller = calendar.day_of(now), tombstones.mark_of(tx, guild_id, caller_id)
    tx.run("DELETE FROM call_counts WHERE guild_id = ? AND day < ?", guild_id, today)
    made = tx.one("SELECT made FROM call_counts WHERE guild_id = ? AND mark = ?", guild_id, caller)
    if made and made[0] >= MOST_IN_A_DAY:
        raise Refusal("call-twice-a-day", when=calendar.tomorrow(now))
    (last,) = tx.one("SELECT called_at FROM guilds WHERE id = ?", guild_id)
    if last is not None and now < last + SECONDS_BETWEEN_CALLS:
        raise Refusal("call-once-an-hour", when=datetime.fromtimestamp(last + SECONDS_BETWEEN_CALLS, UTC))

    called = _next_in_turn(tx, guild_id, {caller_id, *left_out}, left_out_marks)
    if not called:
        raise Refusal("call-nobody")
    tx.run("UPDATE guilds SET called_at = ? WHERE id = ?", now, guild_id)
    tx.run(_COUNT, guild_id, caller, today, 1, 0)
    tx.many(_COUNT, [(guild_id, mark, today, 0, 1) for mark in called.values()])
    tx.many("REPLACE INTO call_list (guild_id, user_id) VALUES (?, ?)", [(guild_id, each) for each in called])
    return list(called)


def _next_in_turn(
    session: Session, guild_id: int, left_out: Collection[int], left_out_marks: Collection[str]
) -> dict[int, bytes | None]:
    """Their marks, by user."""
    rows = session.run(
        "SELECT mark FROM bans WHERE guild_id = ?1"
        " UNION SELECT mark FROM call_counts WHERE guild_id = ?1 AND received >= ?2",
        *(guild_id, MOST_IN_A_DAY),
    )
    barred = {mark for (mark,) in rows} | set(map(bytes.fromhex, left_out_marks))
    enough = MOST_CALLED + len(barred) + len(left_out)
    first = session.run(
        "SELECT user_id FROM call_list WHERE guild_id = ? ORDER BY turn LIMIT ?", guild_id, enough
    )
    marks = [
        (each, tombstones.read_mark(session, guild_id, each)) for (each,) in first if each not in left_out
    ]
    return dict([(user_id, mark) for user_id, mark in marks if mark not in barred][:MOST_CALLED])


def _servers(session: Session, user_id: int) -> list[int]:
    return [each for (each,) in session.run("SELECT guild_id FROM call_list WHERE user_id = ?", user_id)]


def _export(session: Session, user_id: int) -> Data:
    counts = [
        {"server_id": str(guild_id), "day": date_of(day).isoformat(), "made": made, "received": received}
        for (guild_id,) in session.run("SELECT DISTINCT guild_id FROM call_counts")
        for day, made, received in session.run(
            "SELECT day, made, received FROM call_counts WHERE guild_id = ? AND mark = ?",
            *(guild_id, tombstones.read_mark(session, guild_id, user_id)),
        )
    ]
    servers = [str(guild_id) for guild_id in _servers(session, user_id)]
    return {"told_about_games_in": servers, "calls": counts} if servers or counts else {}


def _purge(tx: Session, guild_id: int) -> object:
    return deleting("call_list", "turn")(tx, guild_id) or deleting("call_counts", "guild_id, mark")(
        tx, guild_id
    )


DATA = UserData(("call_list", "call_counts"), _servers, _export, remove, _purge)
