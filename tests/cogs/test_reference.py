"""`/rules`, `/judge` and `/help`, as members use them."""

import discord

from tests.support.guild import answer, button_id, labels_of, said, text_of


def public(guild):
    return [message for message in guild.channel.history() if not message.flags.ephemeral]


async def test_rules_teaches_the_game_and_leads_to_the_ranking_and_each_hand(guild):
    mina = guild.member("mina")
    result = await guild.slash(mina, "rules")
    assert "How to play Seotda" in said(result)
    assert labels_of(answer(result))[:2] == ["Ranking of hands", "Betting"]

    await guild.press(mina, "Ranking", answer(result))
    assert "**Ali** ([1 bright] [2]): Months 1 + 2 · 2.1%" in said(result)
    await guild.choose(mina, answer(result), "seotda-ttaengjabi")
    assert "**Beats:** 9-ttaeng down to 1-ttaeng" in said(result)
    assert [picture.description for picture in answer(result).attachments] == [
        "Ttaengjabi: 3G (cherry bright), 7A (bush clover animal)"
    ]
    await guild.press(mina, "The showdown", answer(result))
    assert answer(result).attachments == []
    assert public(guild) == []


async def test_answers_follow_the_table_in_the_channel(guild):
    (mina,) = await guild.seat("mina", game="seka", jokers="7C", stake=250)
    assert "How to play Seka" in said(await guild.slash(mina, "rules"))
    assert "from the stake, 250" in said(await guild.slash(mina, "rules", topic="betting"))
    assert "default house rules" in said(await guild.slash(mina, "rules", topic="gusa"))
    hands = "7C AS KS vs AH KH QH"
    here = said(await guild.slash(mina, "judge", hands=hands))
    assert "32 points beat 31." in here
    assert "this channel’s table" in here
    elsewhere = await mina.slash(guild.handle.create_text_channel("chat"), "judge", hands=hands)
    assert "31 points beat 21." in said(elsewhere)


async def test_topics_are_suggested_in_the_askers_language_and_what_is_unknown_gets_the_nearest(guild):
    jun, mina = guild.member("jun", locale="ko"), guild.member("mina")
    offered = await jun.autocomplete(guild.channel, "rules", "topic", "암해")
    assert (offered[0]["name"], offered[0]["value"]) == ("암행어사 · 섯다", "seotda-amhaengeosa")
    assert len(await jun.autocomplete(guild.channel, "rules", "topic", "")) == 25
    assert "**이 패가 이기는 상대:** 8땡~망통" in said(await guild.slash(jun, "rules", topic="9땡"))

    result = await guild.slash(mina, "rules", topic="@everyone **svara** thing")
    assert "no page called “@\u200beveryone \\*\\*svara\\*\\* thing”" in said(result)
    await guild.press(mina, "Svara", answer(result))
    assert "The first Svara settles it at once" in said(result)
    assert "no page called" in said(await guild.slash(mina, "rules", topic="*" * 6000))


async def test_suggestions_follow_the_table_and_each_opens_its_page(guild):
    (mina,) = await guild.seat("mina", game="seka")
    for typed, title in {
        "": "How to play Seka",
        "chec": "No check",
        "в тём": "Blind bets",
        "구끗": "Gabo",
    }.items():
        first, *_ = await mina.autocomplete(guild.channel, "rules", "topic", typed)
        assert first["name"].startswith(title)
        for chosen in (first["value"], first["name"]):
            assert title in said(await guild.slash(mina, "rules", topic=chosen))
    assert len(await mina.autocomplete(guild.channel, "rules", "topic", "*" * 6000)) == 25


async def test_a_member_who_floods_autocomplete_gets_no_suggestions_and_others_still_do(guild):
    mina, jun = guild.member("mina"), guild.member("jun")
    answered = 0
    while answered < 400 and await mina.autocomplete(guild.channel, "rules", "topic", ""):
        answered += 1
    assert 40 <= answered < 400
    assert await jun.autocomplete(guild.channel, "rules", "topic", "")


async def test_rules_alone_teaches_the_variant_at_the_table(guild):
    (mina,) = await guild.seat("mina", cards=3)
    assert "You get three flower cards" in said(await guild.slash(mina, "rules"))


async def test_rules_asks_which_cards_two_months_are(guild):
    mina = guild.member("mina")
    result = await guild.slash(mina, "rules", topic="3 8")
    assert "Which card of month 3" in said(result)
    await guild.press(mina, "3G", answer(result))
    await guild.press(mina, "8G", answer(result))
    assert "The cherry curtain and the full moon" in said(result)


async def test_five_cards_are_judged_and_shared(guild):
    mina = guild.member("mina")
    result = await guild.slash(mina, "judge", hands="1 2 7 8 8 vs 4 6 10 2 7")
    assert "8-ttaeng beats Gabo." in said(result)
    await guild.press(mina, "Share", answer(result))
    assert "builds 20" in guild.text


