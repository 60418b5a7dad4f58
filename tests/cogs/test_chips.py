"""`/chips`, played through Discord."""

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
    assert "boris has not played here yet" in said(await guild.slash(mina, "chips balance", member=boris))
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


async def test_a_gift_is_public_and_is_in_both_histories(guild):
    mina, boris = guild.member("mina"), guild.member("boris")
    await guild.slash(mina, "chips give", member=boris, amount=1)
    assert guild.text == "mina gave boris **1** chip."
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
    assert [button.disabled for button in answer(top).components[0].children] == [False, True]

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
    for _ in range(8):
        await guild.wait(10)
        await guild.slash(mina, "chips give", member=boris, amount=100)
    history = await guild.slash(mina, "chips history")
    assert "**+5,200** · Payout from hand 1 · balance 10,200" in said(history)
    assert "**−5,000** · Brought to hand 1 · balance 5,000" in said(history)

    (intruder,) = await guild.internals.click(answer(history), (boris, button_id(answer(history), "Next")))
    assert "someone else’s" in said(intruder)
    await guild.press(mina, "Next", answer(history))
    assert answer(history).embeds[0].description.startswith("**+10,000** · Starting chips · balance 10,000")
    assert labels_of(answer(await guild.slash(boris, "chips top"))) == []


async def test_hostile_names_stay_text_and_ping_nobody(guild):
    mina = guild.member("mina")
    for number, name in enumerate(HOSTILE_NAMES):
        await guild.wait(10)
        await guild.slash(mina, "chips give", member=guild.member(f"user{number}", nick=name), amount=1)
        assert not guild.live.mention_everyone
    texts = [said(await guild.slash(mina, command)) for command in ("chips top", "chips history")]
    for text in [*texts, "\n".join(map(text_of, guild.channel.history()))]:
        assert r"\*\*bold\*\* \`x\` \|\|y\|\|" in text
        assert not any(live in text for live in ("@everyone", "https://", "[a]", "\u202e"))
