"""What Discord has told us, kept to save asking again."""

from bot.store.db.connection import Database, Session


async def dm_channel(session: Session, user_id: int) -> int | None:
    row = await session.one("SELECT channel_id FROM dm_channels WHERE user_id = ?", user_id)
    return int(row[0]) if row else None


async def keep_dm_channel(db: Database, user_id: int, channel_id: int) -> None:
    await db.write_one("REPLACE INTO dm_channels VALUES (?, ?)", user_id, channel_id)


async def commands_digest(session: Session, application_id: int) -> str | None:
    row = await session.one("SELECT digest FROM registered_commands WHERE application_id = ?", application_id)
    return str(row[0]) if row else None


async def keep_commands_digest(db: Database, application_id: int, digest: str) -> None:
    await db.write_one("REPLACE INTO registered_commands VALUES (?, ?)", application_id, digest)
