"""Copying the database, whether or not the bot is running, and putting a copy back."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from bot.problem import Problem
from bot.store.db import health
from bot.store.db.connection import Session
from bot.store.db.schema import UnusableDatabase, refuse_folder

UNFINISHED = ".unfinished-"
"""Starts the name of the folder in which a copy is being written."""


def back_up(database: Path, target: Path, is_folder: bool = False) -> Path:
    """Write one self-contained file, whole or not at all. In a folder, it is named after the time."""
    with health.reading(database, any_version=True) as source, explaining_write_errors(target):
        if is_folder:
            target.mkdir(0o700, parents=True, exist_ok=True)
        if target.is_dir():
            target /= f"{database.stem}-{timestamp()}.db"
        _require_free(target)
        with _temporary_beside(target) as draft:
            _copy(source, draft, database)
            target.touch(exist_ok=False)  # Someone may have taken the name in the meantime.
            draft.replace(target)
    return target


@contextmanager
def checked_copy(backup: Path, beside: Path) -> Iterator[Path]:
    """A temporary copy of an intact backup, on the same disk as the database `beside`."""
    database = beside.resolve()
    refuse_folder(database)
    with explaining_write_errors(database), _temporary_beside(database) as draft:
        try:
            with health.reading(backup, any_version=True) as source, explaining_write_errors(database):
                _copy(source, draft, backup)
        except UnusableDatabase as error:
            raise Problem(f"{error.cause}. Nothing has changed: choose another backup.") from error
        yield draft


def put_in_place(copy: Path, database: Path) -> Path | None:
    """Replace a database that is not in use. Returns where the old one is kept."""
    database, kept = database.resolve(), None
    with explaining_write_errors(database):
        # A write-ahead log left behind would be applied to the restored file.
        for file in filter(Path.exists, (database, *health.side_files(database))):
            kept = kept or Path(mkdtemp(prefix=f"replaced-{timestamp()}-", dir=database.parent))
            file.rename(kept / file.name)
        copy.replace(database)
    return kept


def timestamp() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}"


@contextmanager
def explaining_write_errors(target: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Problem(f"{target} cannot be written: {cause}. Check its folder and the disk.") from error


@contextmanager
def _temporary_beside(target: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=UNFINISHED, dir=target.parent) as folder:
        draft = Path(folder, "draft.db")
        draft.touch(0o600)  # It holds the cards of hands in play.
        yield draft


def _require_free(target: Path) -> None:
    if target.name.endswith(health.SIDE_FILE_SUFFIXES):
        raise Problem(f"SQLite keeps names like {target.name} for itself. Choose another.")
    # SQLite would apply another database's journal to the backup.
    for taken in (target, *health.side_files(target)):
        if os.path.lexists(taken):
            raise Problem(f"{taken} already exists, and is left as it is. Choose a new name, or a folder.")


def _copy(source: sqlite3.Connection, draft: Path, original: Path) -> None:
    with closing(sqlite3.connect(draft)) as copy:
        source.backup(copy)  # One step gives a consistent snapshot, and blocks no writer.
        copy.execute("PRAGMA journal_mode = DELETE")
        health.require_intact(copy, original)


def skip_used_ids(tx: Session, now: float) -> None:
    """Buttons posted since a backup hold later ids, and must not act on a new table or tournament.

    The last ids given out may have been lost with the old database, but the time in milliseconds is larger.
    """
    for name in ("tables", "tournaments"):
        tx.run("DELETE FROM sqlite_sequence WHERE name = ?", name)
        tx.run("INSERT INTO sqlite_sequence VALUES (?, ?)", name, int(now * 1000))
