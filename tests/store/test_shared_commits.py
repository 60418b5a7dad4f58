"""Single statements that wait for the lock are committed together."""

import asyncio
import sqlite3

import pytest

from bot.store.db.connection import Database, NotSaved

KEEP = "INSERT INTO dm_channels VALUES (?, 1)"


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "seotda.db")
    yield database
    await database.close()


async def kept(database):
    return [user for (user,) in await database.reader.run("SELECT user_id FROM dm_channels ORDER BY 1")]


async def test_each_is_on_the_disk_when_it_returns_and_those_that_waited_took_one_commit(database):
    statements = []
    await database._writer.connection.set_trace_callback(statements.append)

    async def keep(user):
        await database.write_one(KEEP, user)
        assert user in await kept(database)

    await asyncio.gather(*map(keep, range(10)))
    assert statements.count("COMMIT") == 2, "the first, and the nine that came meanwhile"


async def test_a_faulty_statement_fails_alone(database):
    results = await asyncio.gather(
        *(database.write_one(KEEP, n) for n in (1, 2, 1, 3)), return_exceptions=True
    )
    assert [type(result) for result in results] == [
        type(None),
        type(None),
        sqlite3.IntegrityError,
        type(None),
    ]
    assert await kept(database) == [1, 2, 3]


async def test_when_a_shared_commit_fails_only_those_who_are_told_so_are_lost(database, monkeypatch):
    run, commits = database._writer.run, iter([True, False, True])

    async def second_commit_fails(sql, *values):
        if sql == "COMMIT" and not next(commits):
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error
        return await run(sql, *values)

    monkeypatch.setattr(database._writer, "run", second_commit_fails)
    results = await asyncio.gather(
        *(database.write_one(KEEP, n) for n in (1, 2, 3, 4)), return_exceptions=True
    )
    assert [isinstance(result, NotSaved) for result in results] == [False, True, False, False]
    assert await kept(database) == [1, 3, 4]


async def test_when_a_shared_commit_is_cancelled_nobody_is_told_that_it_failed(database, monkeypatch):
    run, commits = database._writer.run, iter([False, True])

    async def second_commit_is_never_heard_of(sql, *values):
        rows = await run(sql, *values)
        if sql == "COMMIT" and next(commits):
            asyncio.current_task().cancel()
            await asyncio.sleep(0)
        return rows

    monkeypatch.setattr(database._writer, "run", second_commit_is_never_heard_of)
    results = await asyncio.gather(*(database.write_one(KEEP, n) for n in (1, 2, 3)), return_exceptions=True)
    assert [type(result) for result in results[1:]] == [asyncio.CancelledError] * 2
    assert await kept(database) == [1, 2, 3]
