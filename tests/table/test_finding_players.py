"""Telling a waiting host, and calling players."""

import pytest

from bot.i18n import Refusal
from bot.store import calls, guilds
from bot.store.privacy import erasure, export
from bot.table.events import JoinedWaitingHost
from bot.tournament import actions, banning
from tests.support.bank import ADMIN, GUILD
from tests.support.tables import BORIS, CHO, DARIA, MINA, ORGANISER, PEOPLE, with_tables

HOUR = 3600


def told(tables):
    return [event.person for event in tables.events if isinstance(event, JoinedWaitingHost)]


async def ask_to_be_told(tables, *people):
    for person in people:
        await tables.db.write(calls.add, GUILD, person.id)


async def call(tables, caller, hours_later=0):
    return await tables.db.write(calls.make, GUILD, caller.id, tables.now() + hours_later * HOUR, ())


@with_tables
async def test_a_host_is_told_once_after_a_minute_however_often_people_come_and_go(tables):
    await tables.seat(MINA)
    await tables.wait(59)
    await tables.table.join(BORIS)
    assert told(tables) == []
    await tables.restart(seconds_down=2)
    await tables.table.join(CHO)
    for _ in range(2):
        await tables.table.leave(CHO.id)
        await tables.restart(seconds_down=120)
        await tables.table.join(CHO)
    assert told(tables) == [CHO]


@with_tables
async def test_a_host_is_told_again_only_after_playing_a_hand_themself(tables):
    table = await tables.seat(MINA)
    for dealer in (BORIS, MINA):
        await tables.wait(61)
        await table.join(BORIS)
        await table.deal(dealer.id, table.decision)
        await table.leave(BORIS.id)
        if table.playing:  # He folds when his turn comes, and a timeout would cost her the seat.
            await table.void("admin")
    assert told(tables) == [BORIS]
    await tables.wait(61)
    await table.join(CHO)
    assert told(tables) == [BORIS, CHO]


@with_tables
async def test_calls_take_turns_25_at_a_time_and_asking_again_jumps_no_queue(tables):
    listed = PEOPLE[1:41]
    await ask_to_be_told(tables, *listed)
    assert await call(tables, MINA) == [each.id for each in listed[:25]]
    await tables.db.write(calls.remove, BORIS.id, GUILD)
    await ask_to_be_told(tables, BORIS)
    await tables.restart()
    assert await call(tables, MINA, 1) == [each.id for each in (*listed[25:], *listed[1:11])]


@with_tables
async def test_the_limits_outlive_a_restart_and_a_deletion_and_end_with_the_servers_day(tables):
    """It is 08:00 in UTC, and so 17:00 in Seoul."""
    await tables.db.write(guilds.change_zone, GUILD, "Asia/Seoul", tables.now() - 72 * HOUR)
    await ask_to_be_told(tables, BORIS)
    assert await call(tables, MINA) == [BORIS.id]
    with pytest.raises(Refusal, match="call-once-an-hour"):
        await call(tables, CHO, 0.99)
    assert await call(tables, MINA, 1) == [BORIS.id]
    assert (await export.everything_about(tables.db, BORIS.id))["told_about_games_in"] == [str(GUILD)]
    for person in (MINA, BORIS):
        await tables.db.write(erasure.erase, person.id, None, tables.now())
    assert tables.sql("SELECT * FROM call_list") == []
    await tables.restart()
    await ask_to_be_told(tables, BORIS)
    with pytest.raises(Refusal, match="call-twice-a-day"):
        await call(tables, MINA, 6.9)
    with pytest.raises(Refusal, match="call-nobody"):
        await call(tables, CHO, 6.9)
    assert await call(tables, MINA, 7.1) == [BORIS.id]


@with_tables
async def test_a_call_leaves_out_the_caller_the_seated_the_removed_and_the_banned(tables):
    await ask_to_be_told(tables, *PEOPLE[:6])
    table = await tables.seat(MINA, BORIS, CHO)
    await table.remove_player(MINA.id, CHO.id)
    await banning.ban(tables.director, GUILD, ADMIN, DARIA)
    assert await table.call_players(BORIS.id, busy=[PEOPLE[4].id]) == [PEOPLE[5].id]


@with_tables
async def test_only_someone_in_an_unlocked_lobby_can_call(tables):
    await ask_to_be_told(tables, DARIA)
    table = await tables.seat(MINA, BORIS)
    with pytest.raises(Refusal, match="call-join-first"):
        await table.call_players(CHO.id)
    await table.set_locked(MINA.id, True)
    with pytest.raises(Refusal, match="call-locked"):
        await table.call_players(MINA.id)
    await table.set_locked(MINA.id, False)
    await tables.deal()
    with pytest.raises(Refusal, match="call-lobby-only"):
        await table.call_players(MINA.id)


@with_tables
async def test_a_lobby_that_has_called_stays_open_for_half_an_hour_through_a_restart(tables):
    await ask_to_be_told(tables, BORIS)
    await tables.seat(MINA)
    await tables.wait(500)
    await tables.table.call_players(MINA.id)
    await tables.wait(700)
    await tables.restart()
    await tables.wait(1099)
    assert tables.table
    await tables.wait(2)
    assert not tables.table


@with_tables
async def test_a_sign_up_calls_those_who_have_not_entered_and_an_onlooker_cannot_call(tables):
    await ask_to_be_told(tables, BORIS, CHO)
    sign_up = await tables.sign_up(2)
    with pytest.raises(Refusal, match="call-enter-first"):
        await actions.call_players(tables.director, sign_up, actions.Member(DARIA.id))
    assert await actions.call_players(tables.director, sign_up, ORGANISER) == [CHO.id]
