"""Players who return to play after sitting out or missing hands."""

import asyncio

from bot.store.economy import chips
from tests.support.tables import BORIS, CHO, GUILD, MINA, with_tables


async def fold_to_the_end(tables):
    while tables.table.playing:
        await tables.play(tables.waiting()[0], "die")


@with_tables
async def test_a_player_can_stop_sitting_out_while_all_their_chips_are_in_the_hand(tables):
    table = await tables.seat(MINA, BORIS, limit=10_000)
    await tables.deal()
    await table.sit_out(BORIS.id)
    assert tables.balances(BORIS) == [0]
    await table.join(BORIS)
    assert not table.state.seat_of(BORIS.id).sitting_out


@with_tables
async def test_a_timeout_does_not_bring_back_what_was_so_before_the_deal(tables):
    table, db = await tables.seat(MINA, BORIS, CHO), tables.registry.services.db
    await chips.take(db, GUILD, MINA, CHO, 10_000, 1, tables.now())
    for _ in range(2):
        await tables.deal()
        await fold_to_the_end(tables)
    await chips.grant(db, GUILD, MINA, CHO, 10_000, 2, tables.now())
    await tables.deal()
    assert tables.waiting() == [CHO]
    await asyncio.sleep(61)
    seat = table.state.seat_of(CHO.id)
    assert (seat.away, seat.broke, seat.hands_missed) == (True, False, 0)
