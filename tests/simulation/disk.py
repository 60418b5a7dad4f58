"""Real SQLite in memory, with aiosqlite's interface but no thread, that fails at random statements."""

import asyncio
import sqlite3

from bot.store.db import schema
from bot.store.db.connection import Session
from bot.store.db.database import Database

STATEMENTS_BETWEEN_FAULTS = 1000
_ERRORS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_BUSY)


class Killed(asyncio.CancelledError):
    """The process has died. No `except Exception` may see that."""


class Connection:
    def __init__(self, sqlite):
        self.sqlite = sqlite

    async def execute_fetchall(self, sql, values=()):
        return self.sqlite.execute(sql, values).fetchall()


class Disk(Connection):
    """The connection that writes."""

    def __init__(self, rng):
        super().__init__(sqlite3.connect(":memory:", isolation_level=None, cached_statements=512))
        for script in ("PRAGMA foreign_keys = ON", *schema.migrations()):
            self.sqlite.executescript(script)
        self._rng = rng
        self._fuse = self._new_fuse()
        self._outage = 0
        self.faults = 0
        self.reliable = False
        self.slow = False
        """Lets other tasks run before each statement, as a thread would."""
        self.dead = False
        self.died_unannounced = False
        """Whether the process died between a commit and hearing of it."""
        self.on_commit = lambda: None
        """Called in the task that commits, even if the process dies before it hears of that."""

    def open(self):
        """The database as a new process finds it."""
        self.sqlite.rollback()
        self.dead = self.died_unannounced = False
        return Database(Session(self), Session(Connection(self.sqlite)))

    async def execute_fetchall(self, sql, values=()):
        if await self._fault_is_due():
            self._fail(lambda: self._execute(sql, values))
        return self._execute(sql, values)

    async def executemany(self, sql, rows):
        if await self._fault_is_due():
            rows = list(rows)
            self.sqlite.executemany(sql, rows[: self._rng.randint(0, len(rows))])
            self._fail(lambda: None)
        return self.sqlite.executemany(sql, rows)

    async def rollback(self):
        if not self.dead:
            self.sqlite.rollback()

    def _execute(self, sql, values):
        rows = self.sqlite.execute(sql, values).fetchall()
        if sql == "COMMIT":
            self.on_commit()
        return rows

    async def _fault_is_due(self):
        if self.slow:
            for _ in range(self._rng.randrange(3)):
                await asyncio.sleep(0)
        if self.dead:
            raise Killed
        self._fuse -= 1
        return self._fuse <= 0 and not self.reliable

    def _fail(self, run_statement):
        self.faults += 1
        self._outage = self._outage - 1 if self._outage else self._rng.choice([0, 0, 0, 1, 5])
        self._fuse = 0 if self._outage else self._new_fuse()
        if self._rng.random() < 0.15:
            self.dead = True
            if self._rng.random() < 0.7:
                run_statement()
                self.died_unannounced = not self.sqlite.in_transaction
            raise Killed
        error = sqlite3.OperationalError("a planted fault")
        error.sqlite_errorcode = self._rng.choice(_ERRORS)
        # After these errors SQLite may or may not have rolled back by itself.
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY and self._rng.random() < 0.5:
            self.sqlite.rollback()
        raise error

    def _new_fuse(self):
        return self._rng.randint(1, 2 * STATEMENTS_BETWEEN_FAULTS)
