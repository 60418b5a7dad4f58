"""Members who slip or make trouble at a table, and messages that must not mislead them."""

import pytest

from tests.support.guild import answer, labels_of, rows_of, said, text_of


@pytest.mark.parametrize("game", ["seotda", "seka"])
async def test_no_move_appears_where_deal_was(guild, game):
    mina, _ = await guild.seat("mina", "boris", game=game)
    for _ in range(2):
        assert rows_of(guild.live)[-1][0] == "Deal"
        await guild.deal(mina)
        assert rows_of(guild.live)[-1][0] == "My cards"
        await guild.slash(guild.member("admin", manage_guild=True), "admin void")


async def test_a_player_who_does_not_confirm_an_all_in_is_mentioned_ten_seconds_later(guild):
    anya, _ = await guild.seat("anya", "boris", game="seka")
    await guild.deal(anya)
    prompt = guild.live.id
    await guild.wait(5)
    await guild.press(anya, "All in")
    await guild.wait(9)
    assert guild.live.id == prompt
    await guild.wait(2)
    assert guild.live.id != prompt and guild.pinged() == [anya.id]


async def test_an_all_in_that_raises_asks_again_in_private_and_one_that_calls_does_not(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "3G 8G", "1R 2A")
    before = guild.text
    question = await guild.press(mina, "All in")
    assert "4,900" in said(question) and guild.text == before
    await guild.press(mina, "Cancel", answer(question))
    assert guild.text == before

    await guild.press(mina, "All in", answer(await guild.press(mina, "All in")))
    await guild.press(boris, "All in")
    assert guild.balances(mina, boris) == [15_000, 5_000]


async def test_an_all_in_confirmed_after_the_turn_has_passed_does_nothing(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    question = answer(await guild.press(mina, "All in"))
    # It would have been deleted by then.
    guild.env.inject_error("DELETE", "/webhooks/*", status=503)
    await guild.play(mina, "Pping", boris, "Ttadang")
    late = answer(await guild.press(mina, "All in", question))
    assert "moved on" in late.content and late.id == question.id and not late.components
    assert guild.asks(mina)


async def test_a_player_who_has_folded_and_gone_has_their_unbet_chips_at_once(guild):
    mina, boris, yuna = await guild.seat("mina", "boris", "yuna", game="seka")
    await guild.deal(mina)
    await guild.play(mina, "Bet 100", boris, "Fold", boris, "Leave", yuna, "Match")
    assert guild.balances(mina, boris) == [5_000, 9_900]

    assert "Only a moderator" in said(await guild.slash(mina, "table close", void=True))
    await guild.slash(guild.member("mod", manage_messages=True), "table close", void=True)
    assert guild.balances(mina, boris, yuna) == [10_000] * 3
    assert "void" in guild.text and "closed" in guild.text


async def test_a_member_hosts_at_most_three_tables(guild):
    mina = guild.member("mina")
    for number in range(4):
        guild.channel = guild.handle.create_text_channel(f"cards-{number}")
        last = await guild.slash(mina, "seotda")
    assert "host of 3 tables" in said(last)


async def test_lobby_changes_alone_do_not_keep_a_table_open(guild):
    (mina,) = await guild.seat("mina")
    for label in ("Add computer", "Remove computer") * 2:
        await guild.wait(440)
        await guild.press(mina, label)
    await guild.wait(41)
    assert "nobody was playing" in guild.text


@pytest.mark.parametrize(
    ("options", "amounts"), [({}, "**100** · ante 100"), ({"stake": 10}, "**10** · ante 10")]
)
async def test_a_newcomer_gets_a_table_that_they_can_afford(guild, options, amounts):
    (mina,) = await guild.seat("mina")
    for setting, typed in (("limit", "100000"), ("ante", "99999")):
        panel = await guild.open_setting(mina, setting)
        await guild.type_in(mina, await guild.press(mina, "Type it", answer(panel)), typed)
    assert "ante 99,999" in guild.text
    await guild.press(mina, "Leave")
    await guild.seat("boris", **options)
    assert f"Stake {amounts} ·" in guild.text


async def test_a_practice_table_keeps_to_the_servers_stakes(guild):
    (mina,) = await guild.seat("mina")
    await guild.press(mina, "Add computer")
    await guild.slash(guild.member("admin", manage_guild=True), "admin stakes", least=200, most=500)
    assert "200" in said(await guild.press(mina, "Deal")) and "Deal" in labels_of(guild.live)


@pytest.mark.parametrize(
    ("nicknames", "winner"), [(("Alex", "Alex"), "alex1"), (("\u3164", "Alex"), "alex1")]
)
async def test_usernames_tell_apart_those_whose_nicknames_do_not(guild, nicknames, winner):
    first, second = await guild.seat(
        *(guild.member(f"alex{n}", nick=nick) for n, nick in enumerate(nicknames, 1))
    )
    await guild.deal(first, "3G 8G", "1R 2A")
    await guild.play(first, "Pping", second, "Call")
    headline = guild.live.content.splitlines()[1]
    assert winner in headline and winner in guild.live.attachments[0].description


async def test_a_table_speaks_its_openers_language_unless_the_server_has_chosen_one(guild):
    (mina,) = await guild.seat(guild.member("mina", locale="ko"))
    await guild.press(mina, "컴퓨터 추가")
    assert "섯다 테이블" in guild.text and "컴퓨터 1" in guild.text
    await guild.slash(guild.member("admin", manage_guild=True), "admin language", language="ru")
    assert "Компьютер 1" in guild.text and "컴퓨터" not in guild.text


async def test_a_hint_after_folding_says_so(guild):
    (mina,) = await guild.seat("mina")
    await guild.play(mina, "Add computer", mina, "Add computer", mina, "Deal", mina, "Die")
    assert "out of this hand" in said(await guild.press(mina, "Hint"))


async def test_a_buyer_is_shown_as_in_and_a_player_who_cannot_buy_is_told_why(guild):
    mina, boris, yuna, vera = await guild.seat("mina", "boris", "yuna", "vera", preset="online")
    await guild.deal(mina, "1R 2A", "1G 2R", "5A 6A", "5R 7A")
    await guild.play(mina, "Pping", boris, "Call", yuna, "Die", vera, "Die", yuna, "Buy in")
    assert "~~yuna~~" not in guild.text and "~~vera~~" in guild.text

    await guild.slash(guild.member("admin", manage_guild=True), "admin void")
    await guild.deal(mina, "1R 2A", "1G 2R", "5A 6A", "5R 7A")
    await guild.play(mina, "Full", boris, "Full", yuna, "Call", vera, "Die", mina, "Half", boris, "Call")
    await guild.press(yuna, "Call")
    assert "Buying in costs" in guild.text and "yuna" in guild.text.partition("Buying in costs")[2]


async def test_all_that_play_needs_is_there_with_embeds_off(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.press(mina, "House rules")
    await guild.deal(mina, "3G 8G", "1R 2A")
    await guild.play(mina, "Pping", boris, "Call")
    messages = [*guild.channel.history(), *guild.dms(mina)]
    assert not any(message.embeds for message in messages) and "mina wins" in text_of(guild.live)
