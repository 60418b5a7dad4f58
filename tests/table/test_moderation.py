"""Bans, and removal by a moderator."""

import pytest

from bot.i18n import Refusal
from bot.store import bans, daily_scores
from bot.store.economy import leaderboard
from bot.store.economy.leaderboard import Ranking
from bot.store.privacy import erasure, export
from bot.table import erasure as table_erasure
from bot.table.roles import Role
from bot.tournament import actions, banning
from tests.support.bank import ADMIN, GUILD
from tests.support.nights import play_out
from tests.support.tables import BORIS, CHO, DARIA, MINA, with_tables

MODERATOR = Role.MODERATOR


def ban(tables, member):
    return banning.ban(tables.director, GUILD, ADMIN, member)


def refused(key):
    return pytest.raises(Refusal, match=rf"^{key}( |$)")


async def ranked(tables, by=Ranking.CHIPS):
    return {each.user_id for each in await tables.db.read(leaderboard.leaders, GUILD, by, 0, 10)}


async def delete_data(tables, member):
    await table_erasure.withdraw(tables.registry, member.id, None)
    await tables.db.write(erasure.erase, member.id, None, tables.now())


@with_tables
async def test_a_banned_host_loses_the_role_at_once_but_plays_the_hand_out_and_wins_it(tables):
    table = await tables.seat(MINA, BORIS)
    await tables.deal("3G 8G", "2A 7A")
    await ban(tables, MINA)
    assert table.state.host_id == BORIS.id
    await tables.restart()
    await tables.play(MINA, "pping", BORIS, "call")
    assert tables.balances(MINA, BORIS) == [10_200, 9_800] and tables.seated() == [BORIS]
    assert await ranked(tables) == await ranked(tables, Ranking.WINNINGS) == {BORIS.id}
    with refused("banned"):
        await tables.table.join(MINA)


@with_tables
async def test_a_ban_takes_the_seat_at_once_between_hands_or_at_the_deal_if_the_table_missed_it(tables):
    await tables.seat(MINA, BORIS, CHO, DARIA)
    await ban(tables, BORIS)
    assert tables.seated() == [MINA, CHO, DARIA]
    await tables.db.write(bans.set_banned, GUILD, CHO.id, True)
    await tables.deal()
    assert tables.dealt_in() == tables.seated() == [MINA, DARIA]


@pytest.mark.parametrize("has_played", [False, True])
@with_tables
async def test_a_ban_needs_no_account_and_outlives_a_deletion_until_it_is_lifted(tables, has_played):
    if has_played:
        await tables.bank.account(MINA.id)
    await ban(tables, MINA)
    await delete_data(tables, MINA)
    assert (await export.everything_about(tables.db, MINA.id))["banned_in"] == [str(GUILD)]
    await tables.bank.claim(MINA.id)
    assert await ranked(tables) == set()
    for attempt in (tables.seat(MINA), tables.sign_up(0), tables.bank.give(MINA.id, BORIS.id, 1)):
        with refused("banned"):
            await attempt
    with refused("gift-to-banned"):
        await tables.bank.give(BORIS.id, MINA.id, 1)
    await banning.unban(tables.director, GUILD, ADMIN, MINA)
    await tables.seat(MINA)
    assert await ranked(tables) == {MINA.id}


@with_tables
async def test_lifting_a_ban_does_not_put_back_someone_who_was_taken_off_the_leaderboard(tables):
    await tables.bank.account(MINA.id)
    await tables.db.write(leaderboard.set_ranked, GUILD, MINA.id, False)
    await ban(tables, MINA)
    await banning.unban(tables.director, GUILD, ADMIN, MINA)
    assert await ranked(tables) == set()


