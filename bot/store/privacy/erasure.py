"""Deleting a member's data, in one server or, where the server is None, in all of them."""

import sqlite3

from bot.store.db.connection import Session
from bot.store.economy import accounts
from bot.store.privacy import catalog


def _places_with_data(session: Session, user_id: int) -> set[int | None]:
    elsewhere = {guild_id for each in catalog.OF_USERS for guild_id in each.servers(session, user_id)}
    return elsewhere | {account.guild_id for account in accounts.of_user(session, user_id)}


def guilds_with_data(session: Session, user_id: int) -> set[int]:
    return set(filter(None, _places_with_data(session, user_id)))


def has_data(session: Session, user_id: int, guild_id: int | None) -> bool:
    """Whether there is anything to delete. What belongs to no server counts in any, if that is all."""
    places = _places_with_data(session, user_id)
    return bool(places) and (guild_id is None or guild_id in places or places == {None})


def erase(tx: Session, user_id: int, guild_id: int | None, now: float) -> None:
    """Follow it with `Database.wipe_log`."""
    for user_data in catalog.OF_USERS:
        user_data.erase(tx, user_id, guild_id)
    for account in accounts.of_user(tx, user_id):
        for account_data in catalog.OF_ACCOUNTS:
            if account_data.erase and guild_id in (None, account.guild_id):
                account_data.erase(tx, account, now)
    if guild_id is not None and not guilds_with_data(tx, user_id):
        erase(tx, user_id, None, now)


# After a restore

_FIRST_ROW = "SELECT id, key, at FROM ledger WHERE target = ? ORDER BY id LIMIT 1"


def erased_since(backup: Session, replaced: sqlite3.Connection) -> list[tuple[int, int]]:
    """The server and user of each account in a backup that has been erased in the database it replaces."""
    found = []
    for account_id, guild_id in replaced.execute("SELECT id, guild_id FROM accounts WHERE kind = 'erased'"):
        member = backup.one(
            "SELECT owner_id FROM accounts WHERE id = ? AND guild_id = ? AND kind = 'member'",
            account_id,
            guild_id,
        )
        # After an earlier restore, the two may have given one id to different people.
        first_row = backup.one(_FIRST_ROW, account_id)
        if member and first_row in (None, replaced.execute(_FIRST_ROW, (account_id,)).fetchone()):
            found.append((guild_id, member[0]))
    return found
