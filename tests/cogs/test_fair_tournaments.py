"""What a selfish organiser, moderator or entrant gets out of a tournament, and what everyone is told."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from bot.host.restoring import restore
from bot.store.economy.audit import audit
from tests.support.guild import labels_of, said, text_of
from tests.support.tournaments import (
    arrive,
    delete,
    finish_hands,
    give_up,
    move,
    public,
    sign_up,
    standings,
    start,
    tables,
    to_move,
)


async def leave_the_pot_to(guild, members, winner):
    await finish_hands(guild, members, lambda each: ("Check",) if each is winner else ("Die",))


async def time_out(guild, members, absent):
    """The others stay in, until the hand is over."""
    while member := to_move(guild.live, members):
        await (
            guild.wait(60.1)
            if member is absent
            else move(guild, member, guild.live, "Check", "Call", "Pping")
        )


def keeps_nothing_of(guild, member):
    with closing(sqlite3.connect(guild.settings.database)) as connection:
        assert audit(connection) == []
        everything = "\n".join(connection.iterdump())
    return str(member.id) not in everything and member.name not in everything


# Pauses and absence


async def test_an_organiser_who_leads_and_pauses_is_paid_nothing_and_play_goes_on_by_itself(guild):
    mina, *_ = members = await start(guild, "mina", "boris", "cho", "dina", fee=5000)
    await guild.slash(mina, "tournament pause")
    await leave_the_pot_to(guild, members, mina)
    await guild.wait(895)
    assert "Play goes on by itself" in text_of(standings(guild)) and "**Paused**" in guild.text
    await guild.wait(15)
    assert "your turn" in guild.text and guild.balances(*members) == [5000] * 4
    assert "has had all its pauses" in said(await guild.slash(mina, "tournament pause"))


async def test_a_tournament_that_everyone_has_left_is_divided_with_no_winner_and_no_podium(guild):
    mina, *_ = members = await start(guild, "mina", "boris", "cho", "dina", fee=5000)
    await arrive(guild, *members)
    await leave_the_pot_to(guild, members, mina)
    await guild.wait(300)
    assert "the prizes are divided by the stacks" in text_of(standings(guild))
    # Here the pool is as large as all the stacks together.
    shown = dict(re.findall(r"💤 (\w+): \*\*([\d,]+)", text_of(standings(guild))))
    stacks = [int(shown[member.name].replace(",", "")) for member in members]
    assert len(set(stacks)) > 1
    await guild.wait(3600)
    assert "ends without a winner" in guild.text and "wins" not in guild.text and not guild.live.attachments
    assert guild.balances(*members) == [5000 + stack for stack in stacks]
    for member in members:
        assert "Entered: 1 · won: 0" in said(await guild.slash(member, "stats"))


# No-shows and giving up


async def test_starting_early_and_giving_up_does_not_win_the_absent_entrants_fee(guild):
    mina, boris = members = await start(guild, "mina", "boris", fee=5000, starts_in=1440)
    await time_out(guild, members, boris)
    assert "fewer than two entrants played" in await give_up(guild, mina)
    await guild.wait(6)
    assert "Everyone has their fee back" in guild.text and guild.balances(*members) == [10_000, 10_000]


async def test_a_no_show_is_refunded_and_named_and_may_delete_their_data_while_play_goes_on(guild):
    *_, cho, ghost = members = await start(guild, "mina", "boris", "cho", "ghost", fee=300)
    await time_out(guild, members, ghost)
    assert "in place 3" in await give_up(guild, cho)
    await guild.wait(5.1)
    text = text_of(standings(guild))
    assert "Withdrawn with their fee back, as they never played: ghost" in text
    assert "Prizes: ` 1 ` **900**" in text and "` 3 ` cho (gave up)" in text
    assert guild.balances(*members) == [9700, 9700, 9700, 10_000]
    assert "You were withdrawn" in said(await guild.press(ghost, "I’m here", standings(guild)))

    assert "has been deleted" in await delete(guild, ghost)
    guild.env.backend.delete_message(guild.channel.id, standings(guild).id)
    await guild.wait(6)
    assert "Still in" in text_of(standings(guild)) and keeps_nothing_of(guild, ghost)


async def test_a_place_is_held_back_while_someone_has_yet_to_play(guild):
    mina, boris, cho = await sign_up(guild, "mina", "boris", "cho")
    await guild.press(mina, "Start")
    assert "not certain yet" in await give_up(guild, boris)
    await guild.wait(5.1)
    assert "**Out:** boris (gave up)" in text_of(standings(guild))
    await arrive(guild, cho)
    await guild.wait(5.1)
    assert "**Out:** ` 3 ` boris (gave up)" in text_of(standings(guild))


async def test_the_reveal_the_podium_and_the_last_result_say_who_gave_up(guild):
    _, boris = members = await start(guild, "mina", "boris", fee=300)
    await arrive(guild, *members)
    leaver = to_move(guild.live, members)
    await give_up(guild, leaver)
    (line,) = [each for each in guild.live.attachments[0].description.split("; ") if "gave up" in each]
    assert line.startswith(leaver.name)
    await guild.wait(10)
    assert f"2. {leaver.name} (gave up)" in guild.live.attachments[0].description
    await guild.restart()
    assert f"` 2 ` {leaver.name} (gave up)" in said(await guild.slash(boris, "tournament status"))


async def test_status_says_why_a_tournament_that_nobody_played_has_gone(guild):
    mina, _ = await sign_up(guild, "mina", "boris", fee=300, starts_in=1)
    await guild.wait(4000)
    assert "fewer than two entrants played" in said(await guild.slash(mina, "tournament status"))


async def test_the_closing_message_has_every_person_among_the_computers(guild):
    mina, boris = await sign_up(guild, "mina", "boris")
    await guild.press(mina, "Fill with computers")
    await give_up(guild, mina)
    await give_up(guild, boris)
    await guild.wait(10)
    assert "` 5 ` boris (gave up), ` 6 ` mina (gave up)" in guild.text


async def test_the_table_says_once_that_the_level_has_risen(guild):
    members = await start(guild, "mina", "boris")
    told = []
    for _ in range(5):
        told.append("the stake has risen to 150" in guild.text)
        await guild.wait(55)
        await finish_hands(guild, members, lambda each: ("Die",))
        await guild.wait(8.1)
    assert told == [False, False, False, True, False]


# Moderators


async def test_a_moderator_who_is_playing_can_neither_cancel_nor_void(guild):
    mod, _ = members = await start(guild, guild.member("mod", manage_messages=True), "boris", fee=300)
    assert "You are an entrant" in said(await guild.slash(mod, "tournament cancel"))
    assert "part of a tournament" in said(await guild.slash(mod, "table close", void=True))
    assert "your turn" in guild.text and guild.balances(*members) == [9700, 9700]


# Tables in the way


async def test_it_plays_wholly_in_a_thread_beside_a_table_that_opened_during_its_sign_up(guild):
    mina, boris = members = await sign_up(guild, "mina", "boris", fee=300)
    host, _ = await guild.seat("host", "guest")
    lobby = guild.live
    await guild.press(mina, "Start", standings(guild))
    (thread,) = guild.channel.threads
    assert thread.name == "Main table · Seotda tournament"
    assert thread.mention in guild.text and sorted(guild.pinged()) == sorted([mina.id, boris.id])
    guild.rng.stack("3G 8G", "1R 2A")
    await guild.wait(8.1)
    assert thread.mention in text_of(standings(guild))
    assert "tournament is being played" in said(await host.slash(thread, "seka"))
    assert "your turn" in text_of(tables(guild)[0])
    await finish_hands(guild, members)
    await guild.wait(10)
    assert "wins the tournament" in guild.text and sorted(guild.balances(*members)) == [9700, 10_300]
    assert "Final places" in said(await boris.slash(thread, "tournament status"))
    await guild.press(host, "Deal", lobby)
    assert any("your turn" in each.content for each in public(guild.channel))


async def test_a_table_cannot_open_in_a_tournaments_channel_and_the_reason_is_given(guild):
    await start(guild, "mina", "boris")
    assert "tournament is being played" in said(await guild.slash(guild.member("host"), "seka"))


# Deleting


async def test_deleting_cancels_a_sign_up_that_nobody_can_take_over(guild):
    mina = guild.member("mina")
    for number in range(4):
        guild.channel = guild.handle.create_text_channel(f"hall{number}")
        await guild.slash(mina, "tournament open", game="seotda", starts_in=1440)
        assert "has been deleted" in await delete(guild, mina)
        await guild.wait(6)
        assert "has been cancelled" in guild.text and labels_of(guild.live) == []
    assert guild.sql("SELECT * FROM tournaments") == []


async def test_a_sign_up_names_its_organiser_and_mentions_nobody(guild):
    await guild.slash(mina := guild.member("mina"), "tournament open", game="seotda")
    assert "<@" not in guild.text and guild.pinged() == []
    await guild.press(mina, "Enter")
    assert "Organised by mina" in guild.text


async def test_deleting_passes_a_sign_up_to_its_earliest_entrant(guild):
    mina, boris, _ = await sign_up(guild, "mina", "boris", "cho", fee=300)
    await delete(guild, mina)
    await guild.wait(5.1)
    assert "Organised by boris" in guild.text
    await guild.press(boris, "Start")
    assert "Prizes: ` 1 ` **600**" in said(await guild.slash(boris, "tournament status"))


async def restore_after_deletions(guild, backup, *members):
    guild.sql(f"VACUUM INTO '{backup}'")
    await guild.slash(guild.member("mod", manage_messages=True), "tournament cancel")
    await guild.wait(10)
    for member in members:
        assert "has been deleted" in await delete(guild, member)
    await guild.env.bot.close()
    await asyncio.to_thread(restore, guild.settings.database, backup)
    await guild.restart()
    await guild.wait(15)
    assert all(keeps_nothing_of(guild, member) for member in members)


@pytest.mark.parametrize("stage", [sign_up, start])
async def test_a_restored_tournament_goes_on_without_an_entrant_who_has_deleted_their_data(
    guild, tmp_path, stage
):
    ghost, boris, cho = await stage(guild, "ghost", "boris", "cho", fee=300)
    await restore_after_deletions(guild, tmp_path / "backup.db", ghost)
    text = said(await guild.slash(boris, "tournament status"))
    assert "Prizes: ` 1 ` **600**" in text and "ghost" not in text
    assert ("your turn" in guild.text) == (stage is start) and guild.balances(boris, cho) == [9700, 9700]


@pytest.mark.parametrize("deleted", [2, 3])
async def test_a_restored_tournament_with_too_few_left_is_refunded_and_frees_its_channel(
    guild, tmp_path, deleted
):
    members = await start(guild, "ghost", "spectre", "wraith", fee=300)
    await arrive(guild, *members)
    await restore_after_deletions(guild, tmp_path / "backup.db", *members[:deleted])
    assert guild.balances(*members[deleted:]) == [10_000] * (3 - deleted)
    assert guild.sql("SELECT * FROM tables") == []


async def test_a_restore_gives_no_win_to_someone_who_was_giving_up_to_a_deleted_entrant(guild, tmp_path):
    members = await start(guild, "ghost", "spectre", fee=300)
    await arrive(guild, *members)
    deleted = to_move(guild.live, members)
    (leaver,) = [each for each in members if each is not deleted]
    assert "out when this hand ends" in await give_up(guild, leaver)
    await restore_after_deletions(guild, tmp_path / "backup.db", deleted)
    assert guild.balances(leaver) == [10_000]
    assert "Tournaments" not in said(await guild.slash(leaver, "stats"))
