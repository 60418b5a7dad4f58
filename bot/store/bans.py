"""Who is banned in each server. A ban is kept under the member's mark, so it outlives a deletion."""

from collections.abc import Iterable

from bot.i18n import Refusal
from bot.store.db.connection import Session
from bot.store.economy import tombstones
from bot.store.member_data import Data, UserData, deleting


def among(session: Session, guild_id: int, user_ids: Iterable[int]) -> set[int]:
    if not session.one("SELECT 1 FROM bans WHERE guild_id = ? LIMIT 1", guild_id):
        return set()
    return {user_id for user_id in user_ids if is_banned(session, guild_id, user_id)}


def is_banned(session: Session, guild_id: int, user_id: int) -> bool:
    mark = tombstones.read_mark(session, guild_id, user_id)
    return bool(session.one("SELECT 1 FROM bans WHERE guild_id = ? AND mark = ?", guild_id, mark))


def require_not_banned(session: Session, guild_id: int, user_id: int) -> None:
    if is_banned(session, guild_id, user_id):
        raise Refusal("banned")


def set_banned(tx: Session, guild_id: int, user_id: int, banned: bool) -> bool:
    """Returns whether that is a change."""
    add = "INSERT OR IGNORE INTO bans VALUES (?, ?) RETURNING 1"
    lift = "DELETE FROM bans WHERE guild_id = ? AND mark = ? RETURNING 1"
    tx.run(
        "UPDATE accounts SET banned = ? WHERE guild_id = ? AND kind = 'member' AND owner_id = ?",
        *(banned, guild_id, user_id),
    )
    return bool(tx.run(add if banned else lift, guild_id, tombstones.mark_of(tx, guild_id, user_id)))


def servers_of(session: Session, user_id: int) -> list[int]:
    with_bans = session.run("SELECT DISTINCT guild_id FROM bans")
    return [guild_id for (guild_id,) in with_bans if is_banned(session, guild_id, user_id)]


def _export(session: Session, user_id: int) -> Data:
    servers = [str(guild_id) for guild_id in servers_of(session, user_id)]
    return {"banned_in": servers} if servers else {}


DATA = UserData(("bans",), lambda *_: (), _export, lambda *_: None, deleting("bans", "guild_id, mark"))
