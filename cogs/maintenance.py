"""Upkeep: deleting unused data, filling the albums and, if asked, a daily backup and dropping old moves."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from discord.ext import commands, tasks

from bot.config import Settings
from bot.problem import Problem
from bot.store.db import automatic_backups
from bot.store.db.connection import NotSaved
from bot.store.db.database import Database
from bot.store.play import old_hands
from bot.store.privacy import expiry
from bot.table import album_counts

log = logging.getLogger(__name__)


class Maintenance(commands.Cog):
    """Each job runs at the start and then again and again, so one that fails is tried later."""

    def __init__(self, settings: Settings, db: Database, now: Callable[[], float]) -> None:
        self._settings, self._db, self._now = settings, db, now

    async def cog_load(self) -> None:
        self.delete_unused.start()
        self.fill_albums.start()
        if self._settings.backup_folder:
            self.back_up.start()
        if self._settings.hand_detail_days:
            self.drop_old_moves.start()

    async def cog_unload(self) -> None:
        self.delete_unused.cancel()
        self.fill_albums.cancel()
        self.back_up.cancel()
        self.drop_old_moves.cancel()

    @tasks.loop(hours=1)
    async def fill_albums(self) -> None:
        with suppress(NotSaved):  # The database has logged it.
            await album_counts.count_backlog(self._db)
            self.fill_albums.stop()

    @tasks.loop(hours=1)
    async def back_up(self) -> None:
        settings, today = self._settings, datetime.fromtimestamp(self._now(), UTC).date()
        assert settings.backup_folder
        try:
            await asyncio.to_thread(
                automatic_backups.back_up_daily,
                settings.database,
                settings.backup_folder,
                settings.backups_kept,
                today,
            )
        except Problem as problem:
            log.error("The daily backup failed. %s", problem)

    @tasks.loop(hours=1)
    async def drop_old_moves(self) -> None:
        assert self._settings.hand_detail_days
        kept_for = timedelta(days=self._settings.hand_detail_days).total_seconds()
        with suppress(NotSaved):  # The database has logged it.
            if count := await old_hands.drop_detail(self._db, self._now() - kept_for):
                log.info("Dropped the cards and moves of %d old hands", count)

    @tasks.loop(hours=24)
    async def delete_unused(self) -> None:
        with suppress(NotSaved):
            if count := await expiry.run(self._db, self._now()):
                log.info("Deleted what %d users had stored outside servers, after a year without use", count)
