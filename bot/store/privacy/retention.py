"""Noting that the bot has been removed from a server, and when its data is due to go."""

from bot.store.db.connection import Database, Session
from bot.store.economy.accounts import DAY

KEPT_DAYS = 30


async def purge_times(session: Session) -> dict[int, int | None]:
    """Every server of which anything is stored, and when it goes if the bot has been removed."""
    rows = await session.run(
        "SELECT id, removed_at + ? FROM ("
        " SELECT id FROM guilds UNION SELECT guild_id FROM channel_setups"
        " UNION SELECT guild_id FROM tournaments UNION SELECT guild_id FROM last_tournaments"
        " UNION SELECT owner_id FROM accounts WHERE kind = 'server' AND owner_id > 0"
        ") LEFT JOIN guilds USING (id)",
        KEPT_DAYS * DAY,
    )
    return dict(rows)


async def note_removal(db: Database, guild_id: int, now: float) -> None:
    await db.write_one(
        "INSERT INTO guilds (id, removed_at) VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET removed_at = coalesce(removed_at, excluded.removed_at)",
        guild_id,
        int(now),
    )


async def postpone(db: Database, guild_id: int, now: float) -> None:
    """Count the days from now, if they are being counted."""
    await db.write_one(
        "UPDATE guilds SET removed_at = ? WHERE id = ? AND removed_at IS NOT NULL", int(now), guild_id
    )


async def note_return(db: Database, guild_id: int) -> None:
    await db.write_one("UPDATE guilds SET removed_at = NULL WHERE id = ?", guild_id)