async def test_only_its_owner_shares_a_page_and_only_once_in_the_servers_language(guild):
    guild.internals.locales[guild.id] = "ru"
    jun, boris = guild.member("jun", locale="ko"), guild.member("boris")
    page = answer(await guild.slash(jun, "rules", topic="38"))
    share = button_id(page, "공유")
    (stranger,) = await guild.internals.click(page, (boris, share))
    assert "someone else’s" in said(stranger)
    assert public(guild) == []

    _, again = await guild.internals.click(page, (jun, share), (jun, share))
    assert "이미 공유했어요" in said(again)
    (shared,) = public(guild)
    assert "Показывает jun\n### Кванттэн 38" in text_of(shared)
    assert len(shared.attachments) == 1

    assert "Ranking of hands" in said(await guild.press(boris, "Старшинство", shared))
    assert "Кванттэн 38 · Сотта" in guild.text


async def test_shares_are_slowed_after_five(guild):
    mina = guild.member("mina")
    pages = [answer(await guild.slash(mina, "rules", topic="pot")) for _ in range(6)]
    results = [await guild.press(mina, "Share", page) for page in pages]
    assert len(public(guild)) == 5
    assert "You have posted a lot" in said(results[-1])


async def test_judge_says_who_wins_and_why_with_the_picture(guild):
    mina, boris = guild.member("mina"), guild.member("boris", locale="ru")
    result = await guild.slash(mina, "judge", hands="9A 9R vs 3G 7A vs 1 2")
    assert "Hand 2 wins\nTtaengjabi catches 9-ttaeng." in said(result)
    assert "★ Hand 2: [3 bright] [7 animal] (Ttaengjabi)" in said(result)
    assert len(answer(result).attachments) == 1
    await guild.press(mina, "Share", answer(result))
    assert "Ttaengjabi catches 9-ttaeng." in guild.text

    assert "38 gwangttaeng\n[3 bright] [8 bright]" in said(await guild.slash(mina, "judge", hands="3광 8광"))
    tie = said(await guild.slash(boris, "judge", hands="ТП КП 6Ч против ТЧ КЧ 6П"))
    assert "Ничья: руки 1, 2" in tie
    assert "свару" in tie


async def test_judge_tells_of_a_rematch_as_the_table_would_play_it(guild):
    mina, hands = guild.member("mina"), "4A 9R vs 1 2"
    assert "Hand 2 wins, unless there is a rematch" in said(await guild.slash(mina, "judge", hands=hands))
    assert "rematch" not in said(await guild.slash(mina, "judge", hands="4A 9R vs 2 8"))
    await guild.seat(mina, preset="online")
    forced = said(await guild.slash(mina, "judge", hands=hands))
    assert forced.startswith("### Rematch\nA gusa forces a rematch (hand 1)")
    assert "★" not in forced


async def test_judge_asks_which_card_is_meant_until_it_knows(guild):
    mina = guild.member("mina")
    result = await guild.slash(mina, "judge", hands="3 8 vs 10 10")
    assert "Which card of month 3 is in hand 1?" in said(result)
    assert labels_of(answer(result)) == ["3G (cherry bright)", "3R (cherry ribbon)"]
    await guild.press(mina, "3G", answer(result))
    await guild.press(mina, "8G", answer(result))
    assert "38 gwangttaeng beats Jangttaeng." in said(result)
    assert "Which card" not in said(result)


async def test_bad_hands_get_a_private_message_with_the_cause(guild):
    mina = guild.member("mina")
    for hands, cause in {
        "3G 8G vs 3G 7A": "only one of each: [3 bright]",
        "3G 8G vs 7A": "hand 2 has 1",
        "3G 8G vs AS KS QS": "[3 bright] and `A♠` belong to different games",
        "3G @here": "“@\u200bHERE” is not a Seotda card",
        "1 " * 3000: "I read at most 300",
    }.items():
        assert cause in said(await guild.slash(mina, "judge", hands=hands))


async def test_help_says_how_to_start_and_lists_every_command(guild):
    commands = guild.env.bot.tree.get_commands()
    for locale, words in {"en-US": "**Deal**", "ko": "테이블을 열어요", "ru": "Научиться играть"}.items():
        result = await guild.slash(guild.member(locale, locale=locale), "help")
        text = said(result)
        assert answer(result).embeds == []  # It fits a plain message.
        assert words in text and text.count("- `/") == len(commands)
        for command in commands if locale == "en-US" else ():  # They have other names in the other languages.
            assert f"- `/{command.name}`" in text
            if isinstance(command, discord.app_commands.Group):
                assert all(f"`{part.name}`" in text for part in command.commands)
