"""A table's commits, with no front end."""

import asyncio

from bot.computer import Level
from bot.state.table import OWN_CHIPS, PRACTICE
from bot.table.formats import PracticeFormat, record_hand
from tests.support.playing import refused
from tests.support.tables import BORIS, CHO, MINA, with_tables


@with_tables
async def test_a_deal_takes_each_stack_and_the_settlement_pays_it_back(tables):
    await tables.seat(MINA, BORIS)
    await tables.deal("3G 8G", "2A 7A")
    assert tables.balances(MINA, BORIS) == [5000, 5000]
    await tables.play(MINA, "pping", BORIS, "call")
    assert tables.balances(MINA, BORIS) == [10_200, 9800]


@with_tables
async def test_of_two_clicks_on_one_decision_only_the_first_counts(tables):
    table = await tables.seat(MINA, BORIS)
    await tables.deal()
    clicks = [table.move(MINA.id, table.decision, "pping") for _ in range(2)]
    first, second = await asyncio.gather(*clicks, return_exceptions=True)
    assert (first, second.reason.key, table.view().pot) == (None, "table-stale", 300)


@with_tables
async def test_leaving_is_not_a_move(tables):
    table = await tables.seat(MINA, BORIS, CHO)
    await tables.deal()
    with refused("move-not-offered"):
        await tables.play(MINA, "leave")
    assert table.still_in(MINA.id)


@with_tables
async def test_a_move_that_cannot_be_saved_changes_nothing(tables):
    table = await tables.seat(MINA, BORIS)
    await tables.deal()
    before = table.state, table.view(0), len(tables.events)
    tables.disk.sqlite.execute("PRAGMA query_only = ON")
    with refused("not-saved"):
        await tables.play(MINA, "pping")
    assert (table.state, table.view(0), len(tables.events)) == before


@with_tables
async def test_a_restart_brings_back_the_same_table_and_hand(tables):
    table = await tables.seat(MINA, BORIS, CHO)
    await tables.deal()
    await tables.play(MINA, "half")
    await tables.restart()
    assert tables.table is not table
    assert (tables.table.state, tables.table.view(1)) == (table.state, table.view(1))


@with_tables
async def test_a_turn_is_timed_from_when_its_prompt_appeared(tables):
    table = await tables.seat(MINA, BORIS)
    tables.connected = False
    await tables.deal()
    await tables.wait(200)
    table.prompt_appeared(table.decision)
    await tables.wait(59)
    assert tables.waiting() == [MINA]
    await tables.wait(2)
    assert tables.waiting() == [BORIS]


@with_tables
async def test_a_hand_whose_prompt_never_appears_is_refunded(tables):
    table = await tables.seat(MINA, BORIS)
    tables.connected = False
    await tables.deal()
    await tables.wait(601)
    assert (table.state.closed, tables.balances(MINA, BORIS)) == ("unreachable", [10_000, 10_000])


@with_tables
async def test_the_format_is_practice_for_as_long_as_a_computer_sits(tables):
    table = await tables.seat(MINA, BORIS)
    await table.add_computer(MINA.id, Level.EASY, "Computer")
    await tables.restart()
    assert tables.table.state.format == PRACTICE
    await tables.table.remove_computer(MINA.id)
    assert tables.table.state.format == OWN_CHIPS
    assert [seat.accepted for seat in tables.table.state.seats] == [True, False]


@with_tables
async def test_a_table_takes_its_stacks_from_whatever_format_it_names(tables):
    class Handicap(PracticeFormat):
        def begin_hand(self, tx, state, dealer_id, now):
            return record_hand(tx, state, state.seats, [300, 900], now)

    tables.registry.services.formats[OWN_CHIPS] = Handicap()
    table = await tables.seat(MINA, BORIS)
    await tables.deal()
    assert [seat.stack for seat in table.view().seats] == [200, 800]
    await tables.play(MINA, "die")
