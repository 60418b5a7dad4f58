"""`/chips`, played through Discord."""

from datetime import timedelta

import discord
import pytest

from tests.support.guild import answer, button_id, labels_of, said, text_of

DAY = 86_400
HOSTILE_NAMES = [
    "@everyone",
    "**bold** `x` ||y||",
    "[a](https://evil.example)",
    "\u202eשלום",
    "🃏" * 32,
    "*" * 32,
]


async def test_a_newcomer_has_ten_thousand_chips(guild):
    told = said(await guild.slash(guild.member("mina"), "chips balance"))
    assert told == "You have **10,000** chips.\nClaim your daily chips with `/chips daily`."


async def test_chips_in_play_are_shown_apart_and_cannot_be_given(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "3G 8G", "1R 2A")
    told = said(await guild.slash(boris, "chips balance", member=mina))
    assert told == "mina has **5,000** chips.\nIn play: **5,000** more, which makes 10,000 in all."

    assert "up to **5,000**" in said(await guild.slash(boris, "chips give", member=mina, amount=5001))
    await guild.slash(boris, "chips give", member=mina, amount=5000)
    assert "` 1 ` mina · 15,000" in said(await guild.slash(boris, "chips top"))
    await guild.slash(mina, "table show")
    await guild.play(mina, "Pping", boris, "Call")
    assert guild.balances(mina, boris) == [15_200, 4_800]


async def test_looking_someone_up_stores_nothing_about_them(guild):
    mina, boris = guild.member("mina"), guild.member("boris")
    assert "boris has no chips or record here" in said(await guild.slash(mina, "chips balance", member=boris))
    assert guild.balances(boris) == [None]


