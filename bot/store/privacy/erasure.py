"""Deleting a member's data, in one server or, where the server is None, in all of them."""

import sqlite3

from bot.store import discord_ids, member_settings
from bot.store.db.connection import Database, Session
from bot.store.economy import accounts, ledger
from bot.store.economy.accounts import DAILY_USE_COLUMNS, DailyUse
from bot.store.economy.ledger import Reason, Transfer
from bot.store.play import tables
from bot.store.play.table_state import TableState
from bot.store.tournaments import saved as tournaments


class StillAtTable(Exception):
    """A table holds the member's name, and perhaps their chips. Nothing was deleted."""

    def __init__(self, channel_ids: list[int]) -> None:
        self.channel_ids = channel_ids


class StillInTournament(Exception):
    """A tournament holds the member's name, and perhaps their fee. Nothing was deleted."""

    def __init__(self, channel_ids: list[int]) -> None:
        self.channel_ids = channel_ids


async def guilds_of(session: Session, user_id: int) -> list[int]:
    """The servers in which the user has an account."""
    rows = await session.run("SELECT guild_id FROM accounts WHERE kind = 'member' AND owner_id = ?", user_id)
    return [guild_id for (guild_id,) in rows]


async def guilds_with_tombstone(session: Session, user_id: int) -> list[int]:
    """The servers that keep a mark of the user's erasure."""
    salts = await session.run(
        "SELECT id, salt FROM guilds WHERE EXISTS (SELECT 1 FROM erasures WHERE guild_id = id)"
    )
    marks = {guild_id: accounts.tombstone_of(user_id, salt) for guild_id, salt in salts}
    return [
        guild_id
        for guild_id, mark in marks.items()
        if await session.one("SELECT 1 FROM erasures WHERE guild_id = ? AND mark = ?", guild_id, mark)
    ]


async def tables_naming(session: Session, user_id: int, guild_id: int | None) -> list[TableState]:
    """As saved, so that those of other shards' processes count too."""
    records = [saved.load() for saved in await tables.saved(session, holding=str(user_id))]
    return [state for state in records if guild_id in (None, state.guild_id) and state.names(user_id)]


async def guilds_with_data(session: Session, user_id: int) -> set[int]:
    """The servers in which the user has an account or is named by a table or a tournament."""
    at_tables = {state.guild_id for state in await tables_naming(session, user_id, None)}
    running = await tournaments.naming(session, user_id, None)
    in_tournaments = {
        each.guild_id for each in running + await tournaments.ended_naming(session, user_id, None)
    }
    return at_tables.union(in_tournaments, await guilds_of(session, user_id))


async def has_data(session: Session, user_id: int, guild_id: int | None) -> bool:
    """Whether there is anything to delete. Settings or a DM channel alone count in any server."""
    if guild_ids := await guilds_with_data(session, user_id):
        return guild_id is None or guild_id in guild_ids
    chosen = (await member_settings.of(session, user_id))[user_id]
    return chosen != member_settings.DEFAULTS or bool(await discord_ids.dm_channel(session, user_id))


async def erase(db: Database, user_id: int, guild_id: int | None, now: float) -> None:
    async with db.write() as tx:
        if naming := await tournaments.naming(tx, user_id, guild_id):
            raise StillInTournament([tournament.channel_id for tournament in naming])
        if held := await tables_naming(tx, user_id, guild_id):
            raise StillAtTable([state.channel_id for state in held])
        await tournaments.delete_ended(tx, await tournaments.ended_naming(tx, user_id, guild_id))
        for each in await guilds_of(tx, user_id):
            if guild_id in (None, each):
                await _erase_account(tx, each, user_id, now)
        await tx.run("DELETE FROM dm_channels WHERE user_id = ?", user_id)
        if not await guilds_with_data(tx, user_id):  # Otherwise they still need their settings elsewhere.
            await member_settings.delete(tx, user_id)
    await db.wipe_log()


async def _erase_account(tx: Session, guild_id: int, user_id: int, now: float) -> None:
    """The account stays, empty and nobody's, as other people's rows and hands point to it."""
    account = (await accounts.find(tx, guild_id, user_id))[user_id]
    if account.in_play:
        raise ValueError(f"account {account.id} has chips in a hand that no table holds")
    server = await ledger.server_account(tx, guild_id)
    await ledger.post(
        tx, [Transfer(f"erasure:{account.id}", account.id, server, account.balance, Reason.ERASURE)], now
    )
    # Earlier days are left out, as they would only help someone to match the tombstone with the account.
    await tx.run(
        f"INSERT INTO erasures (guild_id, mark, {DAILY_USE_COLUMNS}, ranked)"
        " SELECT ?, ?, ?, ?, ?, ?, ?, ?, ranked FROM accounts WHERE id = ?",
        *(guild_id, await accounts.mark_of(tx, guild_id, user_id), *account.used.only_today(now), account.id),
    )
    await tx.run(
        "UPDATE accounts SET kind = 'erased', owner_id = id, name = '', username = '', winnings = NULL,"
        f" ranked = TRUE, ({DAILY_USE_COLUMNS}) = (?, ?, ?, ?, ?, ?) WHERE id = ?",
        *(*DailyUse(), account.id),
    )
    await tx.run("DELETE FROM records WHERE account_id = ?", account.id)


# After a restore

_FIRST_ROW = "SELECT id, key, at FROM ledger WHERE target = ? ORDER BY id LIMIT 1"


async def erased_since(backup: Session, replaced: sqlite3.Connection) -> list[tuple[int, int]]:
    """The server and user of each account in a backup that has been erased in the database it replaces."""
    found = []
    for account_id, guild_id in replaced.execute("SELECT id, guild_id FROM accounts WHERE kind = 'erased'"):
        member = await backup.one(
            "SELECT owner_id FROM accounts WHERE id = ? AND guild_id = ? AND kind = 'member'",
            account_id,
            guild_id,
        )
        # After an earlier restore, the two may have given one id to different people.
        first_row = await backup.one(_FIRST_ROW, account_id)
        if member and first_row in (None, replaced.execute(_FIRST_ROW, (account_id,)).fetchone()):
            found.append((guild_id, member[0]))
    return found
