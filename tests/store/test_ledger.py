"""The ledger and its transactions."""

import asyncio
import sqlite3
from random import Random

import pytest

from bot.games import seotda
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.store.economy import ledger
from bot.store.economy.ledger import Reason, Transfer
from tests.support.bank import NOON, played_out


async def transfer(bank, key, amount):
    return Transfer(key, (await bank.account(1)).id, (await bank.account(2)).id, amount, Reason.GIFT)


async def test_the_same_key_twice_moves_chips_once(bank):
    gift = await transfer(bank, "gift:1", 300)
    for new in (1, 0):
        async with bank.db.write() as tx:
            assert await ledger.post(tx, [gift, gift], NOON) == new
    assert await bank.balances(1, 2) == [9_700, 10_300]


@pytest.mark.parametrize("amount", [10_000, -1, 0.5])
async def test_an_overdraft_or_a_bad_amount_undoes_the_whole_transaction(bank, amount):
    transfers = [await transfer(bank, "good", 1), await transfer(bank, "bad", amount)]
    with pytest.raises(sqlite3.IntegrityError):
        async with bank.db.write() as tx:
            await ledger.post(tx, transfers, NOON)
    assert await bank.balances(1, 2) == [10_000, 10_000]


async def test_no_reader_sees_half_a_write(bank):
    first, second = await transfer(bank, "first", 1), await transfer(bank, "second", 10)
    async with bank.db.write() as tx:
        for half in (first, second):
            await ledger.post(tx, [half], NOON)
            assert await bank.balances(1, 2) == [10_000, 10_000]
    assert await bank.balances(1, 2) == [9_989, 10_011]


async def test_a_cancelled_write_is_undone_and_takes_no_other_with_it(bank):
    doomed, halfway = await transfer(bank, "doomed", 500), asyncio.Event()

    async def write_and_hang():
        async with bank.db.write() as tx:
            await ledger.post(tx, [doomed], NOON)
            halfway.set()
            await asyncio.Future()

    hanging = asyncio.create_task(write_and_hang())
    await halfway.wait()
    giving = asyncio.create_task(bank.give(1, 2, 7))
    await asyncio.sleep(0)
    hanging.cancel()
    await giving
    assert await bank.balances(1, 2) == [9_993, 10_007]


async def test_a_hand_is_paid_once_whatever_is_asked_afterwards(bank):
    setup, terms = Setup(seotda.GAME, seotda.Rules()), Terms((500, 500), 100, 100)
    hand_id, hand = await bank.begin(setup, terms, [1, 2]), played_out(setup, terms, Random(1))
    for ending in (hand, hand, None):
        await bank.end(hand_id, ending)
    assert await bank.balances(1, 2) == [9_500 + stack for stack in hand.stacks]
    assert await bank.db.reader.run("SELECT played FROM records") == [(1,), (1,)]
