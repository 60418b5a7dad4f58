"""The bot says what really happened, and its advice works when it is followed."""

import re

import pytest

from tests.support.guild import answer, said
from tests.support.members import delete, pause

GOOD, FAIR, POOR = "AS KS 10S", "AH 9H 6C", "6D 7C 8H"
WHY_OUT = {
    "en-US": ("Lost a comparison", "Ran out of time", "Left the table", "Folded", "Last one in"),
    "ko": ("비교에서 짐", "시간 초과", "자리를 떠남", "다이", "혼자 남음"),
    "ru": ("Проигрыш в сравнении", "Время вышло", "Уже не за столом", "Пас", "Соперников нет"),
}


async def story(guild, member, number=1):
    return said(await guild.slash(member, "hands", number=number))


async def move(guild, member, action):
    ids = [button.custom_id for row in guild.live.components for button in row.children]
    await member.click(guild.live, custom_id=next(each for each in ids if action in each.split(":")))


async def four_ways_out(guild, locale):
    """A hand of Seka in which anya is outscored, boris runs out of time, gleb leaves and mina folds."""
    anya, *others = everyone = await guild.seat("anya", "boris", "gleb", "mina", "yuna", game="seka")
    await guild.set_rules(anya, compare="on")
    for member in others:
        await guild.press(member, "Accept")
    await guild.slash(guild.member("vera", manage_guild=True), "admin language", language=locale[:2])
    await guild.deal(anya, POOR, FAIR, "7S 8S 9D", "JD QC KH", GOOD)
    for member, action in zip([*everyone, anya], ["bet", *["match"] * 4, "compare"], strict=True):
        await move(guild, member, action)
    await guild.slash(everyone[2], "table leave")
    await guild.wait(60)
    await move(guild, everyone[3], "fold")
    return everyone


@pytest.mark.parametrize("locale", WHY_OUT)
async def test_the_details_and_the_alt_text_say_how_each_player_went_out(guild, locale):
    await four_ways_out(guild, locale)
    details = await guild.details(guild.member("onlooker", locale=locale))
    seats = [line for line in details.splitlines() if line.startswith("•")]
    assert [line.split(" · ")[1] for line in seats] == list(WHY_OUT[locale][:4])
    assert all(caption in guild.live.attachments[0].description for caption in WHY_OUT[locale])


async def test_a_past_hand_says_how_each_player_went_out(guild):
    anya, *_ = await four_ways_out(guild, "en-US")
    assert "Nobody else was left" in guild.text
    told = (await story(guild, anya)).replace("**", "")
    for line in ("boris: Ran out of time · Fold", "gleb: Had left · Fold", "mina: Fold"):
        assert line in told
    assert not re.search("anya.*Fold", told)


