"""Creating a database, bringing it up to date, and refusing a file that is not ours to change."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from importlib.resources import files
from math import inf
from pathlib import Path

from bot.problem import Problem
from bot.store.db.locks import WriteLock

APPLICATION_ID = int.from_bytes(b"SEOT")


class UnusableDatabase(Problem):
    def __init__(self, cause: str, advice: str) -> None:
        super().__init__(f"{cause}. {advice}.")
        self.cause = cause


def migrations() -> list[str]:
    """The scripts in order. A database's `user_version` is how many it has had."""
    found = sorted((files("bot.store.db") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text("utf-8") for file in found if file.name.endswith(".sql")]


def connect_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)


def refuse_folder(path: Path) -> None:
    if path.is_dir():
        raise UnusableDatabase(f"{path} is a folder", "Set SEOTDA_DATABASE to the path of a file")


def version_of(path: Path) -> int:
    """The format version of an existing file, which is only read. An empty file has version 0."""
    foreign = UnusableDatabase(f"{path} is not a seotda-bot database", "Set SEOTDA_DATABASE to another path")
    refuse_folder(path)
    try:
        with closing(connect_read_only(path)) as connection:
            owner, version, objects = connection.execute(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_application_id, pragma_user_version"
            ).fetchone()
    except sqlite3.Error as error:
        raise foreign if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB else unusable(path, error) from error
    if owner != APPLICATION_ID and (owner or version or objects):
        raise foreign
    if version > len(migrations()):
        raise UnusableDatabase(
            f"{path} was written by a newer seotda-bot (format {version})", "Upgrade, or restore a backup"
        )
    return int(version)


def prepare(path: Path) -> None:
    """Create or migrate the database, all or nothing."""
    scripts = migrations()
    if path.exists() and version_of(path) == len(scripts):
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)  # It holds the cards of hands in play.
        with (
            closing(WriteLock(path, timeout=inf)) as lock,
            lock,
            closing(sqlite3.connect(path, isolation_level=None)) as connection,
        ):
            connection.execute("BEGIN IMMEDIATE")
            # Read again under the lock, as another process may have just migrated it.
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            for script in scripts[version:]:
                for statement in _statements(script):
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(scripts)}")
            connection.execute("COMMIT")
    except (OSError, sqlite3.Error) as error:
        raise unusable(path, error) from error


def _statements(script: str) -> Iterator[str]:
    # executescript would commit, and so give up the lock.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def primary_code(error: BaseException) -> int:
    """SQLite's result code without its extension, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def damaged(path: Path) -> UnusableDatabase:
    return UnusableDatabase(f"The database {path} is damaged", "Restore a backup")


def unusable(path: Path, error: Exception) -> UnusableDatabase:
    if primary_code(error) == sqlite3.SQLITE_CORRUPT:
        return damaged(path)
    return UnusableDatabase(
        f"The database {path} cannot be used: {error}", "Check SEOTDA_DATABASE, its permissions and the disk"
    )
