"""Trips, shared commits, the queues and the lock between processes, on real files."""

import asyncio
import sqlite3
import sys
import threading
import time
from contextlib import asynccontextmanager, closing
from random import Random

import aiosqlite
import pytest

from bot.games import seka
from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.state.table import Person
from bot.store.db import database, schema
from bot.store.db.connection import NotSaved, Session
from bot.store.db.database import Database
from bot.store.db.locks import WriteLock
from bot.table.registry import Registry
from bot.table.services import Services
from tests.support.playing import refused

PATIENCE = 30
"""Real seconds. Only a test that is failing waits that long."""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "seotda.db"


@pytest.fixture
async def db(path):
    db = await Database.open(path)
    await db.write(Session.run, "CREATE TABLE notes (text)")
    yield db
    await db.close()


def note(tx, text):
    tx.run("INSERT INTO notes VALUES (?)", text)
    return text


def saved(path):
    """As another process would find them."""
    with closing(schema.connect_read_only(path)) as connection:
        return [text for (text,) in connection.execute("SELECT text FROM notes ORDER BY rowid")]


def watch_statements(db, watch):
    """`watch` is called on the writer's thread, just before each statement runs."""
    db._writer.session.sqlite.set_trace_callback(watch)


async def queued(*writes):
    tasks = [asyncio.ensure_future(write) for write in writes]
    await asyncio.sleep(0)
    return tasks


class Gate:
    """Holds the writer's thread until it is opened."""

    def __init__(self):
        self._reached, self._opened = threading.Event(), threading.Event()

    def wait(self, *_):
        self._reached.set()
        self._opened.wait(PATIENCE)

    @asynccontextmanager
    async def reached(self):
        try:
            assert await asyncio.to_thread(self._reached.wait, PATIENCE)
            yield
        finally:
            self._opened.set()


@asynccontextmanager
async def busy(db):
    """A commit is under way, so whatever is written meanwhile has to wait."""
    gate = Gate()
    (first,) = await queued(db.write(gate.wait))
    async with gate.reached():
        yield
    await first


# Trips


async def test_aiosqlite_runs_any_function_on_the_connections_own_thread(path):
    """`_execute` is private, so this is what notices if a new version changes it."""
    async with aiosqlite.connect(path) as driver:
        await driver.create_function("thread", 0, threading.get_ident)
        ((its_thread,),) = await driver.execute_fetchall("SELECT thread()")
        assert await driver._execute(threading.get_ident) == its_thread != threading.get_ident()
        with pytest.raises(ZeroDivisionError):
            await driver._execute(lambda: 1 / 0)


async def test_a_transaction_is_one_trip_however_many_statements_it_has(db, path, monkeypatch):
    trips, execute = [], aiosqlite.Connection._execute
    monkeypatch.setattr(aiosqlite.Connection, "_execute", lambda *call: trips.append(call) or execute(*call))
    await db.write(lambda tx: [note(tx, number) for number in range(20)])
    assert (len(trips), saved(path)) == (1, list(range(20)))


async def test_no_reader_sees_half_a_write_or_waits_for_it(db):
    gate = Gate()
    (writing,) = await queued(db.write(lambda tx: (note(tx, "first"), gate.wait(), note(tx, "second"))))
    async with gate.reached():
        assert await db.read(Session.run, "SELECT * FROM notes") == []
    await writing
    assert await db.read(Session.run, "SELECT * FROM notes") == [("first",), ("second",)]


# Shared commits


@pytest.mark.parametrize(("writes", "commits"), [(5, 1), (32, 1), (33, 2)])
async def test_up_to_32_writes_that_wait_together_share_one_commit(db, path, writes, commits):
    statements = []
    watch_statements(db, statements.append)
    answers = await asyncio.gather(*(db.write(note, number) for number in range(writes)))
    assert answers == saved(path) == list(range(writes))
    assert statements.count("COMMIT") == commits


@pytest.mark.parametrize("error", [Refusal("gift-off"), KeyError("a bug")], ids=["a refusal", "a bug"])
@pytest.mark.parametrize("place", range(3))
async def test_a_transaction_that_raises_in_a_shared_commit_is_undone_alone(db, path, error, place):
    def failing(tx):
        note(tx, "half done")
        raise error

    statements, writes = [], [db.write(note, "one"), db.write(note, "two")]
    writes.insert(place, db.write(failing))
    watch_statements(db, statements.append)
    answers = await asyncio.gather(*writes, return_exceptions=True)
    assert answers.pop(place) is error
    assert answers == saved(path) == ["one", "two"]
    assert statements.count("COMMIT") == 1


