"""Deleting a server's data, some time after the bot has been removed from it."""

from bot.store.database import Database, Session
from bot.store.members import DAY

KEPT_DAYS = 30

_ACCOUNTS = "(SELECT id FROM accounts WHERE guild_id = ?)"
_PURGE = (
    "DELETE FROM tables WHERE guild_id = ?",
    "DELETE FROM channel_setups WHERE guild_id = ?",
    "DELETE FROM hands WHERE guild_id = ?",
    f"DELETE FROM ledger WHERE source IN {_ACCOUNTS}",
    f"DELETE FROM records WHERE account_id IN {_ACCOUNTS}",
    "DELETE FROM accounts WHERE guild_id = ?",
    "DELETE FROM tallies WHERE guild_id = ?",
    "DELETE FROM erasures WHERE guild_id = ?",
    "DELETE FROM guilds WHERE id = ?",
)


async def purge_times(session: Session) -> dict[int, int | None]:
    """Every server of which anything is stored, and when it goes if the bot has been removed."""
    rows = await session.run(
        "SELECT id, removed_at + ? FROM ("
        " SELECT id FROM guilds UNION SELECT guild_id FROM channel_setups"
        " UNION SELECT owner_id FROM accounts WHERE kind = 'server'"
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


async def note_return(db: Database, guild_id: int) -> None:
    await db.write_one("UPDATE guilds SET removed_at = NULL WHERE id = ?", guild_id)


async def purge(db: Database, guild_id: int) -> None:
    async with db.write() as tx:
        for statement in _PURGE:
            await tx.run(statement, guild_id)
        # These belong to no server. Forgetting one too many costs a request, and nothing more.
        await tx.run(
            "DELETE FROM dm_channels"
            " WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE kind = 'member' AND owner_id = user_id)"
        )
    await db.wipe_log()
