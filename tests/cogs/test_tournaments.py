"""Tournaments as members meet them: the commands, the sign-up, the threads and the podium."""

import asyncio
import json
import re

from bot.host.restoring import restore
from tests.support.guild import answer, button_id, labels_of, said, text_of
from tests.support.tournaments import delete, finish_hands, give_up, public, sign_up, standings, start, tables


def seated_at(message, members):
    """In seat order."""
    by_name = {member.name: member for member in members}
    return [by_name[name] for name in re.findall(r"(\w+)[*~]* · stack", message.content)]


async def test_fourteen_play_from_the_sign_up_to_the_podium(guild):
    members = await sign_up(guild, *(f"player{number}" for number in range(14)), fee=100)
    assert "**Entrants** (14 of 60)" in guild.text
    assert "` 1 ` **700** · ` 2 ` **420** · ` 3 ` **280**" in guild.text
    await guild.press(members[0], "Start")
    threads = guild.channel.threads
    assert [thread.name for thread in threads] == [f"Table {n} · Seotda tournament" for n in (1, 2, 3)]
    assert all(thread.mention in guild.text for thread in threads)
    assert sorted(guild.pinged()) == sorted(member.id for member in members)

    # The first two seats of each table go all in, and the first wins. The others fold.
    went_out = []
    while "wins the tournament" not in guild.text:
        for _ in tables(guild):
            guild.rng.stack("3G 8G", "1R 2A")
        await guild.wait(8.1)
        duels = [
            seated_at(message, members)[:2] for message in tables(guild) if "My cards" in labels_of(message)
        ]
        bold = [member for duel in duels for member in duel]
        await finish_hands(
            guild, members, lambda each, bold=bold: ("All in", "Call") if each in bold else ("Die",)
        )
        went_out += [loser for _, loser in duels]
        assert len(went_out) < 40

    moves = [each.content for thread in threads for each in public(thread) if "<#" in each.content]
    assert any("your table is now" in move for move in moves)
    finalists = [
        user
        for move in moves
        if f"final table**, in {guild.channel.mention}" in move
        for user in re.findall(r"<@(\d+)>", move)
    ]
    assert len(set(finalists)) == len(finalists) <= 6

    third, second = list(dict.fromkeys(reversed(went_out)))[1::-1]
    (champion,) = [member for member in members if member not in went_out]
    assert f"The podium: 1. {champion.name}, 2. {second.name}, 3. {third.name}" in guild.text
    assert (await guild.live.attachments[0].read()).startswith(b"\x89PNG")
    prizes = {champion.id: 700, second.id: 420, third.id: 280}
    assert guild.balances(*members) == [9900 + prizes.get(member.id, 0) for member in members]
    assert all(member.name in text_of(standings(guild)) for member in members)
    assert labels_of(standings(guild)) == []
    assert guild.sql("SELECT state FROM tournaments") == [(None,)] and guild.sql("SELECT * FROM tables") == []

    assert "Entered: 1 · won: 1 · in the prize places: 1" in said(await guild.slash(champion, "stats"))
    assert "won: 0 · in the prize places: 1\nPrizes less fees: **+180**" in said(
        await guild.slash(third, "stats")
    )
    assert "**+700** · Tournament prize" in said(await guild.slash(champion, "chips history"))


async def test_alone_a_player_is_playing_computers_in_two_clicks_and_it_leaves_no_record(guild):
    mina = guild.member("mina")
    await guild.slash(mina, "tournament open", game="seka", preset="online")
    await guild.play(mina, "Enter", mina, "Fill with computers")
    await guild.wait(8.1)
    assert "Seka tournament · level 1 · stake 100" in guild.text and "Computer 5" in guild.text
    assert labels_of(guild.live)[-4:] == ["My cards", "How to play", "Standings", "Give up"]
    assert "out when this hand ends" in await give_up(guild, mina)
    await guild.wait(120)
    assert "Only computers were left" in guild.text and "` 6 ` mina (gave up)" in guild.text
    assert guild.sql("SELECT * FROM tournaments") == []
    assert "Tournaments" not in said(await guild.slash(mina, "stats"))


