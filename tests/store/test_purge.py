"""Deleting a server's data a little at a time."""

from contextlib import suppress
from random import Random

import pytest

from bot.games import seotda
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.i18n import Refusal
from bot.store import discord_ids, member_data
from bot.store.db.connection import Session
from bot.store.economy import accounts, chips, seasons
from bot.store.play import tables
from bot.store.privacy import erasure, purge, retention
from tests.support.bank import ADMIN, GUILD, NOON, person, played_out

OTHER = GUILD + 1
SETUP = Setup(seotda.GAME, seotda.Rules(), stake=10, ante=10, limit=500)
TERMS = Terms((500,) * 3, 10, 10)


class Crash(Exception):
    pass


async def contents(db):
    names = await db.read(
        Session.run, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    )
    return {name: await db.read(Session.run, f"SELECT * FROM {name}") for (name,) in names}


async def fill(bank):
    """With every kind of row, chips that were passed on, and a hand in play."""
    await bank.give(1, 2, 10_000)
    await bank.give(2, 3, 20_000)
    await bank.db.write(seasons.start, GUILD, 2, 10_000, ADMIN, NOON)
    await bank.grant(4, 5)
    for seed in range(2):
        await bank.end(await bank.begin(SETUP, TERMS, [1, 2, 3]), played_out(SETUP, TERMS, Random(seed)))
    await bank.db.write(erasure.erase, 3, GUILD, NOON)
    await bank.db.write(discord_ids.keep_dm_channel, 2, 22)
    hand_id = await bank.begin(SETUP, TERMS, [1, 2, 4])
    table_id = await bank.db.write(tables.create, GUILD, 1)
    await bank.db.write(Session.run, "UPDATE tables SET hand_id = ? WHERE id = ?", hand_id, table_id)


def crash_after(monkeypatch, db, changes):
    """The process dies once so many transactions have changed something."""
    write, left = type(db).write, [changes]

    async def doomed(*transaction):
        before = await contents(db)
        result = await write(db, *transaction)
        left[0] -= await contents(db) != before
        if not left[0]:
            raise Crash
        return result

    monkeypatch.setattr(db, "write", doomed)


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(member_data, "BATCH", 3)
    monkeypatch.setattr(purge, "PAUSE", 0)


async def test_a_crash_after_any_batch_leaves_the_books_balanced_and_the_rest_goes_later(bank, monkeypatch):
    await bank.db.write(chips.give, OTHER, person(1), person(9), 5, 1000, NOON)
    await bank.db.write(discord_ids.keep_dm_channel, 1, 11)
    other_server_alone, crashes = await contents(bank.db), 0
    await fill(bank)
    while GUILD in (servers := await bank.db.read(retention.purge_times)):
        assert servers.keys() == {GUILD, OTHER}
        assert await bank.db.read(purge.unfinished) == ({GUILD} if crashes else set())
        crash_after(monkeypatch, bank.db, 1)
        with suppress(Crash):
            await purge.run(bank.db, GUILD)
        crashes += 1
        assert bank.findings() == []
    assert crashes > 10
    assert await contents(bank.db) == other_server_alone


async def test_no_account_opens_in_a_half_deleted_server(bank, monkeypatch):
    await fill(bank)
    with monkeypatch.context() as patched, pytest.raises(Crash):
        crash_after(patched, bank.db, 3)
        await purge.run(bank.db, GUILD)
    with pytest.raises(Refusal) as refused:
        await bank.account(1)
    assert refused.value.reason.key == "server-being-deleted"
    assert await bank.db.read(accounts.find, GUILD, 1) == {}
    await purge.run(bank.db, GUILD)
    assert await bank.balances(1) == [10_000]
