"""Putting a backup in place, without the hands that were open in it."""

import asyncio
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.problem import Problem
from bot.store import table_messages
from bot.store.db import backup as backups
from bot.store.db.connection import Database, NotSaved, Session
from bot.store.play import hands, tables
from bot.store.table_messages import TableMessages
from bot.table import seating


class Restored(NamedTuple):
    voided_hands: int
    replaced: Path | None
    """The folder that now holds the old database, if there was one."""


def restore(database: Path, backup: Path) -> Restored:
    """The database must not be in use. It is left as it was if any step fails."""
    with backups.checked_copy(backup, beside=database) as copy:
        try:
            voided = asyncio.run(_void_open_hands(copy))
        except NotSaved as error:
            raise Problem(f"{database} cannot be written. Check its folder and the disk.") from error
        return Restored(voided, backups.put_in_place(copy, database))


async def _void_open_hands(path: Path) -> int:
    """They were played out after the backup was made, so their cards are no longer secret."""
    db, voided = await Database.open(path), []
    try:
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
    finally:
        await db.close()
    return len(voided)


async def _skip_used_ids(tx: Session) -> None:
    """Buttons posted since the backup hold later ids, and must not act on a new table or tournament.

    The last ids given out may have been lost with the old database, but the time in milliseconds is larger.
    """
    for name in ("tables", "tournaments"):
        await tx.run("DELETE FROM sqlite_sequence WHERE name = ?", name)
        await tx.run("INSERT INTO sqlite_sequence VALUES (?, ?)", name, int(time.time() * 1000))
