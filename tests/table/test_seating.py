"""Who sits, who hosts, who opens, and who may stop a hand."""

import pytest

from bot.games import seka, seotda
from bot.table.roles import Role
from tests.support.playing import refused
from tests.support.tables import BORIS, CHO, MINA, PEOPLE, with_tables

both_games = pytest.mark.parametrize("game", [seotda.GAME, seka.GAME], ids=lambda game: game.name)


async def host_three_tables(tables, member):
    for number in range(3):
        await tables.seat(member, channel=10 * member.id + number)


@with_tables
async def test_a_server_has_fifty_tables_at_most(tables):
    for host in PEOPLE[:50]:
        await tables.seat(host, channel=host.id)
    with refused("table-too-many", most=50):
        await tables.seat(PEOPLE[50])


@with_tables
async def test_someone_who_sits_out_keeps_their_seat_for_as_long_as_they_like(tables):
    table = await tables.seat(MINA, BORIS, CHO)
    await tables.deal()
    await tables.fold_out(table)
    await table.sit_out(CHO.id)
    for _ in range(4):
        await tables.next_hand()
        assert table.playing and tables.dealt_in() == [MINA, BORIS]
        await tables.fold_out(table)
    assert tables.seated() == [MINA, BORIS, CHO]
    await table.refresh_player(CHO)
    await table.join(CHO)
    await tables.next_hand()
    assert tables.dealt_in() == [MINA, BORIS, CHO]


# The opening


@both_games
@pytest.mark.parametrize("trickster", [MINA, BORIS, CHO], ids=["first", "second", "third"])
@with_tables
async def test_the_opening_goes_round_though_a_player_leaves_and_joins_after_each_hand(
    tables, game, trickster
):
    table, openers = await tables.seat(MINA, BORIS, CHO, game=game), []
    for _ in range(4):
        await tables.deal()
        openers += tables.waiting()
        await tables.fold_out(table)
        await table.leave(trickster.id)
        await table.join(trickster)
    assert openers == [MINA, BORIS, CHO, MINA]


@with_tables
async def test_the_opening_goes_round_though_a_player_times_out_and_joins_again(tables):
    await tables.seat(MINA, BORIS, CHO, game=seka.GAME)
    await tables.deal()
    await tables.wait(60)
    await tables.play(BORIS, "fold")
    await tables.restart()
    await tables.table.join(MINA)
    for opener in (BORIS, CHO, MINA):
        await tables.deal()
        assert tables.waiting() == [opener]
        await tables.fold_out(tables.table)


# The host


@with_tables
async def test_the_hosts_role_skips_someone_who_has_three_tables(tables):
    table = await tables.seat(MINA, BORIS, CHO)
    await host_three_tables(tables, BORIS)
    await table.leave(MINA.id)
    assert table.state.host_id == CHO.id


@with_tables
async def test_a_table_that_nobody_may_inherit_finishes_its_hand_first(tables):
    table = await tables.seat(MINA, BORIS, CHO)
    for member in (BORIS, CHO):
        await host_three_tables(tables, member)
    await tables.deal()
    await table.leave(MINA.id)
    assert table.playing and table.state.closing
    await tables.play(BORIS, "die")
    assert (tables.table, tables.balances(MINA, BORIS, CHO)) == (None, [9_900, 9_900, 10_200])


@with_tables
async def test_a_host_who_removes_the_rival_and_leaves_loses_the_hand_and_the_table(tables):
    table = await tables.seat(MINA, BORIS)
    await tables.deal()
    await table.remove_player(MINA.id, BORIS.id)
    await table.leave(MINA.id)
    assert (table.state.closed, tables.balances(MINA, BORIS)) == ("empty", [9_900, 10_100])


# Moderators


@pytest.mark.parametrize(("move", "leaves"), [("all-in", False), ("die", False), ("all-in", True)])
@with_tables
async def test_a_moderator_cannot_void_a_hand_that_they_have_chips_in(tables, move, leaves):
    table = await tables.seat(MINA, BORIS, CHO)
    await tables.deal()
    await tables.play(MINA, move)
    if leaves:
        await table.leave(MINA.id)
    with refused("table-void-own-hand"):
        await table.close(MINA.id, Role.MODERATOR, void=True)
    await table.close(MINA.id, Role.MODERATOR)
    assert table.state.closing and tables.waiting() == [BORIS]
