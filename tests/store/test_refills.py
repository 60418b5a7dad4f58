"""Who may have a refill, and how often."""

import asyncio

import pytest

from bot.games import seotda
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.i18n import Refusal
from bot.store import guilds
from bot.store.economy import refills
from bot.store.economy.accounts import DAY
from bot.store.privacy import erasure
from tests.support.bank import GUILD, NOON, person


async def refill(bank, now=NOON):
    """The chips paid to member 1, or why none were. The offer must agree."""
    offered = await bank.db.read(refills.offer, GUILD, 1, now)
    try:
        paid = await bank.db.write(refills.claim, GUILD, person(1), now)
    except Refusal as refusal:
        assert not offered
        return refusal.reason.key
    assert paid == offered
    return paid


async def leave_with(bank, chips):
    await bank.take(1, (await bank.account(1)).balance - chips)


@pytest.mark.parametrize(
    ("least_stake", "chips", "outcome"),
    [
        (1, 0, 5_000),
        (1, 100, 5_000),
        (1, 101, "refill-not-needed"),
        (500, 500, 5_000),
        (500, 501, "refill-not-needed"),
    ],
)
async def test_a_refill_is_for_one_who_cannot_pay_the_default_ante_and_a_chip(
    bank, least_stake, chips, outcome
):
    await bank.db.write(guilds.change, GUILD, least_stake=least_stake)
    await leave_with(bank, chips)
    assert await refill(bank) == outcome


async def test_chips_in_play_count(bank):
    setup = Setup(seotda.GAME, seotda.Rules(), stake=10, ante=10, limit=10_000)
    hand_id = await bank.begin(setup, Terms((10_000,) * 2, 10, 10), [1, 2])
    assert (await bank.balances(1), await refill(bank)) == ([0], "refill-not-needed")
    await bank.end(hand_id)


async def test_there_are_three_a_day_and_deleting_ones_data_brings_no_more(bank):
    for _ in range(3):
        await leave_with(bank, 0)
        assert await refill(bank) == 5_000
    await bank.db.write(erasure.erase, 1, GUILD, NOON)
    assert await bank.balances(1) == [0]
    assert await refill(bank) == await refill(bank, NOON - DAY) == "refill-none-left"
    assert await refill(bank, NOON + DAY // 2) == 5_000


async def test_there_is_none_on_a_day_of_giving_even_after_a_deletion(bank):
    await bank.give(1, 2, 10_000)
    assert await refill(bank) == "refill-after-gift"
    await bank.db.write(erasure.erase, 1, GUILD, NOON)
    assert await refill(bank) == "refill-after-gift"
    await bank.give(2, 1, 50, now=NOON + DAY)  # Receiving is no obstacle.
    assert await refill(bank, NOON + DAY) == 5_000


async def test_claims_at_the_same_moment_pay_once(bank):
    await leave_with(bank, 0)
    await asyncio.gather(
        *[bank.db.write(refills.claim, GUILD, person(1), NOON) for _ in range(5)], return_exceptions=True
    )
    assert await bank.balances(1) == [5_000]
