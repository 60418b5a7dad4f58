"""Seasons: everyone back to the starting chips, with clean records."""

from bot.i18n import Refusal
from bot.state.table import Person
from bot.store import admin_log, guilds
from bot.store.db.connection import Session
from bot.store.economy import accounts, leaderboard, ledger
from bot.store.economy.ledger import Reason

_MEMBERS = "FROM accounts WHERE guild_id = ? AND kind = 'member'"


class HandsInPlay(Refusal):
    """Some member still has chips in a hand or a tournament."""


class StartingChipsChanged(Refusal):
    """Since the admin was asked."""


def current(session: Session, guild_id: int) -> int:
    row = session.one("SELECT season FROM guilds WHERE id = ?", guild_id)
    return int(row[0]) if row else 1


def start(tx: Session, guild_id: int, season: int, chips: int, admin: Person, now: float) -> None:
    """Keep the old season's standings, and give everyone `chips`: the starting chips that were confirmed."""
    # A confirmation names its season, so that a second press cannot start another.
    if season != current(tx, guild_id) + 1:
        raise Refusal("season-already-started", season=season)
    if chips != guilds.settings(tx, guild_id).starting_chips:
        raise StartingChipsChanged("season-chips-changed")
    # Otherwise the last season's chips would be paid out into this one.
    if tx.one(f"SELECT 1 {_MEMBERS} AND in_play", guild_id):
        raise HandsInPlay("season-hands-in-play")
    leaderboard.keep_final(tx, guild_id, season - 1)
    admin_log.record(tx, guild_id, admin, "season", now, season=season)
    by = accounts.open_account(tx, guild_id, admin, now)
    server = ledger.server_account(tx, guild_id)
    tx.run(
        "INSERT INTO ledger (key, source, target, amount, reason, admin, at)"
        " SELECT ? || id, iif(excess > 0, id, ?), iif(excess > 0, ?, id), abs(excess), ?, ?, ?"
        f" FROM (SELECT id, balance - ? AS excess {_MEMBERS}) WHERE excess ORDER BY id",
        *(f"season:{season}:", server, server, Reason.SEASON, by.id, int(now), chips, guild_id),
    )
    tx.run(
        "UPDATE accounts SET worth = ?, winnings = NULL WHERE guild_id = ? AND kind = 'member'",
        chips,
        guild_id,
    )
    tx.run(f"DELETE FROM records WHERE account_id IN (SELECT id {_MEMBERS})", guild_id)
    tx.run(
        "INSERT INTO guilds (id, season, last_old_hand)"
        " VALUES (?, ?, (SELECT coalesce(max(id), 0) FROM hands))"
        " ON CONFLICT DO UPDATE SET season = excluded.season, last_old_hand = excluded.last_old_hand",
        guild_id,
        season,
    )
