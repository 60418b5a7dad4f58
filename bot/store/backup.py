"""Copying the database, whether or not the bot is running."""

import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.problem import Problem
from bot.store import health

_COMPANIONS = ("-wal", "-shm", "-journal")


def back_up(database: Path, target: Path) -> Path:
    """Write one self-contained file, whole or not at all. In a folder, it is named after the time."""
    with health.reading(database, any_version=True) as source:
        try:
            if target.is_dir():
                target /= f"{database.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
            _require_free(target)
            with TemporaryDirectory(prefix=".unfinished-backup-", dir=target.parent) as folder:
                draft = Path(folder, "draft.db")
                draft.touch(0o600)  # It holds the cards of hands in play.
                _copy(source, draft, database)
                target.touch(exist_ok=False)  # Someone may have taken the name in the meantime.
                draft.replace(target)
        except (OSError, sqlite3.OperationalError) as error:
            cause = getattr(error, "strerror", None) or error
            raise Problem(f"{target} cannot be written: {cause}. Check its folder and the disk.") from error
    return target


def _require_free(target: Path) -> None:
    if target.name.endswith(_COMPANIONS):
        raise Problem(f"SQLite keeps names like {target.name} for itself. Choose another.")
    # SQLite would apply another database's journal to the backup.
    for taken in (f"{target}{suffix}" for suffix in ("", *_COMPANIONS)):
        if os.path.lexists(taken):
            raise Problem(f"{taken} already exists, and is left as it is. Choose a new name, or a folder.")


def _copy(source: sqlite3.Connection, draft: Path, database: Path) -> None:
    with closing(sqlite3.connect(draft)) as copy:
        source.backup(copy)  # In one step, so it sees one moment and holds up no writer.
        copy.execute("PRAGMA journal_mode = DELETE")
        health.require_intact(copy, database)
