"""The welcome, and the time to read How to play. Each is given once for each game."""

import json

from tests.support import members, tournaments
from tests.support.guild import answer, is_welcome, labels_of, said


def welcomes(guild, member):
    return [each for each in guild.channel.history(viewer=member) if is_welcome(each)]


def timed_out(guild):
    return bool(guild.sql("SELECT 1 FROM hand_steps WHERE action = 'time-out'"))


async def test_a_member_is_welcomed_in_private_the_first_time_that_they_sit_down_to_each_game(guild):
    mina, boris = guild.member("mina"), guild.member("boris")
    await guild.slash(mina, "seotda", stake=50)
    assert "by DM" in guild.text
    await guild.play(boris, "Join", boris, "Leave", boris, "Join")
    for member in mina, boris:
        (welcome,) = welcomes(guild, member)
        assert welcome.flags.ephemeral and "ante of **50**" in welcome.content
    await guild.slash(mina, "table close")
    await guild.restart()
    await guild.slash(boris, "seotda")
    await guild.slash(boris, "table close")
    await guild.slash(boris, "seka")
    assert ["Seka" in each.content for each in welcomes(guild, boris)] == [False, True]


async def test_the_welcome_has_the_ranking_for_the_host_in_the_lobby_and_during_a_hand(guild):
    mina, boris, yuna = map(guild.member, ("mina", "boris", "yuna"))
    await guild.slash(mina, "seotda")
    await guild.play(boris, "Join", mina, "Deal", yuna, "Join")
    for member in mina, boris, yuna:
        (welcome,) = welcomes(guild, member)
        assert len(welcome.content.splitlines()) == 3 and labels_of(welcome) == ["Learn Seotda", "Stop DMs"]
        assert "38 gwangttaeng (Brights 3 + 8); Gwangttaeng" in welcome.attachments[0].description


async def test_someone_who_joins_computers_is_told_that_the_chips_are_for_practice(guild):
    await guild.slash(mina := guild.member("mina"), "seka")
    await guild.play(mina, "Add computer", boris := guild.member("boris"), "Join")
    (welcome,) = welcomes(guild, boris)
    assert "Practice chips" in welcome.content and "33 points" in welcome.attachments[0].description


async def test_someone_who_joins_during_a_hand_stops_dms_with_one_press(guild):
    mina, _ = await guild.seat_and_deal("mina", "boris")
    await guild.press(yuna := guild.member("yuna"), "Join")
    (welcome,) = welcomes(guild, yuna)
    assert "not come by DM" in said(await guild.press(yuna, "Stop DMs", welcome))
    await guild.play(mina, "Die", mina, "Deal")
    assert guild.panel(yuna) and guild.dms(yuna) == []


async def test_an_entrant_is_welcomed_with_the_fee_and_is_not_offered_what_they_have_turned_off(guild):
    mina = guild.member("mina")
    await guild.slash(mina, "settings", dms=False)
    await guild.slash(mina, "tournament open", game="seka", fee=300)
    assert "by DM" in guild.text
    await guild.press(mina, "Enter")
    (welcome,) = welcomes(guild, mina)
    assert (
        "**300**" in welcome.content and "DM" not in welcome.content and labels_of(welcome) == ["Learn Seka"]
    )
    assert "33 points" in welcome.attachments[0].description


async def test_how_to_play_gives_another_turns_time_once_and_only_on_ones_turn(guild):
    mina, boris = await guild.seat_and_deal("mina", "boris")
    assert "another 60 s" not in said(await how_to_play(guild, boris))
    await guild.wait(50)
    assert "another 60 s" in said(await how_to_play(guild, mina))
    assert f"<t:{int(guild.env.backend.clock.now().timestamp()) + 70}:R>" in guild.text
    assert "another 60 s" not in said(await how_to_play(guild, mina))
    await guild.wait(69)
    assert not timed_out(guild)
    await guild.wait(1.1)
    assert timed_out(guild) and "another 60 s" in said(await how_to_play(guild, boris))


async def test_how_to_play_makes_way_for_the_result_unless_its_reader_is_out_of_the_hand(guild):
    mina, boris, yuna = await guild.seat_and_deal("mina", "boris", "yuna")

    def pages(member):
        return sum("Hands, best first" in each.content for each in guild.channel.history(viewer=member))

    await guild.press(mina, "Die")
    for member in mina, yuna, yuna:
        await how_to_play(guild, member)
    await guild.press(boris, "Pping")
    assert (pages(mina), pages(yuna)) == (1, 1)
    await guild.press(yuna, "Call")
    assert "Details" in labels_of(guild.live) and (pages(mina), pages(yuna)) == (1, 0)


async def test_a_sign_up_explains_its_game_before_any_fee_is_paid(guild):
    await tournaments.sign_up(guild, "mina", cards=3, fee=500)
    boris = guild.member("boris")
    await guild.press(boris, "How to play")
    page = said(await guild.press(boris, "How to play"))
    assert "You get three cards" in page and "stake 100 · ante 100" in page
    assert sum(each.flags.ephemeral for each in guild.channel.history(viewer=boris)) == 1
    assert guild.balances(boris) == [None]


async def test_there_is_no_time_to_read_in_a_tournament(guild):
    entrants = await tournaments.start(guild, "mina", "boris")
    reader = tournaments.to_move(guild.live, entrants)
    await how_to_play(guild, reader)
    assert "You get two cards" in said(await guild.press(reader, "How to play", tournaments.standings(guild)))
    await guild.wait(60.1)
    assert timed_out(guild) and guild.sql("SELECT * FROM first_times WHERE what != 'welcome'") == []


async def test_deleting_ones_data_forgets_the_welcome_but_does_not_bring_back_the_time_to_read(guild):
    mina, boris = await guild.seat_and_deal("mina", "boris")
    await how_to_play(guild, mina)
    assert await had_once(guild, mina) == ["time to read", "welcome"]
    await guild.press(mina, "Die")
    await members.delete(guild, mina)
    assert guild.sql("SELECT user_id FROM first_times") == [(boris.id,)]
    assert await had_once(guild, mina) == ["time to read"]

    await guild.slash(mina, "chips daily")
    await guild.play(mina, "Join", boris, "Deal")
    if guild.asks(boris):
        await guild.press(boris, "Pping")
    assert guild.asks(mina) and "another 60 s" not in said(await how_to_play(guild, mina))


async def how_to_play(guild, member):
    (table_id,) = guild.sql("SELECT max(id) FROM tables")[0]
    (click,) = await guild.internals.click(guild.live, (member, f"how-to-play:{table_id}"))
    return click


async def had_once(guild, member):
    (file,) = answer(await guild.slash(member, "privacy export")).attachments
    return sorted(each["what"] for each in json.loads(await file.read())["had_once"])
