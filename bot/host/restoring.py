"""Putting a backup in place, without its open hands or the data that members have since deleted."""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bot.problem import Problem
from bot.store import table_messages
from bot.store.db import backup as backups
from bot.store.db import health
from bot.store.db.connection import NotSaved, Session
from bot.store.db.database import Database
from bot.store.db.schema import UnusableDatabase
from bot.store.economy import tombstones
from bot.store.play import hands, tables
from bot.store.privacy import erasure
from bot.store.table_messages import TableMessages
from bot.store.tournaments import saved as tournaments
from bot.table import seating
from bot.table.erasure import without
from bot.tournament import changes, sign_up
from bot.tournament.erasure import take_out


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
    db, now = await Database.open(copy), time.time()
    try:
        await db.write(backups.skip_used_ids, now)
        await db.write(_skip_what_fell_due, now)
        return await db.write(_void_open_hands, now), await db.write(_repeat_deletions, replaced, now)
    finally:
        await db.close()


def _skip_what_fell_due(tx: Session, now: float) -> None:
    for saved in tournaments.with_state(tx):
        with suppress(ValueError, LookupError, TypeError):  # The bot refunds an unreadable tournament.
            if saved.load().status == "sign-up":
                changes.apply(tx, saved.id, now, partial(sign_up.after_restore, now=now))


def _void_open_hands(tx: Session, now: float) -> int:
    """They were played out after the backup was made, so their cards are no longer secret."""
    voided, sent = 0, table_messages.load_all(tx)
    for saved in tables.saved(tx):
        if saved.hand_id and hands.void(tx, saved.hand_id, now):
            voided += 1
            hands.drop_if_practice(tx, saved.hand_id)
            with suppress(ValueError, LookupError, TypeError):  # The bot closes an unreadable table.
                tables.save(tx, seating.void_hand(saved.load(), "restored"))
            # The hand's message is by now a reveal far up the channel, so the notice needs a new one.
            table_messages.save(tx, saved.id, TableMessages(retired_id=sent[saved.id].message_id))
    return voided


def _repeat_deletions(tx: Session, replaced: Path, now: float) -> int | None:
    try:
        with health.reading(replaced, any_version=True) as connection:
            members = erasure.erased_since(tx, connection)
    except UnusableDatabase:
        return None
    for guild_id, user_id in members:
        for tournament in tournaments.naming(tx, user_id, guild_id):
            if tournament.is_over:
                tournaments.forget(tx, guild_id, tournament.id, now)
            else:
                take_out(tx, replace(tournament, counted_at=now), user_id, now)
        for state in tables.naming(tx, user_id, guild_id):
            tables.save(tx, without(state, user_id, tombstones.mark_of(tx, guild_id, user_id)))
        erasure.erase(tx, user_id, guild_id, now)
    return len(members)
