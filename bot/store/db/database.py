"""The database: a connection that reads only what is committed, and a queue for the one that writes.

A transaction is a plain function, which runs in one trip to the writer's thread. So the write lock is never
held while the event loop is busy with something else. Those that are waiting together share a commit.
"""

import asyncio
import logging
import sqlite3
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, NamedTuple, ParamSpec, Self

from bot.store.db import locks, schema
from bot.store.db.connection import Answer, Connection, NotSaved, Session

log = logging.getLogger(__name__)

MOST_WAITING = 2000
"""In each of the two queues. One more is refused at once."""
MOST_IN_A_COMMIT = 32
"""Other processes wait for the whole of a commit."""
DEALS_AFTER_A_COMMIT = 2
SHARING_SECONDS = 0.03
"""How long bookkeeping waits for a commit to share. A kill in that time loses it."""
WIPE_RETRY_SECONDS = 5

_DISK_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}

Arguments = ParamSpec("Arguments")
Work = Callable[Concatenate[Session, Arguments], Answer]


class _Write(NamedTuple):
    run: Callable[[], Any]
    answer: asyncio.Future[Any] | None


class _Deal(NamedTuple):
    turn: asyncio.Future[None]
    is_wanted: Callable[[], bool]


class Database:
    def __init__(self, writer: Connection, reader: Connection, lock: locks.WriteLock) -> None:
        """`lock` is shared with the other processes that write to this database."""
        self._writer, self._reader, self._lock = writer, reader, lock
        self._moves, self._others = deque[_Write](), deque[_Write]()
        self._deals = deque[_Deal]()
        self._writing: asyncio.Task[None] | None = None
        self._sharing: asyncio.TimerHandle | None = None
        self._wiping: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(schema.prepare, path)
        # Without fullfsync, macOS leaves a commit in the drive's cache. Other systems ignore it.
        durable = "journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"
        # Without temp_store, what a savepoint may have to undo goes to a new file, twice in each hand.
        writer = await Connection.open(
            path, *durable, "temp_store = MEMORY", "foreign_keys = ON", "secure_delete = ON"
        )
        db = cls(writer, await Connection.open(path, "query_only = ON"), locks.WriteLock(path))
        await db.wipe_log()  # The last process may have stopped while a wipe was waiting.
        return db

    async def close(self) -> None:
        await asyncio.wait([self._start_writing()])
        if self._wiping:
            self._wiping.cancel()
        await self._reader.close()
        await self._writer.close()
        self._lock.close()

    async def read(
        self, query: Work[Arguments, Answer], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Answer:
        return await self._reader.call(partial(query, self._reader.session, *args, **kwargs))

    async def write(
        self, transaction: Work[Arguments, Answer], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Answer:
        """Returns once it is on the disk. If it raises, all of it is undone, and nothing else is.

        It runs on another thread, and may be run again, so it must change nothing but the database.
        """
        return await self._queue(self._others, partial(transaction, self._writer.session, *args, **kwargs))

    def write_soon(self, transaction: Callable[[Session], object]) -> None:
        """The same for bookkeeping that nobody waits for, and that is simply lost if the disk refuses it."""
        if len(self._others) < MOST_WAITING:
            self._others.append(_Write(partial(transaction, self._writer.session), None))
            loop = asyncio.get_running_loop()
            self._sharing = self._sharing or loop.call_later(SHARING_SECONDS, self._start_writing)

    async def write_move(self, transaction: Callable[[Session], Answer]) -> Answer:
        """The same for a change to a hand in play, which goes before anything else that is waiting."""
        return await self._queue(self._moves, partial(transaction, self._writer.session))

    async def wait_to_deal(self, is_wanted: Callable[[], bool] = lambda: True) -> None:
        """Only a few deals follow each commit. So the busier the bot, the rarer its new hands.

        One that is no longer wanted when its turn comes is not counted among them.
        """
        if self._writing:
            self._deals.append(_Deal(turn := asyncio.get_running_loop().create_future(), is_wanted))
            await turn

    async def wipe_log(self) -> None:
        """Empty the write-ahead log into the file, so that what was deleted is overwritten in both.

        A long reader such as a backup prevents that, and it is then tried again until the reader has ended.
        """
        if await self._writer.call(self._wipe_is_blocked) and not self._wiping:
            self._wiping = asyncio.create_task(self._wipe_later())

    async def _wipe_later(self) -> None:
        is_blocked = True
        while is_blocked:
            await asyncio.sleep(WIPE_RETRY_SECONDS)
            is_blocked = await self._writer.call(self._wipe_is_blocked)
        self._wiping = None

    def _queue(self, queue: deque[_Write], run: Callable[[], Answer]) -> asyncio.Future[Answer]:
        if len(queue) >= MOST_WAITING:
            raise NotSaved
        queue.append(_Write(run, answer := asyncio.get_running_loop().create_future()))
        self._start_writing()
        return answer

    def _start_writing(self) -> asyncio.Task[None]:
        if self._sharing:
            self._sharing.cancel()
        self._sharing, self._writing = None, self._writing or asyncio.create_task(self._write_all())
        return self._writing

    async def _write_all(self) -> None:
        while self._moves or self._others or self._deals:
            # One place is kept for the other writes, or a flood of moves would starve them.
            batch = _take(self._moves, MOST_IN_A_COMMIT - 1)
            batch += _take(self._others, MOST_IN_A_COMMIT - len(batch))
            await (self._write(batch) if batch else asyncio.sleep(0))
            self._let_deals_go()
        self._writing = None

    def _let_deals_go(self) -> None:
        places = DEALS_AFTER_A_COMMIT
        while places and self._deals:
            turn, is_wanted = self._deals.popleft()
            if not turn.cancelled():
                turn.set_result(None)
                places -= is_wanted()

    async def _write(self, batch: Sequence[_Write]) -> None:
        try:
            outcomes = await self._writer.call(partial(self._lock_and_commit, [write.run for write in batch]))
        except BaseException as error:
            outcomes = [error] * len(batch)
        for (_, answer), outcome in zip(batch, outcomes, strict=True):
            failure = _for_the_caller(outcome) if isinstance(outcome, BaseException) else None
            if answer is None:
                if failure and not isinstance(failure, NotSaved):
                    log.error("Bookkeeping failed", exc_info=failure)
            elif answer.cancelled():
                continue
            elif failure:
                answer.set_exception(failure)
            else:
                answer.set_result(outcome)

    # On the writer's thread

    def _lock_and_commit(self, transactions: Sequence[Callable[[], Any]]) -> list[Any]:
        with self._lock:
            return self._commit(transactions)

    def _commit(self, transactions: Sequence[Callable[[], Any]]) -> list[Any]:
        """What each returned or raised."""
        session, outcomes = self._writer.session, list[Any]()
        try:
            session.run("BEGIN IMMEDIATE")
            for number, transaction in enumerate(transactions):
                try:
                    session.run(f"SAVEPOINT write_{number}")
                    outcomes.append(transaction())
                except Exception as error:
                    if not self._undo(number):
                        session.sqlite.rollback()
                        others = [*transactions[:number], *transactions[number + 1 :]]
                        outcomes = self._commit(others) if others else []
                        return [*outcomes[:number], error, *outcomes[number:]]
                    outcomes.append(error)
            session.run("COMMIT")
            return outcomes
        finally:
            session.sqlite.rollback()

    def _undo(self, number: int) -> bool:
        """False if it cannot be undone alone: after some faults of the disk, SQLite undoes everything."""
        with suppress(sqlite3.OperationalError):
            self._writer.session.run(f"ROLLBACK TO write_{number}")
            return True
        return False

    def _wipe_is_blocked(self) -> bool:
        session = self._writer.session
        try:
            with self._lock:
                # Every write waits while this does, so it waits only long enough for an ordinary query.
                session.run("PRAGMA busy_timeout = 100")
                try:
                    return bool(session.one("PRAGMA wal_checkpoint(TRUNCATE)")[0])
                finally:
                    session.run(f"PRAGMA busy_timeout = {locks.PATIENCE * 1000:.0f}")
        except (sqlite3.OperationalError, OSError) as error:
            log.warning("The write-ahead log could not be emptied: %s", error)
            return isinstance(error, TimeoutError)


def _take(queue: deque[Answer], most: int) -> list[Answer]:
    return [queue.popleft() for _ in range(min(most, len(queue)))]


def _for_the_caller(error: BaseException) -> BaseException:
    if isinstance(error, StopIteration):  # A future refuses it, which would end the task that writes.
        return RuntimeError("a transaction raised StopIteration").with_traceback(error.__traceback__)
    if not (isinstance(error, OSError) or schema.primary_code(error) in _DISK_FAULTS):
        return error
    log.warning("A write was refused: %s", error)
    return NotSaved()
