"""The connections: one that writes, under a lock, and one that reads only what is committed."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.games.phrase import Refusal
from bot.store import schema

log = logging.getLogger(__name__)

PATIENCE = 2.0
"""Seconds that a write waits for its turn, in this process and then among processes."""

_BUSY_SLICE = 0.1
_DISK_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}


class NotSaved(Refusal):
    """The disk is full, read-only or locked, and nothing was written."""

    def __init__(self) -> None:
        super().__init__("not-saved")


class Session:
    """Runs statements, each in one trip to the connection's thread."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.connection = connection

    async def run(self, sql: str, *values: object) -> list[Any]:
        return list(await self.connection.execute_fetchall(sql, values))

    async def one(self, sql: str, *values: object) -> Any:
        """The first row, or None."""
        return next(iter(await self.run(sql, *values)), None)

    async def many(self, sql: str, rows: Iterable[Sequence[object]]) -> int:
        """Run a statement for each row of values, and return how many rows it changed."""
        return (await self.connection.executemany(sql, rows)).rowcount


class _Direct(Session):
    """Runs statements on the event loop, while the connection's thread has nothing to do."""

    def __init__(self, sqlite: sqlite3.Connection) -> None:
        self._sqlite = sqlite

    async def run(self, sql: str, *values: object) -> list[Any]:
        return self._sqlite.execute(sql, values).fetchall()

    async def many(self, sql: str, rows: Iterable[Sequence[Any]]) -> int:
        return self._sqlite.executemany(sql, rows).rowcount


class Database:
    def __init__(self, writer: Session, reader: Session, direct: Session | None = None) -> None:
        self._writer, self._direct = writer, direct or writer
        self._lock = asyncio.Lock()
        self.reader = reader

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(schema.prepare, path)
        writer, direct = await _connect(
            path, "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"
        )
        await writer.run(f"PRAGMA busy_timeout = {_BUSY_SLICE * 1000:.0f}")
        reader, _ = await _connect(path, "query_only = ON")
        return cls(writer, reader, direct)

    async def close(self) -> None:
        async with self._lock:
            await self.reader.connection.close()
            await self._writer.connection.close()

    @asynccontextmanager
    async def write(self, brief: bool = False) -> AsyncIterator[Session]:
        """A transaction, which is on the disk when the block ends. Any exception undoes all of it.

        A `brief` one touches a few rows, in less time than a trip to the thread takes on a busy loop.
        Only its beginning and its commit, which may wait, make that trip.
        """
        async with self._turn() as deadline:
            try:
                await self._when_unlocked(deadline, "BEGIN IMMEDIATE")
                yield self._direct if brief else self._writer
                await self._writer.run("COMMIT")
            except BaseException:
                await self._writer.connection.rollback()
                raise

    async def write_one(self, sql: str, *values: object) -> None:
        """A transaction of one statement, in a third of the trips."""
        async with self._turn() as deadline:
            await self._when_unlocked(deadline, sql, *values)

    async def wipe_log(self) -> None:
        """Empty the write-ahead log, which still holds what was deleted. If it is busy, later writes do."""
        with suppress(NotSaved):
            await self.write_one("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[float]:
        # SQLite waits in real time, and a simulated Discord stops `time.monotonic`.
        deadline = time.perf_counter() + PATIENCE
        # Tasks that share a connection share its transaction, so the lock covers all of one.
        async with self._lock:
            if time.perf_counter() > deadline:
                raise NotSaved
            try:
                yield deadline
            except sqlite3.OperationalError as error:
                if _primary_code(error) not in _DISK_FAULTS:
                    raise
                log.warning("A write was refused: %s", error)
                raise NotSaved from error

    async def _when_unlocked(self, deadline: float, sql: str, *values: object) -> None:
        while True:
            try:
                await self._writer.run(sql, *values)
                return
            except sqlite3.OperationalError as error:
                if _primary_code(error) != sqlite3.SQLITE_BUSY or time.perf_counter() > deadline:
                    raise


async def _connect(path: Path, *pragmas: str) -> tuple[Session, Session]:
    sqlite = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    session = Session(await aiosqlite.Connection(lambda: sqlite, iter_chunk_size=64))
    try:
        for pragma in pragmas:
            await session.run(f"PRAGMA {pragma}")
    except sqlite3.Error as error:
        await session.connection.close()
        raise schema.unusable(path, error) from error
    return session, _Direct(sqlite)


def _primary_code(error: sqlite3.Error) -> int:
    return error.sqlite_errorcode & 0xFF