async def test_daily_chips_come_once_in_each_utc_day(guild):
    mina = guild.member("mina")
    midnight = (int(guild.env.now().timestamp()) // DAY + 1) * DAY
    assert "**2,000** chips, and now have **12,000**" in said(await guild.slash(mina, "chips daily"))
    await guild.wait(midnight - guild.env.now().timestamp() - 30)
    assert f"claim again <t:{midnight}:R>" in said(await guild.slash(mina, "chips daily"))
    await guild.wait(31)
    assert "**14,000**" in said(await guild.slash(mina, "chips daily"))


async def test_a_broke_player_is_told_when_they_can_claim_again(guild):
    mina, boris = guild.member("mina"), guild.member("boris")
    await guild.slash(mina, "chips daily")
    await guild.slash(mina, "chips give", member=boris, amount=12_000)
    assert "**0** chips.\nYou can claim `/chips daily` again <t:" in said(
        await guild.slash(mina, "chips balance")
    )


async def test_a_gift_mentions_its_receiver_and_is_in_both_histories(guild):
    mina, boris = guild.member("mina"), guild.member("boris")
    await guild.slash(mina, "chips give", member=boris, amount=1)
    assert guild.text == f"mina gave <@{boris.id}> **1** chip."
    assert guild.pinged() == [boris.id]
    assert "**−1** · Gift to boris · balance 9,999" in said(await guild.slash(mina, "chips history"))
    assert "**+1** · Gift from mina · balance 10,001" in said(await guild.slash(boris, "chips history"))


async def test_a_bad_gift_is_told_its_cause_and_moves_nothing(guild):
    mina, boris, gone = guild.member("mina"), guild.member("boris"), guild.env.create_user("gone")
    robot = guild.handle.add_member(guild.env.create_user("robot", bot=True))
    for receiver, amount, cause in [
        (boris, 0, "at least 1"),
        (boris, -5, "at least 1"),
        (boris, 10_001, "more than you have"),
        (boris, 2**53 - 1, "more than you have"),
        (mina, 5, "yourself"),
        (robot, 5, "is a bot"),
        (gone, 5, "not in this server"),
    ]:
        assert cause in said(await guild.slash(mina, "chips give", member=receiver, amount=amount))
    assert guild.sql("SELECT * FROM ledger") == []


async def test_the_leaderboard_is_paged_and_gives_your_place_from_any_page(guild):
    first, *rest, last = [guild.member(f"player{number}") for number in range(12)]
    for number, member in enumerate([*rest, last], 1):
        await guild.slash(member, "chips give", member=first, amount=number)
    top = await guild.slash(last, "chips top")
    assert "` 1 ` player0 · 10,066\n` 2 ` player1 · 9,999" in said(top)
    assert "player10" not in said(top)
    assert "Your place: **12**, with 9,989 chips." in said(top)

    await guild.press(last, "Next", answer(top))
    assert "` 11 ` player10 · 9,990\n` 12 ` **player11 · 9,989** ← you" in said(top)
    assert [button.disabled for button in answer(top).components[0].children[:2]] == [False, True]

    (intruder,) = await guild.internals.click(answer(top), (first, button_id(answer(top), "Previous")))
    assert "someone else’s" in said(intruder)
    assert "Page 2" in said(top)


async def test_the_leaderboard_has_names_as_of_the_last_interaction(guild):
    mina, boris = guild.member("mina"), guild.member("boris")
    await guild.slash(mina, "chips daily")
    guild.env.backend.edit_member(guild.id, mina.id, {"nick": "Queen"})
    assert "` 1 ` mina" in said(await guild.slash(boris, "chips top"))
    await guild.slash(mina, "table show")
    assert "` 1 ` Queen" in said(await guild.slash(boris, "chips top"))


async def test_history_gives_every_movement_with_its_reason(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "3G 8G", "1R 2A")
    await guild.play(mina, "Pping", boris, "Call")
    await guild.slash(mina, "table close")
    for _ in range(8):
        await guild.wait(10)
        await guild.slash(mina, "chips give", member=boris, amount=100)
    history = await guild.slash(mina, "chips history")
    assert "**+5,200** · Payout from hand 1 · balance 10,200" in said(history)
    assert "**−5,000** · Brought to hand 1 · balance 5,000" in said(history)

    (intruder,) = await guild.internals.click(answer(history), (boris, button_id(answer(history), "Next")))
    assert "someone else’s" in said(intruder)
    await guild.press(mina, "Next", answer(history))
    assert "\n**+10,000** · Starting chips · balance 10,000" in said(history)
    assert labels_of(answer(await guild.slash(boris, "chips top"))) == ["By winnings", "Share"]


async def test_hostile_names_stay_text_and_ping_nobody(guild):
    mina = guild.member("mina")
    for number, name in enumerate(HOSTILE_NAMES):
        await guild.wait(10)
        await guild.slash(guild.member(f"user{number}", nick=name), "chips give", member=mina, amount=1)
        assert not guild.live.mention_everyone
    texts = [said(await guild.slash(mina, command)) for command in ("chips top", "chips history")]
    for text in [*texts, "\n".join(map(text_of, guild.channel.history()))]:
        assert r"\*\*bold\*\* \`x\` \|\|y\|\|" in text
        assert not any(live in text for live in ("@everyone", "https://", "[a]", "\u202e"))


async def test_namesakes_and_blank_names_are_told_apart_by_their_usernames(guild):
    kim, lee = guild.member("kim", nick="Alex"), guild.member("lee", nick="АLEX")
    blank = guild.member("park", nick="\u3164")
    await guild.slash(kim, "chips give", member=lee, amount=5)
    assert guild.text.startswith("Alex (kim) gave")
    for giver in kim, lee:
        await guild.slash(giver, "chips give", member=blank, amount=100)
    top = said(await guild.slash(blank, "chips top"))
    assert "**park · 10,200** ← you\n` 2 ` АLEX (lee) · 9,905\n` 3 ` Alex (kim) · 9,895" in top
    history = said(await guild.slash(blank, "chips history"))
    assert "Gift from Alex (kim)" in history and "Gift from АLEX (lee)" in history
    assert said(await guild.slash(kim, "chips balance", member=lee)).startswith("АLEX (lee) has")
    assert "**park** · 10,200" in said(await guild.slash(kim, "stats", member=blank))


async def test_gifts_and_shares_keep_to_the_servers_channels(guild):
    owner, mina = guild.member("owner", manage_guild=True), guild.member("mina")
    casino = guild.handle.create_text_channel("casino")
    await owner.select(answer(await guild.slash(owner, "admin channels")), [casino], custom_id="channels")
    refusal = f"I post only in <#{casino.id}>"
    assert refusal in said(await guild.slash(mina, "chips give", member=owner, amount=1))
    for command, options in ("chips top", {}), ("stats", {}), ("rules", {}), ("judge", {"hands": "3G 8G"}):
        page = answer(await guild.slash(mina, command, **options))
        assert refusal in said(await guild.press(mina, "Share", page))
    assert all(message.flags.ephemeral for message in guild.channel.history())
    await mina.slash(casino, "chips give", member=owner, amount=1)
    assert guild.balances(mina, owner) == [9_999, 10_001]


@pytest.mark.parametrize("hours", [-1, 1])
async def test_posts_have_one_cooldown_which_the_wall_clock_does_not_move(guild, monkeypatch, hours):
    mina, boris = guild.member("mina"), guild.member("boris")
    await guild.slash(mina, "chips give", member=boris, amount=10**6)  # A refused gift does not count.
    for _ in range(5):
        await guild.slash(mina, "chips give", member=boris, amount=1)
    utcnow = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: utcnow() + timedelta(hours=hours))
    page = answer(await guild.slash(mina, "chips top"))
    assert "posted a lot" in said(await guild.slash(mina, "chips give", member=boris, amount=1))
    assert "posted a lot" in said(await guild.press(mina, "Share", page))
    assert guild.balances(mina) == [9_995]
    await guild.wait(10)
    await guild.press(mina, "Share", page)
    assert guild.text.startswith("Shared by mina")
    monkeypatch.undo()
