"""Noting that the bot has been removed from a server, and when its data is due to go."""

from bot.store.db.connection import Session
from bot.store.economy.accounts import DAY

KEPT_DAYS = 30


def purge_times(session: Session) -> dict[int, int | None]:
    """Every server of which anything is stored, and when it goes if the bot has been removed."""
    rows = session.run(
        "SELECT id, removed_at + ? FROM ("
        " SELECT id FROM guilds UNION SELECT guild_id FROM channel_setups UNION SELECT guild_id FROM nights"
        " UNION SELECT guild_id FROM tournaments UNION SELECT guild_id FROM last_tournaments"
        " UNION SELECT guild_id FROM last_hands"
        " UNION SELECT owner_id FROM accounts WHERE kind = 'server' AND owner_id > 0"
        ") LEFT JOIN guilds USING (id)",
        KEPT_DAYS * DAY,
    )
    return dict(rows)


def note_removal(tx: Session, guild_id: int, now: float) -> None:
    tx.run(
        "INSERT INTO guilds (id, removed_at) VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET removed_at = coalesce(removed_at, excluded.removed_at)",
        guild_id,
        int(now),
    )


def postpone(tx: Session, guild_id: int, now: float) -> None:
    """Count the days from now, if they are being counted."""
    tx.run("UPDATE guilds SET removed_at = ? WHERE id = ? AND removed_at IS NOT NULL", int(now), guild_id)


def note_return(tx: Session, guild_id: int) -> None:
    tx.run("UPDATE guilds SET removed_at = NULL WHERE id = ?", guild_id)
