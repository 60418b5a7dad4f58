"""When a change cannot be saved it is refused, and the table stays as it was."""

import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from bot.store.audit import audit
from tests.discord.club import said

MOVES = "SELECT seat, action FROM hand_steps WHERE action IS NOT NULL"


@asynccontextmanager
async def full(club):
    """The operating system lets no file grow past the present size of the write-ahead log."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (_log_size(club), limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@asynccontextmanager
async def read_only(club):
    """SQLite's own switch, as a file's permissions do not bind a connection that is already open."""
    writer = club.env.bot.room.house.db._writer
    await writer.run("PRAGMA query_only = ON")
    yield
    await writer.run("PRAGMA query_only = OFF")


@asynccontextmanager
async def locked(club):
    with closing(sqlite3.connect(club.settings.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def _log_size(club):
    return Path(f"{club.settings.database}-wal").stat().st_size


def saved(club):
    with closing(sqlite3.connect(club.settings.database)) as connection:
        assert audit(connection) == []
        return list(connection.iterdump())


async def refused_and_then_accepted(club, fault, member, label):
    before = club.text, saved(club)
    async with fault(club):
        assert "could not save that" in said(await club.press(member, label))
    assert (club.text, saved(club)) == before
    await club.press(member, label)
    assert club.text != before[0]


@pytest.mark.parametrize("fault", [full, read_only])
async def test_a_join_a_deal_a_bet_and_a_payout_each_wait_for_the_disk(club, fault):
    (mina,), boris = await club.seat("mina"), club.member("boris")
    for _ in ("refused", "accepted"):
        club.rng.stack("3G 8G", "1R 2R")
    for member, label in [(boris, "Join"), (mina, "Deal"), (mina, "Pping"), (boris, "Call")]:
        await refused_and_then_accepted(club, fault, member, label)
    assert club.balances(mina, boris) == [10_200, 9_800]


async def test_a_move_is_refused_when_the_database_stays_locked(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    await refused_and_then_accepted(club, locked, mina, "Die")
    assert club.balances(mina, boris) == [9_900, 10_100]


async def test_a_turn_that_runs_out_meanwhile_is_taken_once_the_disk_is_back(club):
    mina, _ = await club.seat("mina", "boris")
    await club.deal(mina)
    async with read_only(club):
        await club.wait(90)
    assert club.sql(MOVES) == []
    await club.wait(6)
    assert club.sql(MOVES) == [(0, "check")]


@pytest.mark.parametrize("presses", [1, 4, 40])
async def test_a_player_whose_move_could_not_be_saved_does_not_run_out_of_time(club, presses):
    club.rng.stack("1R 2R", "3G 8G")
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    await club.press(mina, "Pping")
    async with read_only(club):
        for _ in range(presses):
            await club.wait(20)
            assert "could not save that" in said(await club.press(boris, "Call"))
    await club.wait(55)
    await club.press(boris, "Call")
    assert club.balances(mina, boris) == [9_800, 10_200]


async def test_a_move_that_could_not_be_saved_earns_one_more_turn_and_no_more(club):
    mina, _ = await club.seat("mina", "boris")
    await club.deal(mina)
    async with read_only(club):
        await club.press(mina, "Pping")
    await club.wait(119)
    assert club.sql(MOVES) == []
    await club.wait(2)
    assert club.sql(MOVES) == [(0, "check")]
