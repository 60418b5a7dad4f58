"""Tournaments through the real director, tables and store, below Discord."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.store.db.database import Database
from bot.store.economy import chip_history
from bot.store.economy.audit import audit
from bot.store.play import hands
from bot.store.play.tables import saved as saved_tables
from bot.store.privacy import purge
from bot.table.registry import void_saved_hand
from bot.table.roles import Role
from bot.tournament import actions, changes, levels
from tests.support.playing import refused
from tests.support.tables import CHANNEL, GUILD, MODERATOR, ORGANISER, PEOPLE, SEOTDA, with_tables


def stacks(tables):
    return sorted(entrant.stack for entrant in tables.tournament.entrants)


async def finish_heads_up(tables):
    await tables.start_tournament(2, "3G 8G", "1R 2A", fee=300)
    await tables.play_at(tables.all[0], "all-in", "all-in")


# Fees and prizes


@with_tables
async def test_a_fee_is_in_play_until_it_is_given_back(tables):
    chips = "SELECT balance, in_play, worth FROM accounts WHERE kind = 'member'"
    tournament_id = await tables.sign_up(1, fee=300)
    assert tables.sql(chips) == [(9700, 300, 10_000)]
    await actions.withdraw(tables.director, tournament_id, PEOPLE[0].id)
    assert tables.sql(chips) == [(10_000, 0, 10_000)]
    await actions.enter(tables.director, tournament_id, PEOPLE[0])
    assert tables.sql(chips) == [(9700, 300, 10_000)]
    await actions.cancel(tables.director, tournament_id, ORGANISER)
    assert tables.sql(chips) == [(10_000, 0, 10_000)]


@with_tables
async def test_the_chart_shows_a_tournament_as_one_step_and_its_hands_leave_no_record(tables):
    await finish_heads_up(tables)
    accounts = tables.sql("SELECT id FROM accounts WHERE kind = 'member' ORDER BY balance")
    charts = [await tables.db.read(chip_history.worth_over_time, account, 10) for (account,) in accounts]
    assert [[point.worth for point in chart] for chart in charts] == [[10_000, 9700], [10_000, 10_300]]
    assert tables.sql("SELECT * FROM records") == tables.sql("SELECT * FROM hands") == []


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ("UPDATE tournament_entries SET fee = 299", "says that account"),
        ("UPDATE tournaments SET status = 'cancelled'", "The prize pool of tournament 1 holds 600"),
        ("UPDATE tournament_entries SET place = 1", "which the entry of account"),
        ("UPDATE tournaments SET state = json_set(state, '$.data.chips_removed', 1)", "for 10001 tournament"),
        ("UPDATE hands SET stacks = '[5000, 5001]'", "was dealt on 10001 chips"),
    ],
)
@with_tables
async def test_the_audit_finds_damage_to_fees_and_tournament_chips(tables, damage, finding):
    await tables.start_tournament(2, fee=300)
    with closing(sqlite3.connect(":memory:")) as copy:
        tables.disk.sqlite.backup(copy)
        copy.execute(damage)
        assert finding in " ".join(audit(copy))


@with_tables
async def test_a_purge_takes_finished_and_running_tournaments_with_it(tables):
    await finish_heads_up(tables)
    await tables.sign_up(3, fee=50)
    await purge.run(tables.db, GUILD)
    await tables.wait(3600)
    for table in "tournaments", "tournament_entries", "accounts", "ledger":
        assert tables.sql(f"SELECT * FROM {table}") == []
    assert not tables.director.follows(2)


@with_tables
async def test_a_server_has_three_at_once_and_a_member_is_in_one(tables):
    first = await tables.sign_up(1, fee=100)
    with refused("tournament-already-here"):
        await tables.sign_up(0, by=MODERATOR)
    with refused("tournament-organising-already"):
        await tables.sign_up(0, channel=71)
    second, _ = [await tables.sign_up(0, channel=each, by=MODERATOR, fee=5) for each in (71, 72)]
    with refused("tournament-too-many"):
        await tables.sign_up(0, channel=73, by=MODERATOR)
    with pytest.raises(actions.InAnother):
        await actions.enter(tables.director, second, PEOPLE[0])
    await actions.withdraw(tables.director, first, PEOPLE[0].id)
    await actions.enter(tables.director, second, PEOPLE[0])
    assert tables.balances(*PEOPLE[:1]) == [9995]


# Time


@with_tables
async def test_a_level_applies_from_the_next_hand(tables):
    await tables.start_tournament(3, setup=replace(SEOTDA, turn_seconds=300))
    (table,) = tables.all
    await tables.wait(180)
    assert (levels.level_of(tables.tournament), table.view().pot) == (2, 300)
    await tables.fold_out(table)
    await tables.next_hand()
    assert (table.state.setup.stake, table.view().pot) == (150, 450)


@with_tables
async def test_time_stands_still_while_the_bot_is_down_or_disconnected(tables):
    await tables.start_tournament(2)
    await tables.wait(40)
    await tables.restart(seconds_down=5000)
    await tables.wait(1)
    assert 48 - 15 <= tables.tournament.seconds_played <= 50
    tables.connected = False
    tables.all[0].prompt_unreachable()
    await tables.wait(5000)
    assert tables.tournament.seconds_played <= 50 and tables.all[0].playing


@with_tables
async def test_time_stands_still_while_a_prompt_cannot_be_posted(tables):
    await tables.start_tournament(2)
    (table,) = tables.all
    table.prompt_unreachable()
    await tables.wait(5000)
    assert tables.tournament.seconds_played <= 8.5 + 15 and table.playing
    table.prompt_appeared(table.decision)
    await tables.wait(45)
    assert tables.tournament.seconds_played >= 45


@with_tables
async def test_a_table_outlasts_a_long_pause_and_deals_eight_seconds_after_it(tables):
    tournament_id = await tables.start_tournament(2)
    (table,) = tables.all
    await actions.pause(tables.director, tournament_id, ORGANISER)
    await tables.fold_out(table)
    await tables.wait(890)
    await actions.resume(tables.director, tournament_id, ORGANISER)
    await tables.wait(7.5)
    assert not table.playing
    await tables.wait(1)
    assert table.playing and table.state.setup.stake == 100


@with_tables
async def test_pausing_again_and_again_holds_play_for_fifteen_minutes_in_all_despite_a_restart(tables):
    tournament_id = await tables.start_tournament(2)
    await actions.pause(tables.director, tournament_id, ORGANISER)
    await tables.fold_out(tables.all[0])
    await tables.wait(600)
    await actions.resume(tables.director, tournament_id, ORGANISER)
    await actions.pause(tables.director, tournament_id, ORGANISER)
    await tables.restart(seconds_down=5000)
    await tables.wait(300)
    assert not tables.all[0].playing
    await tables.wait(9)
    assert tables.all[0].playing
    with refused("tournament-no-pauses-left"):
        await actions.pause(tables.director, tournament_id, MODERATOR)


@with_tables
async def test_fees_go_back_once_the_first_level_ends_if_only_the_organiser_came(tables):
    await tables.start_tournament(3, fee=300)
    await tables.wait(170)
    assert not tables.tournament.is_over
    await tables.wait(30)
    assert (tables.tournament.ending, tables.all) == ("unplayed", [])
    assert tables.balances(*PEOPLE[:3]) == [10_000] * 3


# Players


@pytest.mark.parametrize("presses_start", [True, False])
@with_tables
async def test_pressing_start_counts_as_playing(tables, presses_start):
    tournament_id = await tables.sign_up(3, fee=300)
    await actions.start(tables.director, tournament_id, ORGANISER if presses_start else MODERATOR)
    await tables.wait(1)
    for person in PEOPLE[1:3]:
        await actions.give_up(tables.director, tournament_id, person.id)
    assert tables.balances(*PEOPLE[:3]) == ([10_600, 9700, 9700] if presses_start else [10_000, 9700, 10_300])


@with_tables
async def test_a_moderator_who_has_entered_cannot_cancel_even_once_out_but_an_admin_can(tables):
    tournament_id, user_id = await tables.start_tournament(3, fee=300), PEOPLE[1].id
    await actions.note_click(tables.director, tournament_id, PEOPLE[2])
    await actions.give_up(tables.director, tournament_id, user_id)
    for _ in range(2):
        with refused("tournament-cancel-own"):
            await actions.cancel(tables.director, tournament_id, actions.Member(user_id, Role.MODERATOR))
        await tables.wait(70)
    assert tables.tournament.entrant(user_id).out
    await actions.cancel(tables.director, tournament_id, actions.Member(user_id, Role.ADMIN))
    assert tables.balances(*PEOPLE[:3]) == [10_000] * 3


@with_tables
async def test_an_absent_player_keeps_the_seat_and_is_not_waited_for_until_they_click(tables):
    await tables.start_tournament(2)
    (table,) = tables.all
    absent, present = (seat.person for seat in table.state.players)
    await tables.wait(60)
    for _ in range(3):
        if table.playing:
            assert [seat.person for seat in table.waiting()] == [present]
            await tables.play_at(table, "all-in")
        await tables.next_hand()
        assert table.state.seat_of(absent.id).away
    await table.refresh_player(absent)
    assert not tables.tournament.entrant(absent.id).absent


@with_tables
async def test_several_who_run_out_of_time_together_all_take_the_default(tables):
    await tables.start_tournament(3, setup=SEOTDA.with_rules(cards=3))
    (table,) = tables.all
    assert len(table.waiting()) == 3
    await tables.wait(61)
    assert table.view().result and table.state.tournament.waits_for == "return"


@with_tables
async def test_a_short_stack_is_dealt_in_for_what_it_has(tables):
    await tables.start_tournament(2)
    (table,) = tables.all
    # The stake of the thirteenth level is 6,400.
    tables.sql("UPDATE tournaments SET state = json_set(state, '$.data.seconds_played', 12 * 180)")
    await tables.fold_out(table)
    await tables.next_hand("3G 8G", "1R 2A")
    assert stacks(tables) == [200, 9800]


@with_tables
async def test_giving_up_in_a_hand_folds_it(tables):
    tournament_id = await tables.start_tournament(3)
    (table,) = tables.all
    leaver = table.waiting()[0].person
    await actions.give_up(tables.director, tournament_id, leaver.id)
    await tables.wait(0.1)
    assert not table.still_in(leaver.id) and tables.tournament.still_has(leaver.id)
    await tables.play_at(table, "die")
    assert (stacks(tables), tables.tournament.chips_removed) == ([0, 4900, 5200], 4900)


@with_tables
async def test_players_cannot_run_a_tournaments_table_themselves(tables):
    await tables.start_tournament(2)
    (table,), user_id = tables.all, PEOPLE[0].id
    await tables.fold_out(table)
    for deed in (
        table.join(PEOPLE[5]),
        table.leave(user_id),
        table.sit_out(user_id),
        table.deal(user_id, table.decision),
        table.close(user_id, Role.MODERATOR),
        table.close(user_id, Role.MODERATOR, void=True),
        table.remove_player(user_id, PEOPLE[1].id),
        table.pause(user_id, 60),
    ):
        with refused("tournament-runs-this-table"):
            await deed


@with_tables
async def test_a_table_that_opened_during_the_sign_up_stays_and_even_the_final_is_in_a_thread(tables):
    tournament_id = await tables.sign_up(7)
    casual = await tables.registry.open(GUILD, CHANNEL, PEOPLE[10], SEOTDA, "en")
    await actions.start(tables.director, tournament_id, ORGANISER)
    await tables.wait(1)
    await actions.give_up(tables.director, tournament_id, PEOPLE[6].id)
    await tables.restart()
    await tables.next_hand()
    kept, final = tables.all
    assert (kept.state.id, kept.state.channel_id) == (casual.state.id, CHANNEL)
    assert final.playing and len(final.state.players) == 6
    tables.lose_channel(final.state.channel_id)
    await tables.next_hand()
    assert [table.playing for table in tables.all] == [False, True] and tables.all[0] is kept


@with_tables
async def test_a_timed_start_without_threads_begins_as_soon_as_the_table_in_its_way_closes(tables):
    await tables.sign_up(2, starts_in=60, thread_obstacle="create")
    casual = await tables.registry.open(GUILD, CHANNEL, PEOPLE[10], SEOTDA, "en")
    await tables.wait(400)
    assert tables.tournament.status == "sign-up" and not casual.state.closed
    await casual.close(PEOPLE[10].id)
    await tables.next_hand()
    assert tables.registry.at(CHANNEL).playing


# Faults


@with_tables
async def test_a_lost_thread_voids_only_its_own_hand_and_its_players_are_seated_again(tables):
    await tables.start_tournament(8)
    lost, other = tables.all
    with refused("tournament-in-the-way"):
        await tables.registry.open(GUILD, CHANNEL, PEOPLE[9], SEOTDA, "en")
    await tables.play_at(lost, "pping")
    other_hand = other.state.hand_id
    tables.lose_channel(lost.state.channel_id)
    await tables.next_hand()
    kept, new = tables.all
    assert kept is other and other.state.hand_id == other_hand
    assert new.state.channel_id != lost.state.channel_id and new.playing
    assert [seat.person for seat in new.state.players] == [seat.person for seat in lost.state.players]
    assert stacks(tables) == [5000] * 8


@with_tables
async def test_deleting_the_threads_of_tables_that_have_closed_does_no_harm(tables):
    tournament_id = await tables.sign_up(19)
    await actions.start(tables.director, tournament_id, ORGANISER)
    await tables.wait(1)
    for person in PEOPLE[2:19]:
        await actions.give_up(tables.director, tournament_id, person.id)
    for thread_id in tables.tournament.threads.values():
        tables.director.channel_lost(GUILD, thread_id)
    await tables.next_hand()
    assert [table.state.channel_id for table in tables.all if table.playing] == [CHANNEL]


@pytest.mark.parametrize("loss", ["channel", "permission to create", "permission to write"])
@with_tables
async def test_it_is_cancelled_and_refunded_when_it_has_nowhere_to_play(tables, loss):
    await tables.start_tournament(8, fee=300)
    if loss == "channel":
        tables.director.channel_lost(GUILD, CHANNEL)
    else:
        tables.may_create_threads = loss != "permission to create"
        tables.lost_channels.update(range(1002, 2000))
        tables.lose_channel(1000)
    await tables.wait(5)
    assert (tables.tournament.ending, tables.all) == ("unreachable", [])
    assert tables.balances(*PEOPLE[:8]) == [10_000] * 8


@with_tables
async def test_it_goes_on_after_a_restored_backup_has_voided_its_hands(tables):
    await tables.start_tournament(8)
    await tables.registry.stop(0)
    for saved in await tables.db.read(saved_tables):
        await tables.db.write(void_saved_hand, saved.load(), "restored", tables.now())
    await tables.restart()
    await tables.next_hand()
    assert [table.playing for table in tables.all] == [True, True]
    assert stacks(tables) == [5000] * 8


@with_tables
async def test_an_unreadable_table_is_opened_again_and_an_unreadable_tournament_is_refunded(tables):
    await tables.start_tournament(3, fee=300)
    tables.sql("UPDATE tables SET state = 'nonsense'")
    await tables.restart()
    await tables.next_hand()
    assert tables.all[0].playing
    tables.sql("UPDATE tournaments SET state = 'nonsense'")
    await tables.restart()
    assert (tables.all, tables.losses_told) == ([], [CHANNEL])
    assert tables.balances(*PEOPLE[:3]) == [10_000] * 3


# The clock


@with_tables
async def test_a_write_that_moves_overtook_does_not_set_the_clock_back(tables):
    tournament_id = await tables.start_tournament(2)
    await tables.wait(2)
    now = tables.now()
    played = (await tables.db.write(changes.apply, tournament_id, now)).seconds_played
    await tables.db.write(changes.apply, tournament_id, now - 5, lambda each: replace(each, reminded=True))
    await tables.db.write(changes.skip_time, tournament_id, now - 5)
    later = await tables.db.write(changes.apply, tournament_id, now + 2)
    assert later.seconds_played == pytest.approx(played + 2)


@with_tables
async def test_downtime_is_skipped_before_a_restored_tables_hand_can_end(tables, monkeypatch):
    await tables.start_tournament(2)
    await (other := await tables.seat(*PEOPLE[2:4], channel=CHANNEL + 1)).deal(PEOPLE[2].id, other.decision)
    played, read = tables.tournament.seconds_played, Database.read

    async def read_hands_slowly(db, query, *arguments):
        if query is hands.restore:
            await tables.wait(SEOTDA.turn_seconds + 5)
        return await read(db, query, *arguments)

    monkeypatch.setattr(Database, "read", read_hands_slowly)
    await tables.restart(seconds_down=600)
    await tables.wait(0)
    await tables.fold_out(tables.table)
    assert tables.tournament.seconds_played == pytest.approx(played, abs=0.1)
