"""Weekly nights and timed starts, below Discord. The clock starts on Friday 15 January 2027, at 08:00 UTC."""

import sqlite3
from contextlib import closing
from functools import partial

import pytest

from bot.store import guilds
from bot.store.days import Calendar, date_of
from bot.store.economy.audit import audit
from bot.store.privacy import erasure, purge, retention
from bot.store.tournaments import entries, nights
from bot.tournament import actions, banning, changes, sign_up
from bot.tournament.erasure import withdraw
from tests.support.nights import ADMIN, FRIDAY, at, change_zone, enter, play_out, schedule, wait_until
from tests.support.playing import refused
from tests.support.tables import (
    BORIS,
    CHANNEL,
    CHO,
    DARIA,
    GUILD,
    MINA,
    MODERATOR,
    PEOPLE,
    SEOTDA,
    with_tables,
)

DAY, SATURDAY = 86_400, 5
FOUR = MINA, BORIS, CHO, DARIA


async def open_tonight(tables, *people, **terms):
    await schedule(tables, **terms)
    await tables.wait(0)
    await enter(tables, *people)


async def hold_tonight(tables, *people, **terms):
    await open_tonight(tables, *people, **terms)
    await wait_until(tables, "2027-01-15T20:00:01Z")
    await play_out(tables)
    champion = tables.tournament.remaining[0].person
    await tables.director.forget(GUILD, tables.tournament.id)
    return champion


async def skipped(tables):
    return [night.skipped for night in await tables.db.read(nights.in_guild, GUILD)]


def nights_opened(tables):
    return len(tables.sql("SELECT 1 FROM tournaments WHERE night_on"))


# The schedule


