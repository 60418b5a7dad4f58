"""Opening, joining, leaving and closing."""

import discord
import pytest

from tests.support.guild import answer, button_id, labels_of, said, text_of


async def test_a_channel_has_one_table_and_asking_again_shows_it(guild):
    _, boris = await guild.seat("mina", "boris")
    assert "has one already" in said(await guild.slash(boris, "seotda"))
    (shown,) = [message for message in guild.channel.history() if not message.flags.ephemeral]
    assert "Seotda table" in text_of(shown) and "mina (host)" in text_of(shown)


async def test_channels_and_threads_each_have_a_table_of_their_own(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "3G 8G", "1R 2A")
    first, prompt = guild.channel, guild.live
    thread = await guild.env.bot.get_channel(first.id).create_thread(
        name="seka", type=discord.ChannelType.public_thread
    )
    (guild.channel,) = [each for each in first.threads if each.id == thread.id]
    await guild.seat(boris, mina, game="seka")
    await guild.deal(mina)
    assert guild.balances(mina, boris) == [0, 0], "each hand has taken a stack"
    await guild.press(boris, "Fold")

    await guild.press(mina, "Pping", prompt)
    await boris.click(prompt, label="Call 100")
    assert guild.balances(mina, boris) == [10_300, 9_700]


async def test_a_player_with_all_their_chips_in_play_cannot_sit_at_another_table(guild):
    (mina,) = await guild.seat("mina", stake=200)
    await guild.press(boris := guild.member("boris"), "Join")
    await guild.deal(mina)
    guild.channel = guild.handle.create_text_channel("more-cards")
    await guild.seat("yuna")
    refusal = said(await guild.press(boris, "Join"))
    assert "It takes 101 chips" in refusal and "you have 0" in refusal and "/chips daily" in refusal


async def test_mistakes_in_the_lobby_say_what_to_do_instead(guild):
    assert "/seotda" in said(await guild.slash(onlooker := guild.member("onlooker"), "table show"))
    (mina,) = await guild.seat("mina")
    assert "Add computer" in said(await guild.press(mina, "Deal"))
    assert "seated already" in said(await guild.press(mina, "Join"))
    assert "Press **Join**" in said(await guild.press(onlooker, "Deal"))
    assert "not seated" in said(await guild.press(onlooker, "Leave"))
    assert "/table leave" in said(await guild.slash(onlooker, "table close"))