async def test_a_refused_entry_is_private_and_moves_nothing(guild):
    admin, poor, late = guild.member("admin", manage_guild=True), guild.member("poor"), guild.member("late")
    await guild.slash(admin, "admin take", member=poor, amount=9800)
    mina, boris = await sign_up(guild, "mina", "boris", fee=300)
    sheet = guild.live
    assert "Fill with computers" not in labels_of(sheet)
    assert "entered already" in said(await guild.press(mina, "Enter"))
    assert "The fee is 300, and you have 200" in said(await guild.press(poor, "Enter"))
    assert "not in this tournament" in said(await guild.press(late, "Withdraw"))
    assert "Only the organiser or a moderator" in said(await guild.press(boris, "Start"))
    _, entering, leaving = await guild.internals.click(
        sheet,
        (mina, button_id(sheet, "Start")),
        (late, button_id(sheet, "Enter")),
        (boris, button_id(sheet, "Withdraw")),
    )
    assert "next hand" in said(entering) and "started already" in said(leaving)
    assert guild.balances(mina, boris, poor, late) == [9700, 9700, 200, 9700]


async def test_options_that_cannot_work_are_refused_with_the_reason(guild):
    mina = guild.member("mina")
    assert "no tournament in this server" in said(await guild.slash(mina, "tournament status"))
    assert "Seka has no such preset" in said(
        await guild.slash(mina, "tournament open", game="seka", preset="tazza")
    )
    assert "no choice of how many" in said(await guild.slash(mina, "tournament open", game="seka", cards=3))
    await guild.seat(mina)
    assert "This channel has a table" in said(await guild.slash(mina, "tournament open", game="seotda"))
    assert guild.sql("SELECT * FROM tournaments") == []


async def test_it_takes_the_channels_house_rules_and_starts_by_itself_after_a_restart(guild):
    (mina,) = await guild.seat("mina", cards=3)
    await guild.slash(mina, "table close")
    await guild.slash(mina, "tournament open", game="seotda", starts_in=2, pace="normal")
    sheet, boris = guild.live, guild.member("boris")
    assert "every 6 minutes" in sheet.content
    await guild.press(mina, "Enter", sheet)
    await guild.restart()
    await guild.press(boris, "Enter", sheet)
    await guild.wait(129)
    assert "Pick" in labels_of(guild.live)
    assert "The tournament has begun" in " ".join(each.content for each in public(guild.channel))


async def test_the_first_cards_appear_by_themselves_and_the_absent_get_no_dms(guild):
    members = await start(guild, "mina", "boris")
    assert all(guild.panel(member) for member in members)
    assert not any("next hand is dealt" in each.content for each in public(guild.channel))
    absent, present = seated_at(guild.live, members)
    await guild.wait(60)
    for _ in range(2):
        await finish_hands(guild, members)
        await guild.wait(8.1)
    assert (len(guild.dms(absent)), len(guild.dms(present))) == (1, 3)
    assert f"💤 {absent.name}" in text_of(standings(guild))
    assert guild.channel.mention in said(await guild.press(absent, "I’m here"))
    assert "I’m here" not in labels_of(guild.live)


async def test_the_organiser_pauses_and_resumes_but_only_a_moderator_cancels_once_it_has_started(guild):
    mina, boris = members = await start(guild, "mina", "boris", fee=300)
    assert "Only the organiser" in said(await guild.slash(boris, "tournament pause"))
    assert "once the hands in play have ended" in said(await guild.slash(mina, "tournament pause"))
    await finish_hands(guild, members, lambda member: ("Die",))
    await guild.wait(600)
    assert "**Paused**" in guild.text
    assert re.search(r"Level \*\*1\*\*.*\n\*\*Paused", said(await guild.slash(boris, "tournament status")))
    await guild.slash(mina, "tournament resume")
    await guild.wait(8.1)
    assert "your turn" in guild.text
    assert "press **Give up**" in said(await guild.slash(boris, "table leave"))
    assert "only a moderator can cancel" in said(await guild.slash(mina, "tournament cancel"))
    await guild.slash(guild.member("mod", manage_messages=True), "tournament cancel")
    await guild.wait(5.1)
    assert "has been cancelled.** Everyone has their fee back" in guild.text
    assert guild.balances(mina, boris) == [10_000, 10_000]


