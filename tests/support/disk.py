"""Real SQLite in memory under the real `Database`. It has no threads, and can fail at random statements."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import nullcontext

from bot.store.db import schema
from bot.store.db.connection import Connection, Session
from bot.store.db.database import Database
from tests.support.virtual_time import TICK

STATEMENTS_BETWEEN_FAULTS = 1000
_ERRORS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_BUSY)


class Killed(asyncio.CancelledError):
    """The process has died. No `except Exception` may see that."""


class Disk:
    """The writer uses it in place of its `sqlite3.Connection`."""

    def __init__(self, rng):
        self.sqlite = sqlite3.connect(":memory:", isolation_level=None, cached_statements=512)
        for script in ("PRAGMA foreign_keys = ON", *schema.migrations()):
            self.sqlite.executescript(script)
        self._rng = rng
        self._fuse = self._new_fuse()
        self._outage = 0
        self.reliable = True
        self.slow = False
        """Trips then take time, so that tasks and timers run meanwhile and their writes share commits."""
        self.dead = False
        self.faults = 0
        self.tally = Counter()
        self.in_commit = []
        """The task and the result of each transaction that has succeeded in the commit under way."""
        self.on_unheard_commit = lambda in_commit: None
        """Called if the process dies between a commit and hearing of it."""

    def open(self):
        """The database as a new process finds it. The last one must have been closed."""
        self.dead = False
        return _WatchedDatabase(self)

    async def travel(self):
        """The way to a connection's thread, or back."""
        await asyncio.sleep(self._rng.randrange(3) * TICK if self.slow else 0)

    # What the writer calls

    def execute(self, sql, values=()):
        if sql.startswith("BEGIN"):
            self.in_commit = []
        ends_a_shared_commit = sql == "COMMIT" and len(self.in_commit) > 1
        # Shared commits are a small part of all statements, so they get extra faults.
        if self.in_commit and sql.startswith("SAVEPOINT") and self._rng.random() < 0.15:
            self._fuse = self._rng.randint(1, 6)
        if ends_a_shared_commit and not self.reliable and self._rng.random() < 0.05:
            self.faults += 1
            self._die(lambda: self.sqlite.execute(sql), is_shared=True)
        if self._fault_is_due():
            is_shared = ends_a_shared_commit if sql == "COMMIT" else bool(self.in_commit)
            self._fail(lambda: self.sqlite.execute(sql, values).fetchall(), is_shared)
        self.tally["shared commits"] += ends_a_shared_commit
        return self.sqlite.execute(sql, values)

    def executemany(self, sql, rows):
        if self._fault_is_due():
            rows = list(rows)
            self.sqlite.executemany(sql, rows[: self._rng.randint(0, len(rows))])
            self._fail(lambda: None, bool(self.in_commit))
        return self.sqlite.executemany(sql, rows)

    def rollback(self):
        self.in_commit = []
        self.sqlite.rollback()

    # Faults

    def _fault_is_due(self):
        if self.dead:
            raise Killed
        self._fuse -= not self.reliable
        return self._fuse <= 0 and not self.reliable

    def _fail(self, run_statement, is_shared):
        self.faults += 1
        self._outage = self._outage - 1 if self._outage else self._rng.choice([0, 0, 0, 1, 5])
        self._fuse = 0 if self._outage else self._new_fuse()
        if self._rng.random() < 0.15:
            self._die(run_statement if self._rng.random() < 0.7 else lambda: None, is_shared)
        self.tally.update({"disk faults": 1, "disk faults inside a shared commit": is_shared})
        error = sqlite3.OperationalError("a planted fault")
        error.sqlite_errorcode = self._rng.choice(_ERRORS)
        # After these errors SQLite may or may not have rolled back by itself.
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY and self._rng.random() < 0.5:
            self.sqlite.rollback()
        raise error

    def _die(self, run_statement, is_shared):
        self.dead, was_in_transaction = True, self.sqlite.in_transaction
        run_statement()
        if was_in_transaction and not self.sqlite.in_transaction:
            self.tally["kills just after a shared commit"] += is_shared
            self.on_unheard_commit(self.in_commit)
        else:
            self.tally["kills inside a shared commit"] += is_shared
        raise Killed

    def _new_fuse(self):
        return self._rng.randint(1, 2 * STATEMENTS_BETWEEN_FAULTS)


class _Thread:
    """In place of aiosqlite's. A trip is never interrupted, so the reader sees only what is committed."""

    def __init__(self, disk):
        self._disk = disk

    async def _execute(self, work):
        await self._disk.travel()
        try:
            return work()
        finally:
            if self._disk.slow:
                await self._disk.travel()

    async def close(self):
        pass


class _NoOtherProcess(nullcontext):
    def close(self):
        pass


class _WatchedDatabase(Database):
    """It only adds a note of whose each transaction is."""

    def __init__(self, disk):
        writer, reader = (Connection(Session(each), _Thread(disk)) for each in (disk, disk.sqlite))
        super().__init__(writer, reader, _NoOtherProcess())
        self._disk = disk

    def _queue(self, queue, run):
        task = asyncio.current_task()

        def watched():
            self._disk.in_commit.append((task, result := run()))
            return result

        return super()._queue(queue, watched)
