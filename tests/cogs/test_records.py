"""`/stats` and `/hands`, played through Discord."""

import json
import re

from bot.games.seotda.hand import SeotdaHand
from tests.support.guild import answer, button_id, labels_of, said


async def test_stats_count_each_game_apart_and_only_hands_that_were_shown(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "1R 2A", "5A 6A")
    await guild.play(mina, "Pping", boris, "Call")
    await guild.deal(mina, "3G 8G", "5A 6A")
    await guild.play(boris, "Pping", mina, "Die")
    await guild.slash(mina, "table close")
    await guild.seat(mina, boris, game="seka")
    await guild.deal(mina, "AS KS 10S", "6H 7H 8C")
    await guild.play(mina, "Bet", boris, "Reveal")

    stats = await guild.slash(boris, "stats", member=mina)
    assert (
        "**Seotda**\nHands played: 2 · won: 1 (50%)\nNet gain: **+100**\n"
        "Biggest pot: 400\nBest hand shown: `1R` `2A` (Ali)"
    ) in said(stats)
    assert "**Seka**\nHands played: 1 · won: 1 (100%)\nNet gain: **+200**" in said(stats)
    assert "`A♠` `K♠` `10♠` (31 points)" in said(stats)
    assert "from 10,000 to 10,300, lowest 10,000, highest 10,300" in said(stats)
    assert (await answer(stats).attachments[0].read()).startswith(b"\x89PNG")


async def test_a_past_hand_shows_only_public_cards_and_your_own(guild, monkeypatch):
    mina, boris, vera = await guild.seat("mina", "boris", "vera")
    await guild.deal(mina, "1R 2A", "5A 6A", "3G 8G")
    assert "still being played" in said(await guild.slash(mina, "hands", number=1))
    await guild.play(mina, "Pping", boris, "Call", vera, "Die")
    for rule in ("deal", "play", "describe", "judge"):
        monkeypatch.setattr(SeotdaHand, rule, None)

    public = (
        "mina: Pping (min) 100\nboris: Call 100\nvera: Die (fold)\nmina turns over `1R` `2A` (Ali).\n"
        "boris turns over `5A` `6A` (1-kkeut).\n**Ali beats 1-kkeut.**\n★ mina wins 500."
    )
    assert f"You are dealt `3G` `8G`.\n{public}" in said(await guild.slash(vera, "hands", number=1))
    for other in (mina, guild.member("onlooker")):
        told = said(await guild.slash(other, "hands", number=1))
        assert public in told
        assert "`3G`" not in told
        assert "`8G`" not in told


async def test_the_third_card_that_was_not_played_stays_hidden(guild):
    mina, boris = await guild.seat("mina", "boris", cards=3)
    await guild.deal(mina, "3G 8G", "1R 2A", "5A 6A")
    for _ in range(2):
        for member in (mina, boris):
            await guild.press(member, "", answer(await guild.slash(member, "cards")))
        if any(label.startswith("Pping") for label in labels_of(guild.live)):
            await guild.play(*(mina, "Pping", boris, "Call") * 2)
    told = said(await guild.slash(boris, "hands", number=1))
    assert "mina shows `3G`." in told
    assert "You are dealt `6A`." in told
    assert "5A" not in told


async def test_a_rematch_is_told_with_both_showdowns(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "4R 9R", "1R 2A")
    guild.rng.stack("10A 10R", "5A 6A")
    await guild.play(mina, "Pping", boris, "Call", mina, "Rematch", mina, "Pping", boris, "Call")
    told = said(await guild.slash(boris, "hands", number=1))
    assert "mina: Rematch\n**A rematch**, for a pot of 400.\nYou are dealt `5A` `6A`." in told
    assert told.index("mina turns over `4R` `9R` (Gusa)") < told.index(
        "mina turns over `10A` `10R` (Jangttaeng)"
    )
    assert "Best hand shown: `1R` `2A` (Ali)" in said(await guild.slash(boris, "stats"))


async def test_recent_hands_lead_to_each_hand_and_back(guild):
    mina, boris = await guild.seat("mina", "boris")
    assert "no hands" in said(await guild.slash(mina, "hands"))
    await guild.deal(mina, "1R 2A", "5A 6A")
    await guild.play(mina, "Pping", boris, "Call")
    await guild.deal(mina)
    await guild.slash(guild.member("owner", manage_guild=True), "admin void")

    hands = await guild.slash(mina, "hands")
    assert "**Seotda · hand 2** · void" in said(hands)
    assert "**Seotda · hand 1** · +200 · `1R` `2A` (Ali)" in said(hands)
    await guild.choose(mina, answer(hands), "2")
    assert "This hand was void" in said(hands)
    (intruder,) = await guild.internals.click(answer(hands), (boris, button_id(answer(hands), "Recent")))
    assert "someone else’s" in said(intruder)
    await guild.press(mina, "Recent", answer(hands))
    assert "Your recent hands" in said(hands)
    assert "Hands played: 1 " in said(await guild.slash(mina, "stats"))


