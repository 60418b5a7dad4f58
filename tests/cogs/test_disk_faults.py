"""When a change cannot be saved it is refused, and the table stays as it was."""

import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from bot.store.economy.audit import audit
from tests.support.guild import said

MOVES = "SELECT seat, action FROM hand_steps WHERE action IS NOT NULL"


@asynccontextmanager
async def full(guild):
    """The operating system lets no file grow past the present size of the write-ahead log."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (_log_size(guild), limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@asynccontextmanager
async def read_only(guild):
    """SQLite's own switch, as a file's permissions do not bind a connection that is already open."""
    writer = guild.env.bot.registry.services.db._writer
    writer.session.run("PRAGMA query_only = ON")
    yield
    writer.session.run("PRAGMA query_only = OFF")


@asynccontextmanager
async def locked(guild):
    with closing(sqlite3.connect(guild.settings.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def _log_size(guild):
    return Path(f"{guild.settings.database}-wal").stat().st_size


def saved(guild):
    with closing(sqlite3.connect(guild.settings.database)) as connection:
        assert audit(connection) == []
        return list(connection.iterdump())


async def refused_and_then_accepted(guild, fault, member, label):
    before = guild.text, saved(guild)
    async with fault(guild):
        assert "could not save that" in said(await guild.press(member, label))
    assert (guild.text, saved(guild)) == before
    await guild.press(member, label)
    assert guild.text != before[0]


@pytest.mark.parametrize("fault", [full, read_only])
async def test_a_join_a_deal_a_bet_and_a_payout_each_wait_for_the_disk(guild, fault):
    (mina,), boris = await guild.seat("mina"), guild.member("boris")
    for _ in ("refused", "accepted"):
        guild.rng.stack("3G 8G", "1R 2R")
    for member, label in [(boris, "Join"), (mina, "Deal"), (mina, "Pping"), (boris, "Call")]:
        await refused_and_then_accepted(guild, fault, member, label)
    assert guild.balances(mina, boris) == [10_200, 9_800]


async def test_a_move_is_refused_when_the_database_stays_locked(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await refused_and_then_accepted(guild, locked, mina, "Die")
    assert guild.balances(mina, boris) == [9_900, 10_100]


async def test_a_move_that_could_not_be_saved_earns_one_more_turn_and_no_more(guild):
    mina, _ = await guild.seat("mina", "boris")
    await guild.deal(mina)
    async with read_only(guild):
        await guild.press(mina, "Pping")
    await guild.wait(119)
    assert guild.sql(MOVES) == []
    await guild.wait(2)
    assert guild.sql(MOVES) == [(0, "time-out")]
