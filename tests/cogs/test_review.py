"""Review and the album, played through Discord."""

import json

from bot.store.play import old_hands
from tests.support.guild import answer, button_id, labels_of, said, text_of


async def review_of(guild, member, message=None):
    return said(await guild.press(member, "Review", message))


async def test_a_review_opens_with_the_dearest_mistake_and_shows_only_its_readers_decisions(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "9A 9R", "2A 8A")
    await guild.play(mina, "Pping", boris, "Full", mina, "Ttadang", boris, "Call")

    told = await review_of(guild, boris)
    assert told.splitlines()[1].startswith("**Calling 300 with Mangtong cost about ")
    assert "Pot 1,100 · price 300" in told and "You: **Call 300** · ✗ **a mistake**" in told
    assert told.count("You: ") == 2 and "8A" in told and "9A" not in told and "ttaeng" not in told
    assert "not dealt into" in await review_of(guild, guild.member("onlooker"))
    assert await review_of(guild, boris, answer(await guild.slash(boris, "hands", number=1))) == told


async def test_a_review_is_unchanged_when_the_cards_that_its_reader_never_saw_are_swapped(guild):
    mina, boris, vera = [guild.member(name) for name in ("mina", "boris", "vera")]
    reviews = []
    for hands in (("3G 8G", "5A 3R", "10A 10R"), ("2A 8A", "5A 3R", "1R 6A"), ("2A 8A", "9A 9R", "1R 6A")):
        await guild.seat(mina, boris, vera)
        await guild.deal(mina, *hands)
        await guild.play(mina, "Pping", boris, "Call", vera, "Full", mina, "Die", boris, "Die")
        reviews.append((await review_of(guild, boris)).partition("\n")[2])  # Without the hand's number.
        await guild.slash(mina, "table close")
    against_strong_hands, against_weak_hands, with_other_cards = reviews
    assert against_strong_hands == against_weak_hands != with_other_cards
    assert "your chance ≈" in against_weak_hands


async def test_a_hand_in_play_cannot_be_reviewed_even_by_someone_who_has_folded(guild):
    mina, boris, _ = await guild.seat_and_deal("mina", "boris", "vera")
    await guild.press(mina, "Die")
    for result in await guild.internals.click(guild.live, (mina, "review:1"), (boris, "review:1")):
        assert "still being played" in said(result)


async def test_a_long_review_has_pages_that_outlive_a_restart_until_the_moves_are_dropped(guild):
    mina, boris = await guild.seat("mina", "boris", game="seka")
    await guild.deal(mina, "AS KS 10S", "6H 7D 8C")
    await guild.play(mina, "Bet 100", *[boris, "Match", mina, "Match"] * 3, boris, "Fold")
    first = answer(await guild.press(mina, "Review"))
    assert text_of(first).count("You: ") == 3
    await guild.restart()
    second = (await guild.press(mina, "Next", first)).response.message
    assert text_of(second).count("You: ") == 1 and "**Decision 4**" in text_of(second)

    await guild.slash(mina, "table close")
    await old_hands.drop_detail(guild.env.bot.registry.services.db, 2**40)
    assert "no longer kept" in said(await guild.press(mina, "Previous", second))
    assert "Review" not in labels_of(answer(await guild.slash(mina, "hands", number=1)))


async def test_the_last_practice_hand_is_reviewed_as_hint_advised_and_exported_without_hidden_cards(guild):
    (mina,) = await guild.seat("mina")
    await guild.press(mina, "Add computer")
    await guild.deal(mina, "3G 8G", "1R 2A")
    frequencies = said(await guild.press(mina, "Hint")).splitlines()[2].partition(": ")[2]
    await guild.play(mina, "Die", mina, "Leave")

    told = await review_of(guild, mina, answer(await guild.slash(mina, "hands")))
    assert "practice hand" in told and "Folding with 38 gwangttaeng cost about" in told
    assert "%" in frequencies and f"Computer (solved): {frequencies}\n" in told

    export = await answer(await guild.slash(mina, "privacy export")).attachments[0].read()
    (hand,) = json.loads(export)["last_practice_or_tournament_hands"]
    assert [card for event in hand["events"] for card in event["cards"]] == ["3G", "8G"]
    assert b"1R" not in export and b"2A" not in export
    await guild.press(mina, "Delete", answer(await guild.slash(mina, "privacy delete")))
    assert guild.sql("SELECT * FROM last_hands") == []


async def test_the_album_is_only_under_ones_own_stats_and_never_in_share(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "2A 8A", "9A 9R")
    await guild.play(mina, "Pping", boris, "Die")

    stats = answer(await guild.slash(mina, "stats"))
    shown = await guild.press(mina, "Album", stats)
    # Seven of the 190 hands: four of months 2 and 8, and of months 3 and 7 all but ttaengjabi.
    assert "Deals: **1**" in said(shown) and said(shown).endswith("Mangtong: 1 / 0.04 / 1")
    assert (await answer(shown).attachments[0].read()).startswith(b"\x89PNG")
    assert labels_of(answer(shown)) == ["How cards are shuffled"]
    page = await guild.press(mina, "How cards", answer(shown))
    assert "The operator" in text_of(page.response.message)

    assert labels_of(answer(await guild.slash(boris, "stats", member=mina))) == ["Share"]
    (stolen,) = await guild.internals.click(guild.live, (boris, button_id(stats, "Album")))
    assert "Mangtong" not in said(stolen) and not answer(stolen).attachments
    await guild.press(mina, "Share", stats)
    assert "Hands played: 1" in guild.text and "Mangtong" not in guild.text and not guild.live.components

    export = json.loads(await answer(await guild.slash(mina, "privacy export")).attachments[0].read())
    assert export["servers"][0]["album"]["seotda-mangtong"]["cards"] == "2A 8A"
    await guild.press(mina, "Delete", answer(await guild.slash(mina, "privacy delete")))
    assert "album is empty" in said(await guild.press(mina, "Album", stats))
    assert guild.sql("SELECT count(*) FROM albums") == [(1,)]
