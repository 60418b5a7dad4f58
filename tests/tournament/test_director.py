"""Tournaments through the real director, tables and store, below Discord."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.store.economy import chip_history
from bot.store.economy.audit import audit
from bot.store.play import hands, tables
from bot.store.privacy import purge
from bot.table import seating
from bot.table.roles import Role
from bot.tournament import actions, levels
from tests.support.directing import CHANNEL, GUILD, MODERATOR, ORGANISER, PEOPLE, SEOTDA, with_director
from tests.support.playing import refused


def stacks(directing):
    return sorted(entrant.stack for entrant in directing.tournament.entrants)


async def finish_heads_up(directing):
    await directing.start(2, "3G 8G", "1R 2A", fee=300)
    await directing.play(directing.tables[0], "all-in", "all-in")


# Fees and prizes


@with_director
async def test_a_fee_is_in_play_until_it_is_given_back(directing):
    chips = "SELECT balance, in_play, worth FROM accounts WHERE kind = 'member'"
    tournament_id = await directing.sign_up(1, fee=300)
    assert directing.sql(chips) == [(9700, 300, 10_000)]
    await actions.withdraw(directing.director, tournament_id, PEOPLE[0].id)
    assert directing.sql(chips) == [(10_000, 0, 10_000)]
    await actions.enter(directing.director, tournament_id, PEOPLE[0])
    assert directing.sql(chips) == [(9700, 300, 10_000)]
    await actions.cancel(directing.director, tournament_id, ORGANISER)
    assert directing.sql(chips) == [(10_000, 0, 10_000)]


@with_director
async def test_the_chart_shows_a_tournament_as_one_step_and_its_hands_leave_no_record(directing):
    await finish_heads_up(directing)
    accounts = directing.sql("SELECT id FROM accounts WHERE kind = 'member' ORDER BY balance")
    reader = directing.registry.services.db.reader
    charts = [await chip_history.worth_over_time(reader, account, 10) for (account,) in accounts]
    assert [[point.worth for point in chart] for chart in charts] == [[10_000, 9700], [10_000, 10_300]]
    assert directing.sql("SELECT * FROM records") == directing.sql("SELECT * FROM hands") == []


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
@with_director
async def test_the_audit_finds_damage_to_fees_and_tournament_chips(directing, damage, finding):
    await directing.start(2, fee=300)
    with closing(sqlite3.connect(":memory:")) as copy:
        directing.disk.sqlite.backup(copy)
        copy.execute(damage)
        assert finding in " ".join(audit(copy))


@with_director
async def test_a_purge_takes_finished_and_running_tournaments_with_it(directing):
    await finish_heads_up(directing)
    await directing.sign_up(3, fee=50)
    await purge.run(directing.registry.services.db, GUILD, directing.now())
    await asyncio.sleep(120)
    for table in "tournaments", "tournament_entries", "accounts", "ledger":
        assert directing.sql(f"SELECT * FROM {table}") == []
    assert not directing.director.follows(2)


@with_director
async def test_a_server_has_three_at_once_and_a_member_is_in_one(directing):
    first = await directing.sign_up(1, fee=100)
    with refused("tournament-already-here"):
        await directing.sign_up(0, by=MODERATOR)
    with refused("tournament-organising-already"):
        await directing.sign_up(0, channel=71)
    second, _ = [await directing.sign_up(0, channel=each, by=MODERATOR, fee=5) for each in (71, 72)]
    with refused("tournament-too-many"):
        await directing.sign_up(0, channel=73, by=MODERATOR)
    with pytest.raises(actions.InAnother):
        await actions.enter(directing.director, second, PEOPLE[0])
    await actions.withdraw(directing.director, first, PEOPLE[0].id)
    await actions.enter(directing.director, second, PEOPLE[0])
    assert directing.balances(PEOPLE[:1]) == [9995]


# Time


@with_director
async def test_a_level_applies_from_the_next_hand(directing):
    await directing.start(3, setup=replace(SEOTDA, turn_seconds=300))
    (table,) = directing.tables
    await asyncio.sleep(180)
    assert (levels.level_of(directing.tournament), table.view().pot) == (2, 300)
    await directing.fold_out(table)
    await directing.next_hand()
    assert (table.state.setup.stake, table.view().pot) == (150, 450)


@with_director
async def test_time_stands_still_while_the_bot_is_down_or_disconnected(directing):
    await directing.start(2)
    await asyncio.sleep(40)
    await directing.restart(seconds_down=5000)
    await asyncio.sleep(1)
    assert 48 - 15 <= directing.tournament.seconds_played <= 50
    directing.connected = False
    directing.tables[0].prompt_unreachable()
    await asyncio.sleep(5000)
    assert directing.tournament.seconds_played <= 50 and directing.tables[0].playing


@with_director
async def test_time_stands_still_while_a_prompt_cannot_be_posted(directing):
    await directing.start(2)
    (table,) = directing.tables
    table.prompt_unreachable()
    await asyncio.sleep(5000)
    assert directing.tournament.seconds_played <= 8.5 + 15 and table.playing
    table.prompt_appeared(table.decision)
    await asyncio.sleep(45)
    assert directing.tournament.seconds_played >= 45


@with_director
async def test_a_table_outlasts_a_long_pause_and_deals_eight_seconds_after_it(directing):
    tournament_id = await directing.start(2)
    (table,) = directing.tables
    await actions.pause(directing.director, tournament_id, ORGANISER)
    await directing.fold_out(table)
    await asyncio.sleep(890)
    await actions.resume(directing.director, tournament_id, ORGANISER)
    await asyncio.sleep(7.5)
    assert not table.playing
    await asyncio.sleep(1)
    assert table.playing and table.state.setup.stake == 100


@with_director
async def test_pausing_again_and_again_holds_play_for_fifteen_minutes_in_all_despite_a_restart(directing):
    tournament_id = await directing.start(2)
    await actions.pause(directing.director, tournament_id, ORGANISER)
    await directing.fold_out(directing.tables[0])
    await asyncio.sleep(600)
    await actions.resume(directing.director, tournament_id, ORGANISER)
    await actions.pause(directing.director, tournament_id, ORGANISER)
    await directing.restart(seconds_down=5000)
    await asyncio.sleep(300)
    assert not directing.tables[0].playing
    await asyncio.sleep(9)
    assert directing.tables[0].playing
    with refused("tournament-no-pauses-left"):
        await actions.pause(directing.director, tournament_id, MODERATOR)


@with_director
async def test_fees_go_back_once_the_first_level_ends_if_only_the_organiser_came(directing):
    await directing.start(3, fee=300)
    await asyncio.sleep(170)
    assert not directing.tournament.is_over
    await asyncio.sleep(30)
    assert (directing.tournament.ending, directing.tables) == ("unplayed", [])
    assert directing.balances(PEOPLE[:3]) == [10_000] * 3


# Players


@pytest.mark.parametrize("presses_start", [True, False])
@with_director
async def test_pressing_start_counts_as_playing(directing, presses_start):
    tournament_id = await directing.sign_up(3, fee=300)
    await actions.start(directing.director, tournament_id, ORGANISER if presses_start else MODERATOR)
    await asyncio.sleep(1)
    for person in PEOPLE[1:3]:
        await actions.give_up(directing.director, tournament_id, person.id)
    assert directing.balances(PEOPLE[:3]) == (
        [10_600, 9700, 9700] if presses_start else [10_000, 9700, 10_300]
    )


@with_director
async def test_a_moderator_who_has_entered_cannot_cancel_even_once_out_but_an_admin_can(directing):
    tournament_id, user_id = await directing.start(3, fee=300), PEOPLE[1].id
    await actions.note_click(directing.director, tournament_id, PEOPLE[2])
    await actions.give_up(directing.director, tournament_id, user_id)
    for _ in range(2):
        with refused("tournament-cancel-own"):
            await actions.cancel(directing.director, tournament_id, actions.Member(user_id, Role.MODERATOR))
        await asyncio.sleep(70)
    assert directing.tournament.entrant(user_id).out
    await actions.cancel(directing.director, tournament_id, actions.Member(user_id, Role.ADMIN))
    assert directing.balances(PEOPLE[:3]) == [10_000] * 3


@with_director
async def test_an_absent_player_keeps_the_seat_and_is_not_waited_for_until_they_click(directing):
    await directing.start(2)
    (table,) = directing.tables
    absent, present = (seat.person for seat in table.state.players)
    await asyncio.sleep(60)
    for _ in range(3):
        if table.playing:
            assert [seat.person for seat in table.waiting()] == [present]
            await directing.play(table, "all-in")
        await directing.next_hand()
        assert table.state.seat_of(absent.id).away
    await table.refresh_player(absent)
    assert not directing.tournament.entrant(absent.id).absent


@with_director
async def test_several_who_run_out_of_time_together_all_take_the_default(directing):
    await directing.start(3, setup=SEOTDA.with_rules(cards=3))
    (table,) = directing.tables
    assert len(table.waiting()) == 3
    await asyncio.sleep(61)
    assert table.view().result and table.state.tournament.waits_for == "return"


@with_director
async def test_a_short_stack_is_dealt_in_for_what_it_has(directing):
    await directing.start(2)
    (table,) = directing.tables
    # The stake of the thirteenth level is 6,400.
    directing.sql("UPDATE tournaments SET state = json_set(state, '$.data.seconds_played', 12 * 180)")
    await directing.fold_out(table)
    await directing.next_hand("3G 8G", "1R 2A")
    assert stacks(directing) == [200, 9800]


@with_director
async def test_giving_up_in_a_hand_folds_it(directing):
    tournament_id = await directing.start(3)
    (table,) = directing.tables
    leaver = table.waiting()[0].person
    await actions.give_up(directing.director, tournament_id, leaver.id)
    await asyncio.sleep(0.1)
    assert not table.still_in(leaver.id) and directing.tournament.still_has(leaver.id)
    await directing.play(table, "die")
    assert (stacks(directing), directing.tournament.chips_removed) == ([0, 4900, 5200], 4900)


@with_director
async def test_players_cannot_run_a_tournaments_table_themselves(directing):
    await directing.start(2)
    (table,), user_id = directing.tables, PEOPLE[0].id
    await directing.fold_out(table)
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


@with_director
async def test_a_table_that_opened_during_the_sign_up_stays_and_even_the_final_is_in_a_thread(directing):
    tournament_id = await directing.sign_up(7)
    casual = await directing.registry.open(GUILD, CHANNEL, PEOPLE[10], SEOTDA, "en")
    await actions.start(directing.director, tournament_id, ORGANISER)
    await asyncio.sleep(1)
    await actions.give_up(directing.director, tournament_id, PEOPLE[6].id)
    await directing.restart()
    await directing.next_hand()
    kept, final = directing.tables
    assert (kept.state.id, kept.state.channel_id) == (casual.state.id, CHANNEL)
    assert final.playing and len(final.state.players) == 6
    directing.lose_channel(final.state.channel_id)
    await directing.next_hand()
    assert [table.playing for table in directing.tables] == [False, True] and directing.tables[0] is kept


@with_director
async def test_a_timed_start_without_threads_begins_as_soon_as_the_table_in_its_way_closes(directing):
    await directing.sign_up(2, starts_in=60, thread_obstacle="create")
    casual = await directing.registry.open(GUILD, CHANNEL, PEOPLE[10], SEOTDA, "en")
    await asyncio.sleep(400)
    assert directing.tournament.status == "sign-up" and not casual.state.closed
    await casual.close(PEOPLE[10].id)
    await directing.next_hand()
    assert directing.registry.at(CHANNEL).playing


# Faults


@with_director
async def test_a_lost_thread_voids_only_its_own_hand_and_its_players_are_seated_again(directing):
    await directing.start(8)
    lost, other = directing.tables
    with refused("tournament-in-the-way"):
        await directing.registry.open(GUILD, CHANNEL, PEOPLE[9], SEOTDA, "en")
    await directing.play(lost, "pping")
    other_hand = other.state.hand_id
    directing.lose_channel(lost.state.channel_id)
    await directing.next_hand()
    kept, new = directing.tables
    assert kept is other and other.state.hand_id == other_hand
    assert new.state.channel_id != lost.state.channel_id and new.playing
    assert [seat.person for seat in new.state.players] == [seat.person for seat in lost.state.players]
    assert stacks(directing) == [5000] * 8


@with_director
async def test_deleting_the_threads_of_tables_that_have_closed_does_no_harm(directing):
    tournament_id = await directing.sign_up(19)
    await actions.start(directing.director, tournament_id, ORGANISER)
    await asyncio.sleep(1)
    for person in PEOPLE[2:19]:
        await actions.give_up(directing.director, tournament_id, person.id)
    for thread_id in directing.tournament.threads.values():
        directing.director.channel_lost(GUILD, thread_id)
    await directing.next_hand()
    assert [table.state.channel_id for table in directing.tables if table.playing] == [CHANNEL]


@pytest.mark.parametrize("loss", ["channel", "permission to create", "permission to write"])
@with_director
async def test_it_is_cancelled_and_refunded_when_it_has_nowhere_to_play(directing, loss):
    await directing.start(8, fee=300)
    if loss == "channel":
        directing.director.channel_lost(GUILD, CHANNEL)
    else:
        directing.may_create_threads = loss != "permission to create"
        directing.lost_channels.update(range(1002, 2000))
        directing.lose_channel(1000)
    await asyncio.sleep(5)
    assert (directing.tournament.ending, directing.tables) == ("unreachable", [])
    assert directing.balances(PEOPLE[:8]) == [10_000] * 8


@with_director
async def test_it_goes_on_after_a_restored_backup_has_voided_its_hands(directing):
    await directing.start(8)
    await directing.registry.stop(0)
    async with directing.registry.services.db.write() as tx:
        for saved in await tables.saved(tx):
            await hands.void(tx, saved.hand_id, directing.now())
            await hands.drop_if_practice(tx, saved.hand_id)
            await tables.save(tx, seating.void_hand(saved.load(), "restored"))
    await directing.restart()
    await directing.next_hand()
    assert [table.playing for table in directing.tables] == [True, True]
    assert stacks(directing) == [5000] * 8


@with_director
async def test_an_unreadable_table_is_opened_again_and_an_unreadable_tournament_is_refunded(directing):
    await directing.start(3, fee=300)
    directing.sql("UPDATE tables SET state = 'nonsense'")
    await directing.restart()
    await directing.next_hand()
    assert directing.tables[0].playing
    directing.sql("UPDATE tournaments SET state = 'nonsense'")
    await directing.restart()
    assert (directing.tables, directing.losses_told) == ([], [CHANNEL])
    assert directing.balances(PEOPLE[:3]) == [10_000] * 3
