"""Claims, gifts, corrections, seasons and erasures, at once and at their limits."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.games import seotda
from bot.games.setup import Setup
from bot.games.state import Terms
from bot.i18n import Refusal
from bot.state.table import Seat, TableState
from bot.store import guilds
from bot.store.db.database import Database
from bot.store.economy import seasons
from bot.store.economy.accounts import DAY
from bot.store.economy.ledger import MAX_BALANCE
from bot.store.play import tables
from bot.store.privacy import erasure
from tests.support.bank import ADMIN, GUILD, NOON, Bank, person, played_out

SETUP, TERMS = Setup(seotda.GAME, seotda.Rules()), Terms((500, 500), 100, 100)


async def at_once(*deeds):
    """What each was refused with, or "done", sorted."""
    results = await asyncio.gather(*deeds, return_exceptions=True)
    return sorted(result.reason.key if result else "done" for result in results)


@pytest.fixture
async def twin(bank):
    """The same file through connections of its own, as another process would have it."""
    other = Bank(await Database.open(bank.path), bank.path)
    yield other
    await other.db.close()


async def test_simultaneous_claims_pay_once(bank, twin):
    assert await at_once(*[each.claim(1) for each in (bank, twin) * 3]) == ["daily-claimed"] * 5 + ["done"]
    assert await bank.balances(1) == [12_000]


async def test_simultaneous_gifts_never_overdraw(bank, twin):
    gifts = [each.give(1, 2, 3_000, deed) for deed, each in enumerate((bank, twin) * 3, 1)]
    assert await at_once(*gifts) == ["done"] * 3 + ["gift-too-much"] * 3
    assert await bank.balances(1, 2) == [1_000, 19_000]


async def test_a_repeated_interaction_moves_chips_once(bank):
    for deed in (lambda: bank.give(1, 2, 6_000, 1), lambda: bank.grant(1, 50, 2), lambda: bank.take(1, 7, 3)):
        assert await at_once(deed(), deed()) == ["chips-already-moved", "done"]
    assert await bank.balances(1, 2) == [4_043, 16_000]


async def test_a_cap_limits_what_any_number_of_new_accounts_can_funnel_in_a_day(bank):
    await bank.db.write(guilds.change, GUILD, gift_cap=1_000)
    results = await at_once(*[bank.give(stooge, 1, 250) for stooge in range(2, 12)])
    assert results == ["done"] * 4 + ["gift-over-cap"] * 6
    await bank.give(1, 2, 100)
    with pytest.raises(Refusal, match="left=0"):
        await bank.give(12, 1, 1, now=NOON + DAY / 2 - 1)
    await bank.give(12, 1, 1_000, now=NOON + DAY / 2)
    assert await bank.balances(1) == [11_900]


async def test_nothing_but_a_win_passes_the_largest_balance(bank):
    await bank.grant(1, MAX_BALANCE - 10_000)
    hand_id = await bank.begin(SETUP, TERMS, [1, 2])
    assert await at_once(bank.grant(1, 1), bank.give(2, 1, 1), bank.claim(1)) == ["chips-past-largest"] * 3

    endings = (played_out(SETUP, TERMS, Random(seed)) for seed in range(99))
    await bank.end(hand_id, next(hand for hand in endings if hand.stacks == (1_000, 0)))
    assert await bank.balances(1, 2) == [MAX_BALANCE + 500, 9_500]


async def test_a_season_waits_for_hands_and_touches_no_other_server(bank):
    await bank.give(1, 2, 4_000)
    hand_id = await bank.begin(SETUP, TERMS, [1, 2])
    await bank.db.write(seasons.start, GUILD + 1, 2, 10_000, ADMIN, NOON)
    with pytest.raises(seasons.HandsInPlay):
        await bank.db.write(seasons.start, GUILD, 2, 10_000, ADMIN, NOON)
    await bank.end(hand_id)
    assert await bank.balances(1, 2) == [6_000, 14_000]

    await bank.db.write(guilds.change, GUILD, starting_chips=7_000)
    await bank.db.write(seasons.start, GUILD, 2, 7_000, ADMIN, NOON)
    assert await bank.balances(1, 2, ADMIN.id) == [7_000] * 3


async def test_an_erasure_waits_for_a_table_that_another_process_holds(bank):
    await bank.claim(1)
    await bank.claim(11)
    table_id = await bank.db.write(tables.create, GUILD, 5)
    await bank.db.write(tables.save, TableState(table_id, GUILD, 5, "en", SETUP, 11, (Seat(person(11), 0),)))
    with pytest.raises(tables.StillAtTable):
        await bank.db.write(erasure.erase, 11, None, NOON)
    await bank.db.write(erasure.erase, 1, None, NOON)
    assert await bank.balances(1, 11, 2) == [0, 12_000, 10_000]


async def test_a_gift_to_someone_erased_brings_no_starting_chips_with_it(bank):
    await bank.account(1)
    await bank.db.write(erasure.erase, 1, GUILD, NOON)
    await bank.give(2, 1, 5)
    assert await bank.balances(1) == [5]


async def test_a_deletion_that_a_backup_held_up_is_finished_by_the_next_process(tmp_path):
    path = tmp_path / "seotda.db"
    db = await Database.open(path)
    await Bank(db, path).claim(1)
    with closing(sqlite3.connect(path, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM accounts").fetchall()
        await db.write(erasure.erase, 1, GUILD, NOON)
        await db.wipe_log()
        await db.close()
        backup.execute("COMMIT")
        assert path.with_suffix(".db-wal").stat().st_size
        db = await Database.open(path)
        assert not path.with_suffix(".db-wal").stat().st_size
        await db.close()
    assert b"player1" not in path.read_bytes()