async def test_the_others_are_saved_when_a_full_disk_makes_sqlite_undo_the_whole_commit(db, path):
    ((pages,),) = await db.read(Session.run, "PRAGMA page_count")
    await db.write(Session.run, f"PRAGMA max_page_count = {pages}")
    still_in_transaction = []

    def too_large(tx):
        note(tx, "half done")
        try:
            note(tx, bytes(1_000_000))
        finally:
            still_in_transaction.append(tx.sqlite.in_transaction)

    writes = db.write(note, "one"), db.write(too_large), db.write(note, "two")
    one, failed, two = await asyncio.gather(*writes, return_exceptions=True)
    assert still_in_transaction == [False]
    assert isinstance(failed, NotSaved)
    assert [one, two] == saved(path) == ["one", "two"]


async def test_nothing_is_answered_before_the_commit(db, path):
    def refuse(tx):
        raise Refusal("gift-off")

    gate = Gate()
    watch_statements(db, lambda sql: sql == "COMMIT" and gate.wait())
    writes = await queued(db.write(note, "one"), db.write(refuse), db.write(note, "two"))
    async with gate.reached():
        answered, _ = await asyncio.wait(writes, timeout=0.05)
        assert (answered, saved(path)) == (set(), [])
    assert (await writes[0], saved(path)) == ("one", ["one", "two"])
    with refused("gift-off"):
        await writes[1]


async def test_nobody_is_told_of_success_when_the_commit_itself_fails(db, path):
    orphan = "CREATE TABLE orphans (account REFERENCES accounts DEFERRABLE INITIALLY DEFERRED)"
    await db.write(Session.run, orphan)
    writes = db.write(note, "one"), db.write(Session.run, "INSERT INTO orphans VALUES (1)")
    answers = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(answer) for answer in answers] == [sqlite3.IntegrityError] * 2
    assert [await db.write(note, "two")] == saved(path)


async def test_a_write_whose_caller_is_cancelled_is_saved_whole_and_takes_no_other_with_it(db, path):
    async with busy(db):
        cancelled, other = await queued(db.write(note, "one"), db.write(note, "two"))
        cancelled.cancel()
    assert (await other, saved(path)) == ("two", ["one", "two"])


# Under load


async def test_a_write_past_the_bound_is_refused_at_once_and_a_move_still_has_room(db, path):
    async with busy(db):
        waiting = await queued(*(db.write(note, number) for number in range(database.MOST_WAITING)))
        with refused("not-saved"):
            await db.write(note, "one too many")
        waiting += await queued(db.write_move(lambda tx: note(tx, "move")))
    await asyncio.gather(*waiting)
    await db.write(note, "later")
    assert saved(path) == ["move", *range(database.MOST_WAITING), "later"]


async def test_moves_have_a_bound_too(db):
    async with busy(db):
        waiting = await queued(*(db.write_move(lambda tx: None) for _ in range(database.MOST_WAITING)))
        with refused("not-saved"):
            await db.write_move(lambda tx: None)
    await asyncio.gather(*waiting)


async def test_moves_go_first_but_leave_a_place_in_each_commit_for_other_writes(db, path):
    async with busy(db):
        others = await queued(*(db.write(note, "other") for _ in range(3)))
        moves = await queued(*(db.write_move(lambda tx: note(tx, "move")) for _ in range(70)))
    await asyncio.gather(*others, *moves)
    assert saved(path) == (["move"] * 31 + ["other"]) * 2 + ["move"] * 8 + ["other"]


async def test_a_deal_does_not_wait_when_nothing_is_being_written(db):
    (deal,) = await queued(db.wait_to_deal())
    assert deal.done()


async def test_under_load_two_deals_follow_each_commit_and_none_is_left_waiting(db):
    async def deal(number):
        await db.wait_to_deal()
        dealt.append(number)

    dealt, gate = [], Gate()
    async with busy(db):
        deals = await queued(*map(deal, range(7)))
        await queued(db.write_move(gate.wait))
        await asyncio.wait(deals, timeout=0.05)
        assert dealt == []
    async with gate.reached():
        assert dealt == [0, 1]
        deals.pop(3).cancel()
    await asyncio.wait_for(asyncio.gather(*deals), PATIENCE)
    assert dealt == [0, 1, 2, 4, 5, 6]


async def test_a_deal_that_is_no_longer_wanted_takes_nobodys_place(db):
    gate = Gate()
    async with busy(db):
        deals = await queued(
            *(db.wait_to_deal(lambda wanted=wanted: wanted) for wanted in [0, 0, 1, 0, 1, 1])
        )
        await queued(db.write_move(gate.wait))
    async with gate.reached():
        assert [deal.done() for deal in deals] == [True] * 5 + [False]
    await asyncio.wait_for(asyncio.gather(*deals), PATIENCE)


async def test_a_new_table_waits_its_turn_among_the_deals(db):
    registry, statements = Registry(Services(db, Random(1), time.time)), []
    host, setup, gate = Person(1, "mina", "mina", "en"), Setup(seka.GAME, seka.Rules()), Gate()
    watch_statements(db, statements.append)
    async with busy(db):
        *_, opening = await queued(
            db.wait_to_deal(), db.wait_to_deal(), registry.open(5, 6, host, setup, "en")
        )
        await queued(db.write(gate.wait))
    async with gate.reached():
        assert not any("tables" in each for each in statements)
    assert (await opening).state.host_id == host.id
    await registry.stop(0)