@pytest.mark.parametrize(
    ("day", "meant"), [("2027-03-28", "2027-03-28T03:30+02:00"), ("2027-10-31", "2027-10-31T02:30+02:00")]
)
def test_a_time_that_the_clocks_skip_comes_later_and_one_that_they_repeat_is_the_first(day, meant):
    night = nights.Night(GUILD, CHANNEL, int(at(f"{day}T00:00Z") // DAY), 150, "en", SEOTDA)
    assert night.starts_at(Calendar("Europe/Berlin")) == at(meant)


@with_tables
async def test_the_first_night_is_the_next_that_leaves_ten_minutes_to_enter(tables):
    await tables.wait(1)
    for minute, date in ((8 * 60 + 10, "2027-01-22"), (8 * 60 + 11, "2027-01-15")):
        assert str(date_of((await schedule(tables, minute=minute)).day)) == date


@with_tables
async def test_only_an_admin_schedules_or_stops_a_night_and_a_server_has_at_most_seven(tables):
    with refused("admin-only"):
        await schedule(tables, by=MODERATOR)
    for channel in range(7):
        await schedule(tables, 2, channel=channel)
    await schedule(tables, 2, channel=0, prize=5)
    with refused("night-too-many"):
        await schedule(tables)
    with refused("admin-only"):
        await actions.stop_night(tables.director, MODERATOR, GUILD, 0, 2)
    for channel in range(7):
        await actions.stop_night(tables.director, ADMIN, GUILD, channel, 2)
    await tables.wait(14 * DAY)
    assert not nights_opened(tables)


@with_tables
async def test_a_night_starts_only_at_its_time_and_takes_no_computers(tables):
    await open_tonight(tables, MINA, BORIS)
    for computers in None, str:
        with refused("night-starts-by-itself"):
            await actions.start(tables.director, 1, ADMIN, computers)


@with_tables
async def test_scheduling_it_again_or_changing_the_zone_never_repeats_a_night(tables):
    await hold_tonight(tables, MINA, BORIS)
    await change_zone(tables, "America/New_York")
    await tables.wait(60)
    await actions.stop_night(tables.director, ADMIN, GUILD, CHANNEL, FRIDAY)
    await schedule(tables, minute=23 * 60)
    await tables.wait(2 * DAY)
    assert nights_opened(tables) == 1


@with_tables
async def test_a_sign_up_that_was_cancelled_stays_so_unless_it_is_scheduled_again(tables):
    await open_tonight(tables)
    await actions.cancel(tables.director, 1, MODERATOR)
    await tables.restart(60)
    await tables.wait(3600)
    assert tables.tournament.status == "cancelled"
    await open_tonight(tables, minute=21 * 60)
    assert tables.tournament.starts_at == at("2027-01-15T21:00Z")


# What gets in the way


@with_tables
async def test_nights_that_were_missed_while_the_bot_was_down_are_skipped(tables):
    await open_tonight(tables, *FOUR, fee=100, prize=500)
    await tables.restart(16 * DAY)
    await tables.wait(120)
    assert tables.tournament.ending == "missed" and tables.balances(*FOUR) == [10_000] * 4
    assert (nights_opened(tables), await skipped(tables), tables.start_reminders) == (1, ["offline"], [])


@pytest.mark.parametrize("is_freed", [True, False])
@with_tables
async def test_a_night_waits_for_its_channels_tournament_and_is_skipped_if_that_stays(tables, is_freed):
    await tables.sign_up(0, by=MODERATOR, starts_in=3 * DAY)
    await schedule(tables)
    await wait_until(tables, "2027-01-15T19:45Z" if is_freed else "2027-01-15T19:55Z")
    await actions.cancel(tables.director, 1, MODERATOR)
    await tables.wait(120)
    assert (nights_opened(tables), await skipped(tables)) == ((1, [""]) if is_freed else (0, ["busy"]))


@with_tables
async def test_members_cannot_keep_a_night_out_with_sign_ups_a_table_or_the_servers_limit(tables):
    await schedule(tables, SATURDAY)
    with refused("night-needs-channel"):
        await tables.sign_up(0, starts_in=DAY)
    for channel, person in enumerate(PEOPLE[:3], 1):
        await tables.sign_up(0, channel=channel, by=actions.Member(person.id), starts_in=DAY)
    await wait_until(tables, "2027-01-15T19:59Z")
    await tables.seat(MINA, BORIS)
    await tables.wait(120)
    assert nights_opened(tables) == 1


@with_tables
async def test_a_night_is_skipped_in_a_channel_that_is_no_longer_allowed(tables):
    await schedule(tables, SATURDAY)
    await tables.db.write(guilds.change, GUILD, channels=(1,))
    await tables.wait(2 * DAY)
    assert (nights_opened(tables), await skipped(tables)) == (0, ["channel"])


@with_tables
async def test_a_deleted_channel_refunds_its_sign_up_and_loses_its_night_but_an_outage_does_not(tables):
    await open_tonight(tables, MINA, fee=100)
    tables.connected = False
    await tables.wait(2 * 3600)
    assert await skipped(tables) == [""]
    tables.connected = True
    tables.lose_channel(CHANNEL)
    tables.director.channel_lost(GUILD, CHANNEL)
    await tables.wait(0)
    assert await skipped(tables) == [] and tables.balances(MINA) == [10_000]


@pytest.mark.parametrize(("time", "status"), [("19:55", "playing"), ("20:05", "cancelled")])
@with_tables
async def test_a_restored_backup_repeats_neither_a_reminder_nor_a_start(tables, time, status):
    await open_tonight(tables, MINA, BORIS)
    restored = at(f"2027-01-15T{time}Z")
    await tables.db.write(changes.apply, 1, restored, partial(sign_up.after_restore, now=restored))
    await tables.restart(restored - tables.now())
    await wait_until(tables, "2027-01-15T20:05:10Z")
    assert (tables.tournament.status, tables.start_reminders) == (status, [])


# The prize and the champion


@with_tables
async def test_the_champion_of_four_gets_the_pool_and_the_prize_and_both_count_in_the_record(tables):
    champion = await hold_tonight(tables, *FOUR, fee=100, prize=500)
    assert tables.balances(champion) == [10_800]
    account = await tables.bank.account(champion.id)
    assert (await tables.db.read(entries.record_of, account.id, 1)).net == 800


@with_tables
async def test_an_entrant_who_only_gives_up_does_not_make_up_the_four(tables):
    await open_tonight(tables, MINA, BORIS, CHO, prize=500)
    await wait_until(tables, "2027-01-15T20:00:10Z")
    await enter(tables, DARIA)
    await actions.give_up(tables.director, 1, DARIA.id)
    await play_out(tables)
    assert len(tables.tournament.entrants) == 4 and tables.balances(*FOUR) == [10_000] * 4


@with_tables
async def test_a_night_that_everyone_leaves_pays_no_prize(tables):
    await open_tonight(tables, *FOUR, prize=500)
    await wait_until(tables, "2027-01-15T20:00:10Z")
    for _ in range(2):
        await tables.fold_out(tables.table)
        await tables.next_hand()
    await tables.wait(2 * 3600)
    assert (tables.tournament.ending, tables.tournament.players_who_acted) == ("divided", 4)
    assert tables.balances(*FOUR) == [10_000] * 4


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tournaments SET players = 3",
        "UPDATE tournaments SET divided = TRUE",
        "UPDATE tournaments SET prize_offered = 400",
        "UPDATE tournament_entries SET place = 5 - place",
        "UPDATE ledger SET reason = 'grant' WHERE reason = 'server_prize'",
    ],
)
@with_tables
async def test_the_audit_notices_a_prize_that_was_not_due_or_not_paid(tables, damage):
    await hold_tonight(tables, *FOUR, prize=500)
    with closing(sqlite3.connect(":memory:")) as copy:
        tables.disk.sqlite.backup(copy)
        copy.execute(damage)
        assert "the server's prize night:1" in " ".join(audit(copy))