async def test_a_hand_of_another_server_or_of_none_is_unknown(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    await guild.play(mina, "Die")
    elsewhere = guild.env.create_guild()
    channel, visitor = elsewhere.create_text_channel("cards"), elsewhere.add_member(boris.user)
    assert "has no hand 1." in said(await visitor.slash(channel, "hands", number=1))
    for number in (0, -1, 2, 2**53 - 1):
        assert "has no hand" in said(await guild.slash(mina, "hands", number=number))


async def test_a_long_hand_is_paged_and_loses_no_move(guild):
    mina, boris, vera = await guild.seat("mina", "boris", "vera", game="seka")
    await guild.deal(mina)
    await guild.play(
        mina, "Bet", *(boris, "Match", vera, "Match", mina, "Match") * 9, boris, "Fold", vera, "Fold"
    )
    replay = await guild.slash(mina, "hands", number=1)
    first = said(replay)
    await guild.press(mina, "Next", answer(replay))
    assert (first + said(replay)).count(": Match 100") == 27
    assert "★ mina wins 3,100." in said(replay)


async def exported_events(guild, member):
    (file,) = answer(await guild.slash(member, "privacy export")).attachments
    return json.loads(await file.read())["servers"][0]["hands"][0]["events"]


async def test_blinds_are_told_and_a_comparisons_cards_stay_with_its_two_players(guild):
    mina, boris, vera = await guild.seat("mina", "boris", "vera", game="seka", preset="online")
    await guild.deal(mina, "AS KS 7C", "6H 8D 9C", "QD JD 10H")
    await guild.play(mina, "Blind", boris, "Look", boris, "Match", vera, "Match", mina, "Match")
    await guild.play(boris, "Compare", vera, "Fold")

    cards = {mina: ["AS", "KS", "7C"], boris: ["6H", "8D", "9C"], vera: ["QD", "JD", "10H"]}
    known = {mina: [mina, boris], boris: [boris, mina], vera: [vera], guild.member("onlooker"): []}
    for member, owners in known.items():
        told = said(await guild.slash(member, "hands", number=1))
        assert "mina: Blind 100\nboris: Look" in told
        assert "boris: Compare 200 (with mina)" in told
        assert "boris loses the comparison with mina, and is out." in told
        shown = "".join(re.findall("`(.+?)`", told)).translate(str.maketrans("♠♥♦♣", "SHDC"))
        assert shown == "".join(code for owner in owners for code in cards[owner])
        if owners:
            events = await exported_events(guild, member)
            assert [each["cards"] for each in events if each["cards"]] == [cards[owner] for owner in owners]
    assert "Best hand" not in said(await guild.slash(vera, "stats", member=mina))

    await guild.press(mina, "Show cards")
    assert "mina shows `A♠` `K♠` `7♣`." in said(await guild.slash(vera, "hands", number=1))
    assert "Best hand shown: `A♠` `K♠` `7♣` (32 points, with the joker `7♣`)" in said(
        await guild.slash(vera, "stats", member=mina)
    )


async def test_five_cards_are_told_with_their_build_and_the_bonus_counts_as_winnings(guild):
    mina, boris = await guild.seat("mina", "boris", cards=5, preset="tazza")
    await guild.deal(mina, "1G 2A 7A 8G 8A", "4A 6A 10A 2R 7R")
    await guild.play(mina, "Pping", boris, "Call")
    built = "Ppirichil `1G` `2A` `7A` builds 10, then `8G` `8A` (8-ttaeng)"
    told = said(await guild.slash(boris, "hands", number=1))
    assert f"mina turns over: {built}." in told
    assert "★ mina wins 400.\nboris pays mina a ttaeng bonus of 20." in told
    assert f"+220 · {built}" in said(await guild.slash(mina, "hands"))
    assert f"**+220**\nBiggest pot: 400\nBest hand shown: {built}" in said(await guild.slash(mina, "stats"))
    assert "boris · −220" in said(await guild.slash(mina, "chips top", by="winnings"))
    bonus = (await exported_events(guild, boris))[-1]
    assert [bonus[name] for name in ("action", "seat", "other", "chips")] == ["bonus", 1, 0, 20]


async def test_namesakes_in_a_past_hand_are_told_apart(guild):
    kim, _ = await guild.seat(guild.member("kim", nick="Alex"), guild.member("lee", nick="Alex"))
    await guild.deal(kim)
    await guild.play(kim, "Die")
    assert "Alex (kim): Die (fold)\n★ Alex (lee) wins" in said(await guild.slash(kim, "hands", number=1))
