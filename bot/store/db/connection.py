"""One connection to the database, and the thread on which it is used."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from bot.i18n import Refusal
from bot.store.db import locks, schema

Answer = TypeVar("Answer")


class NotSaved(Refusal):
    """The disk is full, read-only or locked, or too many writes are waiting. Nothing was written."""

    def __init__(self) -> None:
        super().__init__("not-saved")


class Session:
    """Runs statements. It is given to a function that `Database` calls on the connection's thread."""

    def __init__(self, sqlite: sqlite3.Connection) -> None:
        self.sqlite = sqlite

    def run(self, sql: str, *values: object) -> list[Any]:
        return self.sqlite.execute(sql, values).fetchall()

    def one(self, sql: str, *values: object) -> Any:
        """The first row, or None."""
        return next(iter(self.run(sql, *values)), None)

    def many(self, sql: str, rows: Iterable[Sequence[object]]) -> int:
        """Run a statement for each row of values, and return how many rows it changed."""
        return self.sqlite.executemany(sql, rows).rowcount


class Connection:
    def __init__(self, session: Session, driver: aiosqlite.Connection) -> None:
        self.session, self._driver = session, driver

    @classmethod
    async def open(cls, path: Path, *pragmas: str) -> Self:
        sqlite = sqlite3.connect(path, timeout=locks.PATIENCE, isolation_level=None, check_same_thread=False)
        connection = cls(Session(sqlite), await aiosqlite.Connection(lambda: sqlite, iter_chunk_size=64))
        try:
            await connection.call(lambda: [sqlite.execute(f"PRAGMA {each}").fetchall() for each in pragmas])
        except sqlite3.Error as error:
            await connection.close()
            raise schema.unusable(path, error) from error
        return connection

    async def call(self, work: Callable[[], Answer]) -> Answer:
        # aiosqlite has no public way to run a function on its thread.
        return await self._driver._execute(work)  # type: ignore[no-any-return, no-untyped-call]

    async def close(self) -> None:
        await self._driver.close()
