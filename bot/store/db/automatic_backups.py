"""The backups that the bot makes by itself: one before a migration, and one a day."""

import glob
import logging
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from bot.problem import Problem
from bot.store.db import backup, locks, schema

log = logging.getLogger(__name__)

_ABANDONED_AFTER = 24 * 60 * 60


def migrate(database: Path, folder: Path | None) -> None:
    """Create the database or bring it up to date. An older one is first copied to `folder`, or beside it."""
    if not _is_outdated(database):
        schema.prepare(database)
        return
    folder = folder or database.parent / "backups"
    with _one_process_at_a_time(database, folder):
        if not _is_outdated(database):
            return
        name = f"{database.stem}-before-upgrade-{backup.timestamp()}.db"
        copy = backup.back_up(database, folder / name)
        try:
            schema.prepare(database)
        except Problem:
            copy.unlink()  # The database is unchanged, and each retry would leave another copy.
            raise
    log.info(
        "Upgraded the database. Delete its backup, %s, once you are sure of this version", copy.absolute()
    )


def back_up_daily(database: Path, folder: Path, keep: int, today: date) -> None:
    """Make today's backup if there is none, and then delete all but the newest `keep` daily ones."""
    target = folder / f"{database.stem}-daily-{today:%Y%m%d}.db"
    with _one_process_at_a_time(database, folder):
        if target.exists():
            return
        backup.back_up(database, target)
        log.info("Wrote the daily backup, %s", target.absolute())
        daily = folder.glob(f"{glob.escape(database.stem)}-daily-{'[0-9]' * 8}.db")
        for old in sorted(set(daily) - {target}, reverse=True)[keep - 1 :]:
            old.unlink()
        # A backup that was killed halfway leaves part of a copy, with members' data in it.
        for unfinished in folder.glob(f"{backup.UNFINISHED}*"):
            if time.time() - unfinished.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(unfinished, ignore_errors=True)


def _is_outdated(database: Path) -> bool:
    return database.exists() and 0 < schema.version_of(database) < len(schema.migrations())


@contextmanager
def _one_process_at_a_time(database: Path, folder: Path) -> Iterator[None]:
    with backup.explaining_write_errors(folder):
        folder.mkdir(0o700, parents=True, exist_ok=True)
        with locks.named(database, "backup"):
            yield
