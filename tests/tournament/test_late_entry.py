"""Late entry, and what a selfish entrant would do with it."""

import pytest

from bot.tournament import actions
from tests.support.playing import refused
from tests.support.tables import BORIS, CHANNEL, CHO, DARIA, MINA, PEOPLE, with_tables

SEVENTH = PEOPLE[6]


async def enter(tables, person, **known):
    await actions.enter(tables.director, 1, person, **known)
    await tables.wait(0)


def sizes(tables):
    return [len(table.state.players) for table in tables.all]


@with_tables
async def test_a_late_entrant_pays_the_fee_sees_no_cards_and_is_dealt_in_next_with_a_whole_stack(tables):
    await tables.start_tournament(2, fee=300)
    await enter(tables, CHO)
    assert tables.balances(CHO) == [9700] and tables.tournament.pool == 900
    assert CHO not in tables.dealt_in() and tables.table.state.seat_number(CHO.id) is None
    await tables.fold_out(tables.table)
    await tables.next_hand()
    assert tables.dealt_in()[-1] == CHO and tables.tournament.entrant(CHO.id).stack == 5000


@with_tables
async def test_a_late_entrant_cannot_look_at_a_hand_and_then_have_the_fee_back(tables):
    await tables.start_tournament(2, fee=300)
    await enter(tables, CHO)
    with refused("tournament-has-started"):
        await actions.withdraw(tables.director, 1, CHO.id)
    await actions.give_up(tables.director, 1, BORIS.id)
    await actions.give_up(tables.director, 1, MINA.id)
    await tables.wait(60)
    assert tables.tournament.is_over and not tables.tournament.no_shows


@with_tables
async def test_entry_closes_with_the_first_level_so_a_no_show_cannot_come_back_with_a_new_stack(tables):
    await tables.start_tournament(3, fee=300)
    while tables.tournament.entrant(CHO.id):
        for person in MINA, BORIS:
            await actions.note_click(tables.director, 1, person)
        with refused("tournament-already-entered"):
            await enter(tables, CHO)
        await tables.wait(10)
    for person in CHO, DARIA:
        with refused("tournament-too-late"):
            await enter(tables, person)
    assert tables.balances(CHO, DARIA) == [10_000, None]


@with_tables
async def test_entry_closes_as_soon_as_someone_gives_up(tables):
    await tables.start_tournament(3)
    await actions.give_up(tables.director, 1, CHO.id)
    with refused("tournament-too-late"):
        await enter(tables, DARIA)


@with_tables
async def test_nobody_buys_a_place_above_players_who_are_all_in(tables):
    await tables.start_tournament(3, "3G 8G", "2A 7A", "4A 5A", fee=300)
    await tables.play_at(tables.table, "all-in")
    with refused("tournament-wait-for-all-in"):
        await enter(tables, DARIA)
    assert tables.balances(DARIA) == [None]
    await tables.fold_out(tables.table)
    await enter(tables, DARIA)


@with_tables
async def test_a_seventh_entrant_gets_a_thread_and_the_channels_table_sends_players_there(tables):
    await tables.start_tournament(6)
    await enter(tables, SEVENTH)
    await tables.restart()
    await tables.fold_out(tables.table)
    await tables.next_hand()
    assert sizes(tables) == [4, 3] and tables.all[0].state.channel_id == CHANNEL

    await actions.give_up(tables.director, 1, SEVENTH.id)
    for table in tables.all:
        await tables.fold_out(table)
    await tables.next_hand()
    assert sizes(tables) == [6] and tables.table


@pytest.mark.parametrize("known_since", ["the sign-up", "this click"])
@with_tables
async def test_without_threads_entry_stops_at_one_table(tables, known_since):
    await tables.start_tournament(5, thread_obstacle="create" if known_since == "the sign-up" else "")
    await enter(tables, PEOPLE[5])
    with refused("tournament-full", most=6):
        await enter(
            tables, SEVENTH, thread_obstacles={CHANNEL: "create"} if known_since == "this click" else None
        )


@pytest.mark.parametrize("entrants", [6, 12])
@with_tables
async def test_a_friends_entry_cannot_cancel_a_tournament_by_needing_a_thread_that_is_refused(
    tables, entrants
):
    await tables.start_tournament(entrants, fee=300)
    tables.may_create_threads, friend = False, PEOPLE[entrants]
    await enter(tables, friend)
    assert tables.tournament.status == "playing" and tables.balances(friend) == [10_000]
    await tables.fold_out(tables.all[0])
    await tables.next_hand()
    assert set(sizes(tables)) == {6}
