"""Players who return to play after sitting out or missing hands."""

from tests.support.tables import BORIS, CHO, MINA, with_tables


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
    table = await tables.seat(MINA, BORIS, CHO)
    await tables.bank.take(CHO.id, 10_000)
    for _ in range(2):
        await tables.deal()
        await tables.fold_out(table)
    await tables.bank.grant(CHO.id, 10_000)
    await tables.deal()
    assert tables.waiting() == [CHO]
    await tables.wait(61)
    seat = table.state.seat_of(CHO.id)
    assert (seat.away, seat.broke, seat.hands_missed) == (True, False, 0)
