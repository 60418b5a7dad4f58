"""`/learn`, through Discord."""

import json

from tests.cogs.test_play_alone import Screen, no_deferral  # noqa: F401
from tests.support.guild import answer, button_id, is_welcome, labels_of, rows_of, text_of
from tests.support.outside import through_user_install


async def learn(guild, member, *labels, **options):
    screen = Screen(guild, member, await guild.slash(member, "learn", **options))
    await screen.press(*labels)
    return screen


async def test_a_mistake_is_explained_and_the_lesson_goes_on_after_a_restart_in_a_dm(guild):
    mina = guild.member("mina")
    screen = await learn(guild, mina, "Seotda", "Next", "Die")
    assert "only the last digit counts" in screen.text
    await guild.restart()

    screen = Screen(guild, mina.user, await mina.user.slash("learn", game="seotda"))
    await screen.press("Call")
    assert "Your 7-kkeut beats its 4-kkeut" in screen.text
    assert guild.public == [] and guild.sql("SELECT * FROM accounts") == []


async def test_a_lesson_offers_only_its_own_moves_with_the_fold_second_as_at_a_table(guild):
    screen = await learn(guild, guild.member("mina"), "Next", game="seotda")
    assert rows_of(screen.message) == [["Call 100", "Die (fold)"], ["Back"]]

    screen = await learn(guild, guild.member("boris"), "Next", "Next", "Reveal", "Next lesson", game="seka")
    await screen.press("Next", "Next", "Fold", "Next lesson", "Next", "Next", "Fold", "Next lesson", "Next")
    assert rows_of(screen.message) == [["Match 100", "Fold", "Reveal 100 (showdown)"], ["Back"]]
    await screen.press("Reveal", "Next lesson", "Next")
    assert rows_of(screen.message) == [["Reveal 100 (showdown)", "Fold", "Raise 300"], ["Back"]]


async def test_a_doubled_repeated_or_old_click_changes_nothing(guild):
    mina = guild.member("mina")
    old = await learn(guild, mina, "Next", "Next", game="seka")
    screen = await learn(guild, mina, "Reveal", game="seka")
    click = mina, button_id(screen.message, "Next lesson")
    await guild.internals.click(screen.message, click, click)
    saved = guild.sql("SELECT * FROM solo_saves")

    await guild.internals.click(screen.message, click)
    await old.press("Fold")
    assert guild.sql("SELECT * FROM solo_saves") == saved
    assert "Three of a rank" in old.text and old.text == screen.text


async def test_a_user_installs_progress_is_exported_and_deleted(guild):
    mina = guild.member("mina")
    with through_user_install(guild, mina):
        await learn(guild, mina, "Next", "Next", "Reveal", "Next lesson", game="seka")
    (file,) = answer(await guild.slash(mina, "privacy export")).attachments
    assert json.loads(await file.read())["played_alone"]["learn seka"]["lessons_done"] == 1

    await guild.press(mina, "Delete", answer(await guild.slash(mina, "privacy delete")))
    assert "1/6" in (await learn(guild, mina, game="seka")).text


async def test_help_and_the_welcome_lead_to_the_lessons(guild):
    mina = guild.member("mina")
    await guild.slash(mina, "seka")
    (welcome,) = filter(is_welcome, guild.channel.history(viewer=mina))
    for message in (welcome, answer(await guild.slash(mina, "help"))):
        lesson = (await guild.press(mina, "Learn Seka", message)).response.message
        assert lesson.flags.ephemeral and "Suits" in text_of(lesson) and labels_of(lesson) == ["Next"]
