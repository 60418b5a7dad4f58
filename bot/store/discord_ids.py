"""What Discord has told us, kept to save asking again."""

from bot.store.db.connection import Session
from bot.store.member_data import UserData, deleting


def dm_channel(session: Session, user_id: int) -> int | None:
    row = session.one("SELECT channel_id FROM dm_channels WHERE user_id = ?", user_id)
    return int(row[0]) if row else None


def keep_dm_channel(tx: Session, user_id: int, channel_id: int) -> None:
    tx.run("REPLACE INTO dm_channels VALUES (?, ?)", user_id, channel_id)


def commands_digest(session: Session, application_id: int) -> str | None:
    row = session.one("SELECT digest FROM registered_commands WHERE application_id = ?", application_id)
    return str(row[0]) if row else None


def keep_commands_digest(tx: Session, application_id: int, digest: str) -> None:
    tx.run("REPLACE INTO registered_commands VALUES (?, ?)", application_id, digest)


# A DM channel belongs to no server. Forgetting one too many costs a request, and nothing more.
DATA = UserData(
    ("dm_channels",),
    lambda session, user_id: [None] if dm_channel(session, user_id) else [],
    lambda session, user_id: {"dm_channel_id": (found := dm_channel(session, user_id)) and str(found)},
    lambda tx, user_id, guild_id: tx.run("DELETE FROM dm_channels WHERE user_id = ?", user_id),
    deleting(
        "dm_channels",
        "user_id",
        "NOT EXISTS (SELECT 1 FROM accounts WHERE kind = 'member' AND owner_id = user_id)",
    ),
)