async def test_a_closed_table_takes_no_place_among_the_deals(db):
    registry, gate = Registry(Services(db, Random(1), time.time)), Gate()
    table = await registry.open(5, 6, Person(1, "mina", "mina", "en"), Setup(seka.GAME, seka.Rules()), "en")
    await table.close(1)
    async with busy(db):
        late, *deals = await queued(table.deal(1, table.decision), db.wait_to_deal(), db.wait_to_deal())
        await queued(db.write_move(gate.wait))
    async with gate.reached():
        assert all(deal.done() for deal in deals)
    with refused("table-gone"):
        await late
    await registry.stop(0)


async def test_bookkeeping_shares_the_next_commit(db, path):
    statements = []
    watch_statements(db, statements.append)
    db.write_soon(lambda tx: note(tx, "bookkeeping"))
    await db.write_move(lambda tx: note(tx, "move"))
    assert saved(path) == ["move", "bookkeeping"] and statements.count("COMMIT") == 1


async def test_bookkeeping_with_no_commit_to_share_gets_its_own(db, path):
    gate = Gate()
    db.write_soon(lambda tx: (note(tx, "bookkeeping"), gate.wait()))
    async with gate.reached():
        pass
    await db.write(note, "later")
    assert saved(path) == ["bookkeeping", "later"]


async def test_bookkeeping_is_saved_when_the_database_closes(path):
    db = await Database.open(path)
    await db.write(Session.run, "CREATE TABLE notes (text)")
    db.write_soon(lambda tx: note(tx, "bookkeeping"))
    await db.close()
    assert saved(path) == ["bookkeeping"]


async def test_bookkeeping_that_fails_is_logged_and_undoes_nothing_else(db, path, caplog):
    db.write_soon(lambda tx: (note(tx, "undone"), tx.run("not SQL")))
    await db.write(note, "kept")
    assert saved(path) == ["kept"] and "Bookkeeping failed" in caplog.text


# Several processes

STUCK_PROCESS = """
import asyncio, pathlib, sys, threading
from bot.store.db.database import Database

async def main():
    db, begun, stuck = await Database.open(pathlib.Path(sys.argv[1])), threading.Event(), threading.Event()

    def transaction(tx):
        begun.set()
        stuck.wait()
        tx.run("INSERT INTO notes VALUES ('stuck')")

    writing = asyncio.create_task(db.write(transaction))
    await asyncio.to_thread(begun.wait)
    stuck.set()
    print("stuck", flush=True)
    sys.stdin.read()  # The event loop stands still from the middle of the transaction on.
    await writing
    await db.close()

asyncio.run(main())
"""


async def test_a_process_whose_event_loop_is_blocked_does_not_stall_another(db, path, pytestconfig):
    pipe = asyncio.subprocess.PIPE
    other = await asyncio.create_subprocess_exec(
        sys.executable, "-c", STUCK_PROCESS, path, stdin=pipe, stdout=pipe, cwd=pytestconfig.rootpath
    )
    try:
        assert (await other.stdout.readline()).strip() == b"stuck"
        await db.write(note, "ours")
        assert (saved(path), other.returncode) == (["stuck", "ours"], None)
    finally:
        other.stdin.close()
        await other.wait()
    assert other.returncode == 0


def is_locked(path):
    try:
        with closing(WriteLock(path, timeout=0)) as lock, lock:
            return False
    except TimeoutError:
        return True


async def test_commits_and_checkpoints_hold_the_lock_that_processes_share(db, path):
    locked = {}
    watch_statements(db, lambda sql: locked.update({sql: is_locked(path)}))
    await db.write(note, "one")
    await db.wipe_log()
    assert locked["BEGIN IMMEDIATE"] and locked["COMMIT"] and locked["PRAGMA wal_checkpoint(TRUNCATE)"]
    assert not is_locked(path)


async def test_a_write_waits_for_another_processs_lock_and_is_refused_if_it_is_kept(db, path):
    with closing(WriteLock(path)) as lock, lock:
        with refused("not-saved"):
            await db.write(note, "too late")
        (waiting,) = await queued(db.write(note, "in time"))
        await asyncio.wait([waiting], timeout=0.05)
        assert saved(path) == []
    assert [await waiting] == saved(path) == ["in time"]


async def test_a_commit_is_flushed_to_the_drive_itself_on_macos_too(db):
    settings = [await db.write(Session.one, f"PRAGMA {name}") for name in ("synchronous", "fullfsync")]
    assert settings == [(2,), (1,)]  # 2 is FULL.


async def test_a_bug_that_raises_stop_iteration_does_not_stop_later_writes(db, path):
    with pytest.raises(RuntimeError):
        await db.write(lambda tx: next(iter(())))
    await db.write(note, "later")
    assert saved(path) == ["later"]
