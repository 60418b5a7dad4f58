"""The connections: one that writes, under a lock, and one that reads only what is committed."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.i18n import Refusal
from bot.store.db import schema

log = logging.getLogger(__name__)

PATIENCE = 2.0
"""Seconds that a write waits for its turn, in this process and again among processes."""
WIPE_RETRY_SECONDS = 5

_DISK_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}


class NotSaved(Refusal):
    """The disk is full, read-only or locked, or too many writes are waiting. Nothing was written."""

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
        self._wipe_timer: asyncio.TimerHandle | None = None
        self._wiping: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(schema.prepare, path)
        writer = await _connect(
            path, "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"
        )
        db = cls(writer, await _connect(path, "query_only = ON"))
        await db.wipe_log()  # The last process may have stopped while a wipe was waiting.
        return db

    async def close(self) -> None:
        async with self._lock:
            if self._wipe_timer:
                self._wipe_timer.cancel()
            if self._wiping:
                self._wiping.cancel()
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
        """Empty the write-ahead log into the file, so that what was deleted is overwritten in both.

        A long reader such as a backup prevents that, and it is then tried again until the reader has ended.
        """
        if await self._wipe_is_blocked() and not self._wipe_timer:
            self._wipe_timer = asyncio.get_running_loop().call_later(WIPE_RETRY_SECONDS, self._wipe_again)

    def _wipe_again(self) -> None:
        self._wipe_timer, self._wiping = None, asyncio.create_task(self.wipe_log())

    async def _wipe_is_blocked(self) -> bool:
        async with self._lock:
            try:
                # Every write waits while this does, so it waits only long enough for an ordinary query.
                await self._writer.run("PRAGMA busy_timeout = 100")
                try:
                    return bool((await self._writer.one("PRAGMA wal_checkpoint(TRUNCATE)"))[0])
                finally:
                    await self._writer.run(f"PRAGMA busy_timeout = {PATIENCE * 1000:.0f}")
            except sqlite3.OperationalError as error:
                log.warning("The write-ahead log could not be emptied: %s", error)
                return False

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
