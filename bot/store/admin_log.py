"""What a server's admins and moderators have done. Actions and their details' names are stored as written."""

import json
from datetime import UTC, datetime
from typing import Any, NamedTuple

from bot.state.table import Person
from bot.store.db.connection import Session
from bot.store.guilds import GuildSettings
from bot.store.member_data import Data, UserData, deleting


class Named(NamedTuple):
    """Someone as they were called at the time. With no id or name, it is a former player or nobody."""

    id: int | None
    name: str | None
    username: str


class Entry(NamedTuple):
    at: datetime
    action: str
    details: dict[str, Any]
    admin: Named
    member: Named


def record(
    tx: Session,
    /,
    guild_id: int,
    admin: Person,
    action: str,
    now: float,
    member: Person | None = None,
    **details: object,
) -> None:
    """A detail is a number or a string, and names no member."""
    tx.run("INSERT OR IGNORE INTO guilds (id) VALUES (?)", guild_id)  # A server is purged by its row.
    tx.run(
        "INSERT INTO admin_log VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(
            guild_id,
            int(now),
            action,
            json.dumps(details),
            *admin[:3],
            *(member[:3] if member else [None] * 3),
        ),
    )


def record_settings(
    tx: Session, guild_id: int, admin: Person, now: float, before: GuildSettings, after: GuildSettings
) -> None:
    old = _by_command(before)
    for action, details in _by_command(after).items():
        if details != old[action]:
            record(tx, guild_id, admin, action, now, None, **details)


def _by_command(settings: GuildSettings) -> dict[str, dict[str, object]]:
    return {
        "language": {"language": settings.language or "auto"},
        "timezone": {"zone": settings.calendar.zone},
        "chips": {"starting": settings.starting_chips, "daily": settings.daily_chips},
        "refills": {"chips": settings.refill_chips, "times": settings.refills_per_day},
        "gifts": {"cap": "none" if settings.gift_cap is None else settings.gift_cap},
        "stakes": {"least": settings.least_stake, "most": settings.most_stake},
        "channels": {"count": len(settings.channels), "ids": " ".join(map(str, settings.channels))},
    }


def entries(session: Session, guild_id: int, skip: int, count: int) -> list[Entry]:
    """The newest first."""
    rows = session.run(
        "SELECT at, action, details, admin_id, admin_name, coalesce(admin_username, ''),"
        " member_id, member_name, coalesce(member_username, '')"
        " FROM admin_log WHERE guild_id = ? ORDER BY id DESC LIMIT ? OFFSET ?",
        *(guild_id, count, skip),
    )
    return [
        Entry(datetime.fromtimestamp(at, UTC), action, json.loads(details), Named(*who[:3]), Named(*who[3:]))
        for at, action, details, *who in rows
    ]


def _servers(session: Session, user_id: int) -> list[int]:
    rows = session.run(
        "SELECT DISTINCT guild_id FROM admin_log WHERE admin_id = ?1 OR member_id = ?1", user_id
    )
    return [guild_id for (guild_id,) in rows]


def _export(session: Session, user_id: int) -> Data:
    """Without the other person in each entry."""
    found: Data = {}
    for role, title in (("admin", "logged_as_done_by_you"), ("member", "logged_as_done_to_you")):
        rows = session.run(
            f"SELECT guild_id, at, action, details, {role}_name, {role}_username FROM admin_log"
            f" WHERE {role}_id = ? ORDER BY id DESC",
            user_id,
        )
        if rows:
            found[title] = [
                {"server_id": str(guild_id), "at": datetime.fromtimestamp(at, UTC).isoformat()}
                | {"action": action, "details": json.loads(details), "name": name, "username": username}
                for guild_id, at, action, details, name, username in rows
            ]
    return found


def _erase(tx: Session, user_id: int, guild_id: int | None) -> None:
    """The entries stay, as they are the server's history too."""
    for role in ("admin", "member"):
        tx.run(
            f"UPDATE admin_log SET {role}_id = NULL, {role}_name = NULL, {role}_username = NULL"
            f" WHERE {role}_id = ? AND guild_id = coalesce(?, guild_id)",
            *(user_id, guild_id),
        )


DATA = UserData(("admin_log",), _servers, _export, _erase, deleting("admin_log", "id"))