@with_tables
async def test_the_banned_are_off_the_daily_deals_ranking_until_the_ban_is_lifted(tables):
    async def places_after_entering(*scores):
        for member, score in scores:
            await tables.db.write(daily_scores.enter, GUILD, "seka", 1, member, score)
        ranking = await tables.db.read(daily_scores.ranking, GUILD, "seka", 1, MINA.id, 10)
        return [(each.place, each.user_id) for each in ranking.entries]

    assert await places_after_entering((MINA, 90), (BORIS, 50)) == [(1, MINA.id), (2, BORIS.id)]
    await ban(tables, MINA)
    assert await places_after_entering((MINA, 90)) == [(1, BORIS.id)]
    await banning.unban(tables.director, GUILD, ADMIN, MINA)
    assert await places_after_entering((MINA, 90)) == [(1, MINA.id), (2, BORIS.id)]


@with_tables
async def test_a_banned_organiser_has_the_fee_back_and_the_sign_up_passes_on(tables):
    sign_up = await tables.sign_up(3, fee=500)
    await ban(tables, MINA)
    assert tables.balances(MINA, BORIS) == [10_000, 9_500] and tables.tournament.organiser_id == BORIS.id
    with refused("banned"):
        await actions.enter(tables.director, sign_up, MINA)


@with_tables
async def test_the_banned_play_a_started_tournament_out_but_cannot_enter_it_late(tables):
    started = await tables.start_tournament(2, "3G 8G", "2A 7A", fee=500)
    leader = tables.dealt_in()[0]
    for member in (leader, CHO):
        await ban(tables, member)
    with refused("banned"):
        await actions.enter(tables.director, started, CHO)
    await play_out(tables)
    assert tables.balances(leader) == [10_500]


@with_tables
async def test_a_moderator_cannot_win_a_pot_by_removing_the_rival(tables):
    table = await tables.seat(MINA, BORIS)
    await tables.deal("2A 7A", "3G 8G")
    await table.remove_as_moderator(MINA.id, MODERATOR, BORIS.id)
    await tables.play(MINA, "pping", BORIS, "call")
    assert tables.balances(MINA, BORIS) == [9_800, 10_200] and tables.seated() == [MINA]


@with_tables
async def test_only_a_moderator_who_is_not_seated_removes_the_host_whose_role_passes_at_once(tables):
    table = await tables.seat(MINA, BORIS)
    await tables.deal()
    with refused("remove-moderators-only"):
        await table.remove_as_moderator(CHO.id, Role.MEMBER, MINA.id)
    with refused("remove-own-host"):
        await table.remove_as_moderator(BORIS.id, MODERATOR, MINA.id)
    await table.remove_as_moderator(CHO.id, MODERATOR, MINA.id)
    assert table.state.host_id == BORIS.id and table.still_in(MINA.id)


@with_tables
async def test_a_host_cannot_undo_a_moderators_removal_even_after_a_deletion(tables):
    table = await tables.seat(MINA, BORIS)
    await table.remove_as_moderator(CHO.id, MODERATOR, BORIS.id)
    with refused("let-back-moderators-only"):
        await table.let_back(MINA.id, str(BORIS.id))
    await delete_data(tables, BORIS)
    await tables.restart()
    table = tables.table
    (mark,) = table.state.removed_marks
    with refused("let-back-moderators-only"):
        await table.let_back(MINA.id, mark)
    for attempt in (table.join(BORIS), table.let_back_as_moderator(BORIS.id, MODERATOR, mark)):
        with refused("table-removed-by-moderator"):
            await attempt
    await table.let_back_as_moderator(CHO.id, MODERATOR, mark)
    await tables.bank.claim(BORIS.id)
    await table.join(BORIS)


@with_tables
async def test_a_moderator_whom_the_host_removed_can_neither_hit_back_nor_have_it_undone(tables):
    table = await tables.seat(MINA, BORIS, CHO)
    await table.remove_player(MINA.id, BORIS.id)
    with refused("table-removed"):
        await table.remove_as_moderator(BORIS.id, MODERATOR, MINA.id)
    with refused("let-back-not-by-moderator"):
        await table.let_back_as_moderator(DARIA.id, MODERATOR, str(BORIS.id))