async def test_a_timeout_in_seotda_is_told_as_one_whether_it_checks_or_folds(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await guild.wait(60)
    assert "Ran out of time · Check" in guild.text
    await guild.press(boris, "Pping")
    await guild.wait(60)
    await guild.restart()
    assert "Ran out of time" in guild.text and "olded" not in guild.text
    assert "Ran out of time · Die" in await story(guild, boris)


@pytest.mark.parametrize("when", ["in the lobby", "in a hand", "by running out of time"])
async def test_the_table_says_who_the_new_host_is(guild, when):
    mina, boris, _ = await guild.seat("mina", "boris", "yuna", game="seka")
    if when != "in the lobby":
        await guild.deal(mina)
    if when == "by running out of time":
        await guild.wait(60)
        await guild.press(boris, "Fold")
    else:
        await guild.play(mina, "Leave")
    assert "boris is now the host" in guild.text


async def test_a_pause_that_is_set_during_a_hand_is_announced_at_once(guild):
    mina, _ = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await pause(guild, mina, 5)
    assert "paused the table after this hand" in guild.text


@pytest.mark.parametrize("after_a_hand", [False, True])
async def test_the_line_about_a_pause_goes_when_it_runs_out_with_nobody_to_deal_in(guild, after_a_hand):
    mina, boris = await guild.seat("mina", "boris")
    if after_a_hand:
        await guild.play(mina, "Deal", mina, "Die")
    await pause(guild, mina, 5)
    await guild.play(boris, "Leave")
    await guild.wait(299)
    assert "The pause ends" in guild.text
    await guild.wait(2)
    assert "pause" not in guild.text


async def test_the_table_says_when_the_servers_stakes_stop_its_deals_and_goes_on_when_they_allow(guild):
    mina, _ = await guild.seat("mina", "boris")
    vera = guild.member("vera", manage_guild=True)
    await guild.deal(mina)
    await guild.slash(vera, "admin stakes", least=200, most=500)
    assert "allows only 200 to 500" in guild.text
    await guild.press(mina, "Die")
    await guild.wait(30)
    assert "allows only 200 to 500" in guild.text and "next hand is dealt" not in guild.text
    await guild.slash(vera, "admin stakes", least=100)
    await guild.wait(8)
    assert "hand 2" in guild.text and "allows only" not in guild.text


async def test_a_player_with_too_few_chips_and_nothing_to_claim_is_given_a_way_on_that_works(guild):
    vera, boris = guild.member("vera", manage_guild=True), guild.member("boris")
    await guild.slash(boris, "chips daily")
    await guild.slash(vera, "admin take", member=boris, amount=11_700)
    await guild.seat(vera, stake=500)
    refusal, balance = said(await guild.press(boris, "Join")), said(await guild.slash(boris, "chips balance"))
    (stake,) = {re.search(r"`/seotda stake:(\d+)`", text)[1] for text in (refusal, balance)}

    guild.channel = guild.handle.create_text_channel("free")
    await guild.seat(boris, vera, stake=int(stake))
    await guild.deal(boris)
    assert f"**boris** · stack {300 - int(stake)}" in guild.text


async def test_a_player_who_can_afford_no_stake_is_sent_to_practise_and_can(guild):
    vera, boris = guild.member("vera", manage_guild=True), guild.member("boris")
    await guild.slash(boris, "chips daily")
    await guild.slash(boris, "chips give", member=vera, amount=12_000)
    assert "**Add computer**" in said(await guild.slash(boris, "chips balance"))
    await guild.seat(boris)
    await guild.play(boris, "Add computer", boris, "Deal")
    assert "practice hand" in guild.text


async def test_when_the_only_allowed_channel_is_deleted_the_cause_and_the_cure_are_named(guild):
    vera, mina = guild.member("vera", manage_guild=True), guild.member("mina")
    casino = guild.handle.create_text_channel("casino")
    await vera.select(answer(await guild.slash(vera, "admin channels")), [casino], custom_id="channels")
    guild.env.backend.delete_channel(casino.id)
    await guild.env.settle()
    page = await guild.slash(vera, "admin channels")
    for result in (
        page,
        await guild.slash(vera, "admin settings"),
        await guild.slash(mina, "seka"),
        await guild.slash(mina, "chips give", member=vera, amount=1),
    ):
        assert all(words in said(result) for words in ("deleted", "Manage Server", "`/admin channels`"))
        assert "<#" not in said(result)
    await guild.press(vera, "Allow any", answer(page))
    await guild.seat(mina)
    assert "Seotda table" in guild.text


@pytest.mark.parametrize(
    ("language", "former"), [("en", "Former player"), ("ko", "탈퇴한 플레이어"), ("ru", "Бывший игрок")]
)
async def test_someone_who_has_deleted_their_data_is_a_former_player_and_is_promised_nothing(
    guild, language, former
):
    mina, boris = await guild.seat(guild.member("mina", manage_guild=True), "boris")
    await guild.play(mina, "Deal", mina, "Die")
    await guild.slash(mina, "admin language", language=language)
    await delete(guild, boris)
    assert former in guild.live.content and former in guild.live.attachments[0].description
    assert "boris" not in guild.text and "?" not in guild.text
    for command in ("chips balance", "stats"):
        assert said(await guild.slash(mina, command, member=boris)) == "boris has no chips or record here."


async def test_a_second_game_in_one_channel_is_told_why_it_did_not_open(guild):
    (mina,) = await guild.seat("mina")
    for _ in range(2):  # The second comes too soon for the table to be posted again.
        assert "No Seka table was opened, as this channel has a Seotda" in said(
            await guild.slash(mina, "seka")
        )


async def test_practice_hands_and_other_servers_use_up_no_hand_numbers(guild):
    home, home_handle = guild.channel, guild.handle
    guild.handle = guild.env.create_guild()
    guild.channel = guild.handle.create_text_channel("elsewhere")
    anya, _ = await guild.seat("anya", "gleb")
    await guild.play(anya, "Deal", anya, "Die")

    guild.channel, guild.handle = home, home_handle
    mina, boris = await guild.seat("mina", "boris", game="seka")
    await guild.play(mina, "Add computer", mina, "Deal", mina, "Fold", boris, "Fold")
    await guild.press(mina, "Remove computer", answer(await guild.slash(mina, "table rules")))
    await guild.play(boris, "Accept", mina, "Deal")
    assert "hand 1 ·" in guild.text
    await guild.press(mina if guild.asks(mina) else boris, "Fold")
    assert "Seka · hand 1" in await story(guild, mina)
    assert "Seka · hand 1" in said(await guild.slash(mina, "hands"))
    assert set(re.findall(r"hand (\d+)", said(await guild.slash(mina, "chips history")), re.I)) == {"1"}
    assert "Seka · hand" not in await story(guild, mina, 2)