async def test_joining_during_a_hand_seats_for_the_next_and_leaves_the_turn_alone(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await guild.wait(20)
    turn, pping = guild.question, button_id(guild.live, "Pping")
    await guild.press(yuna := guild.member("yuna"), "Join")
    assert (guild.question, button_id(guild.live, "Pping")) == (turn, pping)
    assert "Waiting for the next hand: yuna" in guild.text
    assert "not in this hand" in said(await guild.press(yuna, "Pping"))

    await guild.press(mina, "Die")
    await guild.deal(yuna)
    assert "Pot **300**" in guild.text and guild.asks(boris)


async def test_a_leaver_folds_when_their_turn_comes(guild):
    mina, boris, yuna = await guild.seat("mina", "boris", "yuna")
    await guild.deal(mina, "1R 2A", "3G 8G", "5A 6A")
    assert "fold when your turn comes" in said(await guild.slash(boris, "table leave"))
    assert "still fold" in said(await guild.press(boris, "Join"))
    question = answer(await guild.press(boris, "Leave"))
    assert "fold when your turn comes" in said(await guild.press(boris, "Leave", question))
    await guild.press(mina, "Pping")
    assert guild.asks(yuna)
    await guild.press(yuna, "Call")
    assert guild.balances(mina, boris, yuna) == [10_300, 9_900, 9_800]
    await guild.deal(mina)
    assert guild.asks(yuna), "the opening passes over the empty seat"


async def test_the_hosts_role_passes_on_and_the_last_to_leave_closes_the_table(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.press(mina, "Leave")
    assert "boris (host)" in guild.text
    lobby, join = guild.live, button_id(guild.live, "Join")
    await guild.press(boris, "Leave")
    assert "everyone has left" in guild.text and not guild.live.components
    assert guild.sql("SELECT * FROM tables") == []

    await guild.slash(mina, "seka")
    (late,) = await guild.internals.click(lobby, (boris, join))
    assert "has closed" in said(late)


@pytest.mark.parametrize("closer", ["host", "moderator"])
async def test_a_table_that_is_closed_during_a_hand_finishes_it_first(guild, closer):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "3G 8G", "1R 2A")
    assert "Only the host or a moderator" in said(await guild.slash(boris, "table close"))
    await guild.slash(mina if closer == "host" else guild.member("mod", manage_messages=True), "table close")
    assert "closes after this hand" in guild.text
    await guild.play(mina, "Pping", boris, "Call")
    reveal = guild.public[-2]
    assert "mina wins" in text_of(reveal) and "closed" in text_of(reveal) and labels_of(reveal) == []
    assert guild.balances(mina, boris) == [10_200, 9_800]


async def test_show_moves_the_table_to_the_foot_of_the_channel(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    old = guild.live
    await boris.send(guild.channel, "some chat")
    await guild.slash(boris, "table show")
    assert old.id not in [message.id for message in guild.channel.history()]
    assert guild.pinged() == []
    await guild.press(mina, "Pping")
    assert "Pot **300**" in guild.text


@pytest.mark.parametrize(
    ("command", "reason"),
    [("table show", "posted a moment ago"), ("seotda", "has one already"), ("seka", "has a Seotda table")],
)
async def test_an_onlooker_cannot_keep_moving_the_table_from_under_the_players(guild, command, reason):
    mina, _ = await guild.seat("mina", "boris")
    await guild.deal(mina)
    pest = guild.member("pest")
    await guild.slash(pest, command)
    posted = guild.live.id
    await guild.wait(9)
    assert reason in said(await guild.slash(pest, command))
    assert guild.live.id == posted
    await guild.wait(2)
    await guild.slash(pest, command)
    assert guild.live.id != posted


async def test_hostile_names_stay_text_and_only_the_player_to_act_is_mentioned(guild):
    names = ["@everyone", "**[a](https://b.c)", "\u202eשלום", "🃏🎴🃏"]
    players = await guild.seat(*(guild.member(f"user{n}", nick=name) for n, name in enumerate(names)))
    await guild.deal(players[0])
    await guild.wait(10)
    assert guild.pinged() == [players[0].id]
    shown = guild.live.content
    assert not any(raw in shown for raw in ("@everyone", "](https://", "\u202e"))
    await guild.play(*(step for player in players[:3] for step in (player, "Die")))
    assert "🃏🎴🃏 wins" in guild.text and guild.live.attachments


async def test_a_server_has_a_limited_number_of_tables(guild, monkeypatch):
    monkeypatch.setattr("bot.table.registry.MAX_TABLES_IN_A_SERVER", 1)
    (mina,) = await guild.seat("mina")
    guild.channel = guild.handle.create_text_channel("more-cards")
    assert "which is the most" in said(await guild.slash(mina, "seotda"))


async def test_public_messages_are_in_the_servers_language_and_private_ones_in_the_players(guild):
    guild.internals.locales[guild.id] = "ko"
    mina, boris = await guild.seat(guild.member("mina"), guild.member("boris", locale="ru"))
    await guild.deal(mina, "3G 8G", "1R 2A")
    assert "판돈 **200**" in guild.text and "삥 100" in labels_of(guild.live)
    assert "Ваши карты" in text_of(guild.dms(boris)[0]) and "Your cards" in text_of(guild.dms(mina)[0])
    assert "не ваш ход" in said(await guild.press(boris, "삥"))
    await guild.play(mina, "삥", boris, "콜")
    assert "삼팔광땡이 알리를 이겼어요" in guild.text


async def test_a_move_does_not_wait_for_its_players_new_name_to_be_saved(guild):
    mina, _ = await guild.seat_and_deal("mina", "boris")
    guild.sql("UPDATE accounts SET name = 'old' WHERE owner_id = ?", mina.id)
    await guild.restart()
    guild.sql("CREATE TABLE renamings (after_move)")
    guild.sql(
        "CREATE TRIGGER renamed AFTER UPDATE OF name ON accounts BEGIN"
        " INSERT INTO renamings SELECT count(*) FROM hand_steps WHERE action = 'pping'; END"
    )
    await guild.press(mina, "Pping")
    assert guild.sql("SELECT * FROM renamings") == [(1,)]