@pytest.mark.parametrize("time", ["2027-01-21T19:00Z", "2027-01-21T21:00Z"], ids=["before", "during"])
@with_tables
async def test_the_next_sign_up_does_not_name_a_champion_who_has_deleted_their_data(tables, time):
    champion = await hold_tonight(tables, *FOUR, prize=500)
    await wait_until(tables, time)
    await withdraw(tables.director, champion.id, GUILD)
    await tables.db.write(erasure.erase, champion.id, GUILD, tables.now())
    await wait_until(tables, "2027-01-21T22:00Z")
    assert tables.tournament.status == "sign-up" and tables.tournament.last_champion is None
    assert champion.username not in "".join(tables.disk.sqlite.iterdump())


@pytest.mark.parametrize("time", ["2027-01-21T19:00Z", "2027-01-21T21:00Z"], ids=["before", "during"])
@with_tables
async def test_the_next_sign_up_does_not_name_a_banned_champion(tables, time):
    champion = await hold_tonight(tables, *FOUR)
    await wait_until(tables, time)
    await banning.ban(tables.director, GUILD, next(each for each in FOUR if each.id != champion.id), champion)
    await wait_until(tables, "2027-01-21T22:00Z")
    assert tables.tournament.status == "sign-up" and tables.tournament.last_champion is None


@with_tables
async def test_a_servers_nights_go_with_its_data(tables):
    await schedule(tables, 2)
    assert GUILD in await tables.db.read(retention.purge_times)
    await purge.run(tables.db, GUILD)
    await tables.wait(7 * DAY)
    assert tables.sql("SELECT * FROM nights") == tables.sql("SELECT * FROM tournaments") == []


# Any timed start


@with_tables
async def test_only_a_moderator_announces_one_more_than_a_day_ahead(tables):
    with refused("tournament-too-far-ahead"):
        await tables.sign_up(0, starts_in=DAY + 60)
    await tables.sign_up(2, by=MODERATOR, starts_in=7 * DAY)
    await wait_until(tables, "2027-01-22T08:00:01Z")
    assert [round(when) for when, _ in tables.start_reminders] == [at("2027-01-22T07:50Z")]
    assert tables.tournament.status == "playing"


@with_tables
async def test_a_reminder_that_cannot_be_sent_is_tried_again_and_sent_once(tables):
    await tables.sign_up(2, starts_in=900)
    tables.connected = False
    await tables.wait(400)
    tables.connected = True
    await tables.wait(20)
    assert len(tables.start_reminders) == 1
    await tables.restart()
    await tables.wait(500)
    assert len(tables.start_reminders) == 1
