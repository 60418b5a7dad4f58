"""`/rules`, `/judge` and `/help`, as members use them."""

import discord

from bot.store import guilds
from tests.support.guild import answer, button_id, labels_of, said, text_of


def public(guild):
    return [message for message in guild.channel.history() if not message.flags.ephemeral]


async def test_rules_teaches_the_game_and_leads_to_the_ranking_and_each_hand(guild):
    mina = guild.member("mina")
    result = await guild.slash(mina, "rules")
    assert "How to play Seotda" in said(result)
    assert labels_of(answer(result))[:2] == ["Ranking of hands", "Betting"]

    await guild.press(mina, "Ranking", answer(result))
    assert "**Ali** (`1G` `2A`): Months 1 + 2 · 2.1%" in said(result)
    await guild.choose(mina, answer(result), "seotda-ttaengjabi")
    assert "**Beats:** 9-ttaeng down to 1-ttaeng" in said(result)
    assert [picture.description for picture in answer(result).attachments] == ["Ttaengjabi: 3G 7A"]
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


async def test_topics_are_suggested_in_the_askers_language_and_what_is_unknown_is_said_to_be(guild):
    jun, mina = guild.member("jun", locale="ko"), guild.member("mina")
    offered = await jun.autocomplete(guild.channel, "rules", "topic", "암해")
    assert (offered[0]["name"], offered[0]["value"]) == ("암행어사 · 섯다", "seotda-amhaengeosa")
    assert len(await jun.autocomplete(guild.channel, "rules", "topic", "")) == 25
    assert "**이 패가 이기는 상대:** 8땡~망통" in said(await guild.slash(jun, "rules", topic="9땡"))

    result = await guild.slash(mina, "rules", topic="@here **qwerty** thing")
    assert "no good answer to “@\u200bhere \\*\\*qwerty\\*\\* thing”" in said(result)
    await guild.press(mina, "Tournaments", answer(result))
    assert "posts a sign-up" in said(result)
    assert "no good answer" in said(await guild.slash(mina, "rules", topic="*" * 6000))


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
    assert "★ Hand 2: `3G` `7A` (Ttaengjabi)" in said(result)
    assert len(answer(result).attachments) == 1
    await guild.press(mina, "Share", answer(result))
    assert "Ttaengjabi catches 9-ttaeng." in guild.text

    assert "38 gwangttaeng\n`3G` `8G`" in said(await guild.slash(mina, "judge", hands="3광 8광"))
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
    assert labels_of(answer(result)) == ["3G", "3R"]
    await guild.press(mina, "3G", answer(result))
    await guild.press(mina, "8G", answer(result))
    assert "38 gwangttaeng beats Jangttaeng." in said(result)
    assert "Which card" not in said(result)


async def test_bad_hands_get_a_private_message_with_the_cause(guild):
    mina = guild.member("mina")
    for hands, cause in {
        "3G 8G vs 3G 7A": "only one of each: `3G`",
        "3G 8G vs 7A": "hand 2 has 1",
        "3G 8G vs AS KS QS": "`3G` and `A♠` belong to different games",
        "3G @here": "“@\u200bHERE” is not a Seotda card",
        "1 " * 3000: "I read at most 300",
    }.items():
        assert cause in said(await guild.slash(mina, "judge", hands=hands))


async def test_help_shows_admin_commands_to_admins_alone_and_the_first_steps_first(guild):
    text = said(await guild.slash(guild.member("mina"), "help"))
    assert "/admin" not in text and text.index("- `/seka`") < text.index("- `/rules`") < text.index(
        "- `/table`"
    )
    assert text.index("- `/play`") < text.index("1. Open a table")
    assert "- `/admin`" in said(await guild.slash(guild.member("owner", manage_guild=True), "help"))


async def test_help_says_how_to_start_and_lists_every_command(guild):
    commands = guild.env.bot.tree.get_commands()
    for locale, words in {"en-US": "**Deal**", "ko": "테이블을 열어요", "ru": "Научиться играть"}.items():
        result = await guild.slash(guild.member(locale, locale=locale, manage_guild=True), "help")
        text = said(result)
        assert answer(result).embeds == []  # It fits a plain message.
        assert words in text and text.count("- `/") == len(commands)
        for command in commands if locale == "en-US" else ():  # They have other names in the other languages.
            assert f"- `/{command.name}`" in text
            if isinstance(command, discord.app_commands.Group):
                assert all(f"`{part.name}`" in text for part in command.commands)


async def test_a_question_gets_its_answer_for_this_table_with_the_page_and_the_next_best(guild):
    (mina,) = await guild.seat("mina", cards=3)
    assert said(await guild.slash(mina, "rules", topic="how many players")).startswith("From 2 to 6 players")
    result = await guild.slash(mina, "rules", topic="how long is a turn")
    assert said(result).startswith("You have 60 seconds for a turn")
    page, next_best, *_ = labels_of(answer(result))
    assert page == "Time"
    await guild.press(mina, "Share", answer(result))
    assert "You have 60 seconds for a turn" in guild.text
    await guild.press(mina, next_best, answer(result))
    assert not said(result).startswith("You have 60 seconds")


async def test_with_no_table_a_question_is_answered_for_each_game_unless_it_names_one(guild):
    boris = guild.member("boris", locale="ru")
    both = said(await guild.slash(boris, "rules", topic="можно ли чекнуть"))
    assert "**Сотта:** Да" in both and "**Сека:** Нет" in both
    assert said(await guild.slash(boris, "rules", topic="можно ли чекнуть в секе")).startswith("Нет")


async def test_pages_and_answers_give_this_servers_figures(guild):
    mina = guild.member("mina")
    await guild.env.bot.registry.services.db.write(
        guilds.change, guild.id, least_stake=500, starting_chips=777, daily_chips=0
    )
    assert "the smallest bet: 500" in said(await guild.slash(mina, "rules", topic="stake"))
    assert "you start with 777" in said(await guild.slash(mina, "rules", topic="chips"))
    assert "no daily chips" in said(await guild.slash(mina, "rules", topic="when does daily reset"))


async def test_a_question_is_its_own_first_suggestion_so_that_enter_asks_it(guild):
    question = "why cant i raise"
    first, *_ = await guild.member("mina").autocomplete(guild.channel, "rules", "topic", question)
    assert first["value"] == question


async def test_judge_asks_which_game_is_meant(guild):
    mina = guild.member("mina")
    result = await guild.slash(mina, "judge", hands="19 vs 18")
    assert labels_of(answer(result)) == ["Seotda", "Seka"]
    await guild.press(mina, "Seka", answer(result))
    assert "19 points beat 18." in said(result)


async def test_judge_gives_the_condition_where_a_choice_or_a_class_decides(guild):
    (mina,) = await guild.seat("mina", cards=3)
    for hands, conditions in {
        "3G 7A 2R vs 5A 5R 1R": ["**Hand 1 wins** if hand 1 plays `3G` `7A` (Ttaengjabi)"],
        "does ttaengjabi beat ttaeng": [
            "**Hand 1 wins** if hand 2 is 9-ttaeng down to 1-ttaeng",
            "Jangttaeng",
        ],
        "암행어사 vs 광땡": ["**Hand 2 wins** if hand 2 is `3G` `8G`", "**Hand 1 wins** if"],
        "Т+К+Д": ["31 points", "21 points", "20 points", "11 points"],
        "ttaeng vs kkeut": ["### Hand 1 wins"],
    }.items():
        text = said(await guild.slash(mina, "judge", hands=hands))
        assert [each for each in conditions if each not in text] == [], text
