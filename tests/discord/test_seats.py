"""Opening, joining, leaving and closing."""

import discord
import pytest

from tests.discord.club import button_id, labels_of, said, text_of


async def test_a_channel_has_one_table_and_asking_again_shows_it(club):
    _, boris = await club.seat("mina", "boris")
    assert "has a table already" in said(await club.slash(boris, "seka"))
    (shown,) = [message for message in club.channel.history() if not message.flags.ephemeral]
    assert "Seotda table" in text_of(shown) and "mina (host)" in text_of(shown)


async def test_channels_and_threads_each_have_a_table_of_their_own(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina, "3G 8G", "1R 2A")
    first, prompt = club.channel, club.live
    thread = await club.env.bot.get_channel(first.id).create_thread(
        name="seka", type=discord.ChannelType.public_thread
    )
    (club.channel,) = [each for each in first.threads if each.id == thread.id]
    await club.seat(boris, mina, game="seka")
    await club.deal(mina)
    assert club.balances(mina, boris) == [0, 0], "each hand has taken a stack"
    await club.press(boris, "Fold")

    await club.press(mina, "Pping", prompt)
    await boris.click(prompt, label="Call 100")
    assert club.balances(mina, boris) == [10_300, 9_700]


async def test_a_player_with_all_their_chips_in_play_cannot_sit_at_another_table(club):
    (mina,) = await club.seat("mina", stake=200)
    await club.press(boris := club.member("boris"), "Join")
    await club.deal(mina)
    club.channel = club.guild.create_text_channel("more-cards")
    await club.seat("yuna")
    refusal = said(await club.press(boris, "Join"))
    assert "It takes 101 chips" in refusal and "you have 0" in refusal and "/chips daily" in refusal


async def test_mistakes_in_the_lobby_say_what_to_do_instead(club):
    assert "/seotda" in said(await club.slash(onlooker := club.member("onlooker"), "table show"))
    (mina,) = await club.seat("mina")
    assert "Add computer" in said(await club.press(mina, "Deal"))
    assert "seated already" in said(await club.press(mina, "Join"))
    assert "Press **Join**" in said(await club.press(onlooker, "Deal"))
    assert "not seated" in said(await club.press(onlooker, "Leave"))
    assert "/table leave" in said(await club.slash(onlooker, "table close"))


async def test_joining_during_a_hand_seats_for_the_next_and_leaves_the_turn_alone(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    await club.wait(20)
    turn, pping = club.live.content, button_id(club.live, "Pping")
    await club.press(yuna := club.member("yuna"), "Join")
    assert (club.live.content, button_id(club.live, "Pping")) == (turn, pping)
    assert "not in this hand: yuna" in club.text
    assert "not in this hand" in said(await club.press(yuna, "Pping"))

    await club.press(mina, "Die")
    await club.deal(yuna)
    assert "Pot **300**" in club.text and club.live.content.startswith(boris.mention)


async def test_a_leaver_folds_when_their_turn_comes(club):
    mina, boris, yuna = await club.seat("mina", "boris", "yuna")
    await club.deal(mina, "1R 2A", "3G 8G", "5A 6A")
    assert "fold when your turn comes" in said(await club.slash(boris, "table leave"))
    assert "still fold" in said(await club.press(boris, "Join"))
    assert "fold when your turn comes" in said(await club.press(boris, "Leave"))
    await club.press(mina, "Pping")
    assert club.live.content.startswith(yuna.mention)
    await club.press(yuna, "Call")
    assert club.balances(mina, boris, yuna) == [10_300, 9_900, 9_800]
    await club.deal(mina)
    assert club.live.content.startswith(yuna.mention), "the opening passes over the empty seat"


async def test_the_hosts_role_passes_on_and_the_last_to_leave_closes_the_table(club):
    mina, boris = await club.seat("mina", "boris")
    await club.press(mina, "Leave")
    assert "boris (host)" in club.text
    lobby, join = club.live, button_id(club.live, "Join")
    await club.press(boris, "Leave")
    assert "everyone has left" in club.text and not club.live.components
    assert club.sql("SELECT * FROM tables") == []

    await club.slash(mina, "seka")
    (late,) = await club.wire.click(lobby, (boris, join))
    assert "has closed" in said(late)


@pytest.mark.parametrize("closer", ["host", "moderator"])
async def test_a_table_that_is_closed_during_a_hand_finishes_it_first(club, closer):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina, "3G 8G", "1R 2A")
    assert "Only the host or a moderator" in said(await club.slash(boris, "table close"))
    await club.slash(mina if closer == "host" else club.member("mod", manage_messages=True), "table close")
    assert "closes after this hand" in club.text
    await club.play(mina, "Pping", boris, "Call")
    assert "mina wins" in club.text and "closed" in club.text and labels_of(club.live) == []
    assert club.balances(mina, boris) == [10_200, 9_800]


async def test_show_moves_the_table_to_the_foot_of_the_channel(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    old = club.live
    await boris.send(club.channel, "some chat")
    await club.slash(boris, "table show")
    assert old.id not in [message.id for message in club.channel.history()]
    assert club.pinged() == []
    await club.press(mina, "Pping")
    assert "Pot **300**" in club.text


@pytest.mark.parametrize("command", ["table show", "seotda", "seka"])
async def test_an_onlooker_cannot_keep_moving_the_table_from_under_the_players(club, command):
    mina, _ = await club.seat("mina", "boris")
    await club.deal(mina)
    pest = club.member("pest")
    await club.slash(pest, command)
    posted = club.live.id
    await club.wait(9)
    assert "posted a moment ago" in said(await club.slash(pest, command))
    assert club.live.id == posted
    await club.wait(2)
    await club.slash(pest, command)
    assert club.live.id != posted


async def test_hostile_names_stay_text_and_only_the_player_to_act_is_mentioned(club):
    names = ["@everyone", "**[a](https://b.c)", "\u202eשלום", "🃏🎴🃏"]
    players = await club.seat(*(club.member(f"user{n}", nick=name) for n, name in enumerate(names)))
    await club.deal(players[0])
    assert club.pinged() == [players[0].id]
    shown = club.live.embeds[0].description
    assert not any(raw in shown for raw in ("@everyone", "](https://", "\u202e"))
    await club.play(*(step for player in players[:3] for step in (player, "Die")))
    assert "🃏🎴🃏 wins" in club.text and club.live.attachments


async def test_a_server_has_a_limited_number_of_tables(club, monkeypatch):
    monkeypatch.setattr("bot.table.room.MAX_TABLES_IN_A_SERVER", 1)
    (mina,) = await club.seat("mina")
    club.channel = club.guild.create_text_channel("more-cards")
    assert "which is the most" in said(await club.slash(mina, "seotda"))


async def test_public_messages_are_in_the_servers_language_and_private_ones_in_the_players(club):
    club.wire.locales[club.guild.id] = "ko"
    mina, boris = await club.seat(club.member("mina"), club.member("boris", locale="ru"))
    await club.deal(mina, "3G 8G", "1R 2A")
    assert "판돈 **200**" in club.text and "삥 100" in labels_of(club.live)
    assert "Ваши карты" in text_of(club.dms(boris)[0]) and "Your cards" in text_of(club.dms(mina)[0])
    assert "не ваш ход" in said(await club.press(boris, "삥"))
    await club.play(mina, "삥", boris, "콜")
    assert "삼팔광땡이 알리를 이겨요" in club.text
