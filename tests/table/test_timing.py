"""Turns, reminders, automatic deals, pauses and idleness."""

import asyncio
from contextlib import contextmanager

import pytest

from bot.computer import Level
from tests.support.playing import refused
from tests.support.tables import BORIS, CHO, MINA, with_tables


def moves(tables):
    return [action for (action,) in tables.sql("SELECT action FROM hand_steps WHERE action IS NOT NULL")]


@contextmanager
def read_only(tables):
    tables.sql("PRAGMA query_only = ON")
    yield
    tables.sql("PRAGMA query_only = OFF")


def hold_for_each_check(tables):
    """As the real front end does, until it has made sure that the prompt can be seen."""
    tables.check_prompt = lambda table: True


# Clicks that come late


@with_tables
async def test_two_people_who_deal_at_once_get_one_hand(tables):
    table = await tables.seat(MINA, BORIS)
    deals = [table.deal(each.id, table.decision) for each in (MINA, BORIS)]
    first, second = await asyncio.gather(*deals, return_exceptions=True)
    assert (first, second.reason.key) == (None, "table-stale")
    assert tables.sql("SELECT count(*) FROM hands") == [(1,)]
    assert tables.balances(MINA, BORIS) == [5_000, 5_000]


@with_tables
async def test_a_button_of_an_earlier_hand_does_nothing_in_this_one(tables):
    table = await tables.seat(MINA, BORIS)
    await tables.deal()
    old = table.decision
    await tables.play(MINA, "die")
    await tables.deal()
    with refused("table-stale"):
        await table.move(BORIS.id, old, "all-in")
    assert (tables.waiting(), table.view().pot) == ([BORIS], 200)


@pytest.mark.parametrize(("seconds", "move"), [(59.9, "check"), (60, "time-out")])
@with_tables
async def test_a_move_at_the_last_moment_leaves_the_next_player_a_full_turn(tables, seconds, move):
    table = await tables.seat(MINA, BORIS)
    await tables.deal()
    decision = table.decision
    await tables.wait(seconds)
    await asyncio.gather(table.move(MINA.id, decision, "check"), return_exceptions=True)
    await tables.wait(59.9)
    assert (moves(tables), tables.waiting()) == ([move], [BORIS])
    await tables.wait(0.2)
    assert moves(tables) == [move, "time-out"]


# Turns


@with_tables
async def test_no_time_runs_out_while_the_front_end_checks_the_prompt(tables):
    table = await tables.seat(MINA, BORIS)
    hold_for_each_check(tables)
    await tables.deal()
    await tables.wait(70)
    assert moves(tables) == []
    table.prompt_checked()
    await tables.wait(0.1)
    assert moves(tables) == ["time-out"]


@with_tables
async def test_a_move_during_that_check_counts_and_the_next_player_has_a_full_turn(tables):
    table = await tables.seat(MINA, BORIS)
    hold_for_each_check(tables)
    await tables.deal()
    await tables.wait(61)
    await tables.play(MINA, "check")
    table.prompt_checked()
    await tables.wait(59.9)
    assert (moves(tables), tables.waiting()) == (["check"], [BORIS])
    await tables.wait(0.2)
    table.prompt_checked()
    await tables.wait(0.1)
    assert moves(tables) == ["check", "time-out"]


@with_tables
async def test_a_slow_player_is_reminded_once_after_ten_seconds(tables):
    await tables.seat(MINA, BORIS)
    await tables.deal()
    await tables.wait(9.9)
    assert tables.reminders == []
    await tables.wait(0.2)
    assert tables.reminders == [[MINA]]
    await tables.wait(45)
    assert tables.reminders == [[MINA]]


@with_tables
async def test_walking_away_costs_one_hand(tables):
    table = await tables.seat(MINA, BORIS, CHO)
    await tables.deal()
    await tables.wait(60)
    await tables.play(BORIS, "pping", CHO, "die")
    await tables.wait(10)
    await tables.next_hand()
    assert table.state.hand_number == 2 and tables.seated() == tables.dealt_in() == [BORIS, CHO]
    assert tables.balances(MINA) == [9_900]


@with_tables
async def test_a_learner_alone_has_no_clock_and_no_automatic_deal(tables):
    table = await tables.seat(MINA)
    await table.add_computer(MINA.id, Level.EASY, "Computer")
    await tables.deal()
    await tables.wait(500)
    assert (tables.waiting(), tables.reminders) == ([MINA], [])
    await tables.play(MINA, "die")
    await tables.wait(500)
    assert (table.playing, table.state.sitting.hands) == (False, 1)


# A disk that takes nothing


@with_tables
async def test_a_turn_that_runs_out_meanwhile_is_taken_once_the_disk_is_back(tables):
    await tables.seat(MINA, BORIS)
    await tables.deal()
    with read_only(tables):
        await tables.wait(91)
    assert moves(tables) == []
    await tables.wait(5)
    assert moves(tables) == ["time-out"]


@pytest.mark.parametrize("presses", [1, 4, 40])
@with_tables
async def test_a_player_whose_move_could_not_be_saved_does_not_run_out_of_time(tables, presses):
    await tables.seat(MINA, BORIS)
    await tables.deal("1R 2R", "3G 8G")
    await tables.play(MINA, "pping")
    with read_only(tables):
        for _ in range(presses):
            await tables.wait(20)
            with refused("not-saved"):
                await tables.play(BORIS, "call")
    await tables.wait(55)
    await tables.play(BORIS, "call")
    assert tables.balances(MINA, BORIS) == [9_800, 10_200]


# Pauses


@pytest.mark.parametrize("how", ["a deal", "ending it", "a shorter pause"])
@with_tables
async def test_a_pause_cut_short_deals_in_only_those_who_are_back(tables, how):
    table = await tables.seat(MINA, BORIS, CHO)
    await tables.deal()
    await table.pause(MINA.id, 3600)
    await tables.fold_out(table)
    await tables.wait(60)
    await table.refresh_player(CHO)
    if how == "a deal":
        await tables.deal()
    else:
        await table.pause(MINA.id, seconds := 0 if how == "ending it" else 300)
        await tables.wait(seconds)
    await tables.next_hand()
    assert (table.state.hand_number, tables.dealt_in()) == (2, [MINA, CHO])
    assert table.state.seat_of(BORIS.id).sitting_out and tables.balances(BORIS) == [9_900]