async def test_voiding_a_hand_deals_it_again_and_a_new_season_cancels_a_tournament_with_a_fee(guild):
    admin = guild.member("admin", manage_guild=True)
    members = await start(guild, "mina", "boris", fee=300)
    await guild.play(seated_at(guild.live, members)[0], "Pping")
    await guild.slash(admin, "admin void")
    assert "declared the hand void" in guild.text
    await guild.wait(8.1)
    assert guild.text.count("stack 4,900") == 2

    question = answer(await guild.slash(admin, "admin season"))
    assert "Tournaments with a fee are cancelled" in text_of(question)
    await guild.press(admin, "Start season", question)
    await guild.wait(5.1)
    assert "a new season has begun" in text_of(standings(guild))
    assert guild.sql("SELECT season FROM guilds") == [(2,)] and guild.balances(*members) == [10_000, 10_000]


async def test_deleting_withdraws_from_a_sign_up_but_waits_for_a_tournament_that_has_started(guild):
    mina, boris, cho = await sign_up(guild, "mina", "boris", "cho", fee=300)
    export = json.loads(await answer(await guild.slash(mina, "privacy export")).attachments[0].read())
    assert export["tournaments"][0]["organiser"] and export["tournaments"][0]["person"]["name"] == "mina"
    assert export["servers"][0]["tournament_entries"][0]["fee"] == 300
    assert "has been deleted" in await delete(guild, mina)
    await guild.wait(5.1)
    for kept in guild.text, str(guild.sql("SELECT * FROM tournaments")):
        assert "mina" not in kept and str(mina.id) not in kept

    await guild.press(guild.member("mod", manage_messages=True), "Start")
    assert "tournament that is still going on" in await delete(guild, boris)
    await guild.press(cho, "I’m here", standings(guild))
    assert "in place 2" in await give_up(guild, boris)
    await guild.wait(10)
    assert "has been deleted" in await delete(guild, boris)
    assert guild.balances(cho) == [10_300]


async def test_a_deletion_that_is_refused_leaves_the_member_in_a_sign_up_and_in_charge_of_it(guild):
    mina, boris = await sign_up(guild, "mina", "boris", fee=300)
    main, guild.channel = guild.channel, guild.handle.create_text_channel("other")
    await guild.seat(mina, boris)
    await guild.deal(mina)
    question = answer(await guild.slash(mina, "privacy delete"))
    assert "Nothing was deleted" in said(await guild.press(mina, "Delete in this server", question))
    guild.channel = main
    await guild.press(mina, "Start", standings(guild))
    export = json.loads(await answer(await guild.slash(boris, "privacy export")).attachments[0].read())
    assert guild.sql("SELECT status FROM tournaments") == [("playing",)]
    assert export["tournaments"][0]["last_sent_to"] == str(main.id)


async def test_after_a_restore_the_button_of_a_lost_sign_up_does_not_enter_a_new_one(guild, tmp_path):
    backup = tmp_path / "backup.db"
    guild.sql(f"VACUUM INTO '{backup}'")
    mina = guild.member("mina")
    await guild.slash(mina, "tournament open", game="seotda")
    lost = standings(guild)
    await guild.env.bot.close()
    await asyncio.to_thread(restore, guild.settings.database, backup)
    await guild.restart()
    await guild.slash(guild.member("boris"), "tournament open", game="seka", fee=9000)
    assert "is over" in said(await guild.press(mina, "Enter", lost))
    assert guild.sql("SELECT * FROM tournament_entries") == []


async def test_it_speaks_the_servers_language_and_follows_a_change_of_it(guild):
    mina, admin = guild.member("mina", locale="ko"), guild.member("admin", manage_guild=True)
    await guild.slash(mina, "tournament open", game="seotda")
    await guild.play(mina, "참가", mina, "컴퓨터로 채우기")
    assert "컴퓨터 5" in text_of(standings(guild))
    await guild.slash(admin, "admin language", language="ru")
    await guild.wait(5.1)
    assert "Компьютер 5" in text_of(standings(guild)) and "Компьютер 5" in guild.text
