"""Putting a backup in place, without its open hands or the data that members have since deleted."""

import asyncio
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.problem import Problem
from bot.store import table_messages
from bot.store.db import backup as backups
from bot.store.db import health
from bot.store.db.connection import Database, NotSaved, Session
from bot.store.db.schema import UnusableDatabase
from bot.store.economy import accounts
from bot.store.play import hands, tables
from bot.store.privacy import erasure
from bot.store.table_messages import TableMessages
from bot.store.tournaments import saved as tournaments
from bot.table import seating
from bot.table.erasure import without
from bot.tournament.actions import take_out
from bot.tournament.changes import Changes


class Restored(NamedTuple):
    voided_hands: int
    deletions: int | None
    """How many were repeated. None if the old database could not be asked."""
    replaced: Path | None
    """The folder that now holds the old database, if there was one."""


def restore(database: Path, backup: Path) -> Restored:
    """The database must not be in use. It is left as it was if any step fails."""
    with backups.checked_copy(backup, beside=database) as copy:
        try:
            voided, deletions = asyncio.run(_bring_up_to_date(copy, database))
        except NotSaved as error:
            raise Problem(f"{database} cannot be written. Check its folder and the disk.") from error
        return Restored(voided, deletions, backups.put_in_place(copy, database))


async def _bring_up_to_date(copy: Path, replaced: Path) -> tuple[int, int | None]:
    db = await Database.open(copy)
    try:
        return await _void_open_hands(db), await _repeat_deletions(db, replaced)
    finally:
        await db.close()


async def _void_open_hands(db: Database) -> int:
    """They were played out after the backup was made, so their cards are no longer secret."""
    voided = []
    async with db.write() as tx:
        await _skip_used_ids(tx)
        for saved in await tables.saved(tx):
            if saved.hand_id and await hands.void(tx, saved.hand_id, time.time()):
                voided.append(saved.id)
                await hands.drop_if_practice(tx, saved.hand_id)
                # The bot closes an unreadable table when it starts.
                with suppress(ValueError, LookupError, TypeError):
                    await tables.save(tx, seating.void_hand(saved.load(), "restored"))
    # The hand's message has since become its reveal, far up the channel, so the notice needs a new one.
    sent = await table_messages.load_all(db.reader)
    for table_id in voided:
        await table_messages.save(db, table_id, TableMessages(retired_id=sent[table_id].message_id))
    return len(voided)


async def _repeat_deletions(db: Database, replaced: Path) -> int | None:
    try:
        with health.reading(replaced, any_version=True) as connection:
            members = await erasure.erased_since(db.reader, connection)
    except UnusableDatabase:
        return None
    now = time.time()
    for guild_id, user_id in members:
        async with db.write() as tx:
            for tournament in await tournaments.naming(tx, user_id, guild_id):
                if tournament.is_over:
                    await tournaments.forget(tx, guild_id, tournament.id, now)
                else:
                    await take_out(tx, Changes(time.time), tournament, user_id, now)
            for state in await erasure.tables_naming(tx, user_id, guild_id):
                await tables.save(tx, without(state, user_id, await accounts.mark_of(tx, guild_id, user_id)))
        await erasure.erase(db, user_id, guild_id, now)
    return len(members)


async def _skip_used_ids(tx: Session) -> None:
    """Buttons posted since the backup hold later ids, and must not act on a new table or tournament.

    The last ids given out may have been lost with the old database, but the time in milliseconds is larger.
    """
    for name in ("tables", "tournaments"):
        await tx.run("DELETE FROM sqlite_sequence WHERE name = ?", name)
        await tx.run("INSERT INTO sqlite_sequence VALUES (?, ?)", name, int(time.time() * 1000))
