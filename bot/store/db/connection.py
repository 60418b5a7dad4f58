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

from bot.i18n import Refusal
from bot.store.db import schema

log = logging.getLogger(__name__)

PATIENCE = 2.0
"""Seconds that a write waits for its turn, in this process and again among processes."""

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


class Database:
    def __init__(self, writer: Session, reader: Session) -> None:
        self._writer, self.reader = writer, reader
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(schema.prepare, path)
        writer = await _connect(
            path, "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"
        )
        return cls(writer, await _connect(path, "query_only = ON"))

    async def close(self) -> None:
        async with self._lock:
            await self.reader.connection.close()
            await self._writer.connection.close()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Session]:
        """A transaction, which is on the disk when the block ends. Any exception undoes all of it."""
        # Another process holds its lock in real time, and a simulated Discord stops the event loop's clock.
        deadline = time.perf_counter() + PATIENCE
        # Tasks that share a connection share its transaction, so the lock covers all of one.
        async with self._lock:
            if time.perf_counter() > deadline:
                raise NotSaved
            async with self._transaction():
                yield self._writer

    async def write_one(self, sql: str, *values: object) -> None:
        async with self.write() as tx:
            await tx.run(sql, *values)

    async def wipe_log(self) -> None:
        """Empty the write-ahead log, which still holds what was deleted. If it is busy, later writes do."""
        async with self._lock:
            with suppress(sqlite3.OperationalError):
                await self._writer.run("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[None]:
        try:
            try:
                await self._writer.run("BEGIN IMMEDIATE")
                yield
                await self._writer.run("COMMIT")
            except BaseException:
                await self._writer.connection.rollback()
                raise
        except sqlite3.OperationalError as error:
            if schema.primary_code(error) not in _DISK_FAULTS:
                raise
            log.warning("A write was refused: %s", error)
            raise NotSaved from error


async def _connect(path: Path, *pragmas: str) -> Session:
    sqlite = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None, check_same_thread=False)
    session = Session(await aiosqlite.Connection(lambda: sqlite, iter_chunk_size=64))
    try:
        for pragma in pragmas:
            await session.run(f"PRAGMA {pragma}")
    except sqlite3.Error as error:
        await session.connection.close()
        raise schema.unusable(path, error) from error
    return session
