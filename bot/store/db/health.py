"""Checking a database without changing it."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.db import locks, schema
from bot.store.db.schema import UnusableDatabase

_OLDEST_SQLITE = (3, 35)  # For RETURNING.
SIDE_FILE_SUFFIXES = ("-wal", "-shm", "-journal")


def side_files(path: Path) -> list[Path]:
    """The log and journal files that SQLite keeps beside a database."""
    return [Path(f"{path.resolve()}{suffix}") for suffix in SIDE_FILE_SUFFIXES]


@contextmanager
def reading(path: Path, any_version: bool = False) -> Iterator[sqlite3.Connection]:
    """A read-only connection to a database that exists and is ours."""
    if not os.path.exists(path) or not (version := schema.version_of(path)):  # noqa: PTH110 (it never raises)
        raise UnusableDatabase(
            f"There is no database at {path.absolute()}",
            "Run this where the bot runs, or set SEOTDA_DATABASE",
        )
    if version < len(schema.migrations()) and not any_version:
        raise UnusableDatabase(f"{path} has an older format", "Start the bot once to bring it up to date")
    try:
        with closing(schema.connect_read_only(path)) as connection:
            yield connection
    except sqlite3.Error as error:
        raise schema.unusable(path, error) from error


def require_intact(connection: sqlite3.Connection, path: Path) -> None:
    try:
        intact = connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    except sqlite3.DatabaseError as error:
        if schema.primary_code(error) != sqlite3.SQLITE_CORRUPT:
            raise
        intact = False
    if not intact:
        raise schema.damaged(path)


def require_usable(path: Path) -> int:
    """Raise unless the bot could keep its database here. Returns the format version, 0 for a new one."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise UnusableDatabase(
            f"SQLite {sqlite3.sqlite_version} is too old", "Use a Python with 3.35 or newer"
        )
    try:
        version = schema.version_of(path) if path.exists() else 0
        folder = next(parent for parent in path.resolve().parents if parent.exists())
        if not folder.is_dir():
            raise NotADirectoryError(f"{folder} is not a folder")
        lock_folder = locks.folder(path)
        # Running the bot once as another user leaves files that belong to that user.
        for needed in (folder, path, *side_files(path), lock_folder, *lock_folder.glob("*")):
            if needed.exists() and not os.access(needed, os.W_OK):
                raise PermissionError(f"{needed} is read-only")
        if not shutil.disk_usage(folder).free:
            raise OSError("the disk is full")
    except OSError as error:
        raise schema.unusable(path, error) from error
    return version
