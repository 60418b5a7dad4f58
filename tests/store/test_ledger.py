"""The ledger and its transactions."""

import sqlite3
from random import Random

import pytest

from bot.games import seotda
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.store.db.connection import Session
from bot.store.economy import ledger, settlement
from bot.store.economy.ledger import Reason, Transfer
from bot.store.play import hand_history, hands
from tests.support.bank import GUILD, NOON, played_out


async def transfer(bank, key, amount):
    return Transfer(key, (await bank.account(1)).id, (await bank.account(2)).id, amount, Reason.GIFT)


async def test_the_same_key_twice_moves_chips_once(bank):
    gift = await transfer(bank, "gift:1", 300)
    for new in (1, 0):
        assert await bank.db.write(ledger.post, [gift, gift], NOON) == new
    assert await bank.balances(1, 2) == [9_700, 10_300]


@pytest.mark.parametrize("amount", [10_000, -1, 0.5])
async def test_an_overdraft_or_a_bad_amount_undoes_the_whole_transaction(bank, amount):
    transfers = [await transfer(bank, "good", 1), await transfer(bank, "bad", amount)]
    with pytest.raises(sqlite3.IntegrityError):
        await bank.db.write(ledger.post, transfers, NOON)
    assert await bank.balances(1, 2) == [10_000, 10_000]


async def test_a_hand_is_paid_once_whatever_is_asked_afterwards(bank):
    setup, terms = Setup(seotda.GAME, seotda.Rules()), Terms((500, 500), 100, 100)
    hand_id, hand = await bank.begin(setup, terms, [1, 2]), played_out(setup, terms, Random(1))
    await bank.end(hand_id, hand)
    await bank.db.write(hands.finish, hand_id, hand, NOON)
    await bank.db.write(settlement.pay_out, GUILD, hand_id, hand_history.outcomes_of(hand), NOON)
    await bank.end(hand_id)
    assert await bank.balances(1, 2) == [9_500 + stack for stack in hand.stacks]
    assert await bank.db.read(Session.run, "SELECT played FROM records") == [(1,), (1,)]
