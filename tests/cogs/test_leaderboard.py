"""The two rankings, the end of a season, and sharing, played through Discord."""

import json

import pytest

from tests.support.guild import answer, button_id, labels_of, said, text_of


@pytest.fixture
async def players(guild):
    """Mina has won 200 from Boris at the table, and Vera, an admin, has the most chips without playing."""
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "3G 8G", "1R 2A")
    await guild.play(mina, "Pping", boris, "Call")
    await guild.slash(mina, "table close")
    vera = guild.member("vera", manage_guild=True)
    await guild.slash(vera, "chips daily")
    await guild.slash(mina, "chips give", member=boris, amount=1_000)
    return mina, boris, vera


async def new_season(guild, admin):
    await guild.press(admin, "Start", answer(await guild.slash(admin, "admin season")))


async def test_winnings_count_hands_and_nothing_else(guild, players):
    mina, boris, vera = players
    await guild.slash(vera, "admin take", member=mina, amount=9_200)
    await guild.slash(vera, "admin take", member=boris, amount=10_800)
    assert "You got a refill" in said(await guild.slash(boris, "chips refill"))
    top = await guild.slash(boris, "chips top", by="winnings")
    assert "` 1 ` mina · +200\n` 2 ` **boris · −200** ← you\n\nYour place: **2**, with −200" in said(top)
    assert "You are not on this leaderboard" in said(await guild.slash(vera, "chips top", by="winnings"))
    await guild.press(boris, "By chips", answer(top))
    assert "` 1 ` vera · 12,000" in said(top)


async def test_a_season_ends_with_its_top_three_and_its_standings_stay(guild, players):
    mina, boris, vera = players
    await guild.slash(guild.member("oleg"), "chips give", member=vera, amount=5_000)
    await new_season(guild, vera)
    assert (
        "**Season 1 is over.**\n🥇 vera · 17,000\n🥈 boris · 10,800\n🥉 mina · 9,200\nAll the" in guild.text
    )
    assert (await guild.live.attachments[0].read()).startswith(b"\x89PNG")
    assert "Nobody is listed" in said(await guild.slash(mina, "chips top", by="winnings"))

    await guild.restart()
    await guild.press(boris, "Delete", answer(await guild.slash(boris, "privacy delete")))
    final = await guild.slash(mina, "chips top", season=1)
    assert "Final standings · season 1" in said(final)
    assert "` 2 ` *Former player* · 10,800\n` 3 ` **mina · 9,200** ← you\n` 4 ` oleg · 5,000" in said(final)
    await guild.press(mina, "By winnings", answer(final))
    assert "` 1 ` **mina · +200** ← you" in said(final)
    for season in 0, 3, 2**53 - 1:
        assert "This server is in season 2" in said(await guild.slash(mina, "chips top", season=season))

    (file,) = answer(await guild.slash(mina, "privacy export")).attachments
    assert json.loads(await file.read())["servers"][0]["past_seasons"] == [
        {"season": 1, "ranked_by": "chips", "place": 3, "chips": 9_200},
        {"season": 1, "ranked_by": "winnings", "place": 1, "chips": 200},
    ]


async def test_an_empty_season_has_no_podium_and_a_crowded_place_is_cut_short(guild):
    owner = guild.member("owner", manage_guild=True)
    await new_season(guild, owner)
    assert guild.text == "**Season 2 has begun.** Everyone’s balance is back at 10,000."
    for number in range(5):
        await guild.slash(guild.member(f"user{number}", nick="Alex"), "chips balance")
    await new_season(guild, owner)
    assert "🥇 owner, Alex (user0), Alex (user1), Alex (user2) and 2 more · 10,000\nAll" in guild.text


async def test_an_admin_takes_a_leader_who_has_left_off_the_leaderboard_and_puts_them_back(guild, players):
    mina, boris, vera = players
    guild.handle.remove_member(mina)
    menus = await guild.slash(vera, "admin leaderboard")
    await guild.choose(vera, answer(menus), str(mina.id))
    assert "**mina** is now off" in said(menus)
    assert "mina" not in said(await guild.slash(boris, "chips top"))
    assert "` 1 ` **boris · −200**" in said(await guild.slash(boris, "chips top", by="winnings"))
    assert guild.balances(mina) == [9_200]
    await new_season(guild, vera)
    assert "mina" not in guild.text

    await guild.choose(vera, answer(menus), str(mina.id), menu=1)
    assert "mina · 10,000" in said(await guild.slash(boris, "chips top"))
    guild.env.backend.edit_member(guild.id, vera.id, {"role_ids": []})
    assert "Manage Server" in said(await guild.choose(vera, answer(menus), str(mina.id)))


async def test_a_leaderboard_or_a_record_is_shared_once_by_its_owner_in_the_servers_language(guild, players):
    mina, boris, vera = players
    await guild.slash(vera, "admin language", language="en")
    guild.internals.locales[boris.id] = "ko"
    top = answer(await guild.slash(boris, "chips top", by="winnings"))
    (intruder,) = await guild.internals.click(top, (mina, button_id(top, "공유")))
    assert "someone else’s" in said(intruder)
    await guild.internals.click(top, *[(boris, button_id(top, "공유"))] * 2)
    assert guild.text.startswith("Shared by boris") and "` 2 ` boris · −200" in guild.text
    assert labels_of(guild.live) == [] and "Your place" not in guild.text
    assert sum("Shared by" in text_of(message) for message in guild.channel.history()) == 1

    await guild.press(boris, "공유", answer(await guild.slash(boris, "stats", member=mina)))
    assert "**mina** · 9,200 chips" in guild.text and "Net gain: **+200**" in guild.text
    assert (await guild.live.attachments[0].read()).startswith(b"\x89PNG")
