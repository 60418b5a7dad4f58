"""The commands that work in a DM, and through a user install."""

import json

from tests.support.guild import answer, labels_of, said, text_of
from tests.support.outside import through_user_install


async def test_rules_judge_and_help_work_in_a_dm_with_their_buttons(guild):
    mina = guild.env.create_user("mina")
    page = await mina.slash("rules", topic="gusa")
    assert "rematch" in said(page)
    shared = (await guild.press(mina, "Share", answer(page))).response.message
    assert "rematch" in text_of(shared) and not shared.flags.ephemeral
    assert "Ali" in said(await mina.slash("judge", hands="3G 8G vs 1R 2A"))
    listed = said(await mina.slash("help"))
    assert "`/rules`" in listed and "invite me" in listed and "`/seotda`" not in listed


async def test_settings_made_in_a_dm_are_exported_and_deleted_there_with_every_servers_data(guild):
    mina = guild.member("mina")
    await guild.slash(mina, "chips daily")
    await mina.user.slash("settings", ping="never")
    (file,) = answer(await mina.user.slash("privacy export")).attachments
    assert json.loads(await file.read())["settings"]["ping"] == "never"

    question = answer(await mina.user.slash("privacy delete"))
    assert "your data in 1 server" in text_of(question)
    assert labels_of(question) == ["Delete everything", "Cancel"]
    await guild.press(mina.user, "Cancel", question)
    assert guild.balances(mina) == [12_000]
    await guild.press(mina.user, "Delete", answer(await mina.user.slash("privacy delete")))
    assert guild.balances(mina) == [None] and guild.sql("SELECT * FROM member_settings") == []
    assert "nothing to delete" in said(await mina.user.slash("privacy delete"))


async def test_a_user_install_answers_in_a_strange_server_and_stores_nothing_of_it(guild):
    mina = guild.member("mina")
    with through_user_install(guild, mina) as server:
        assert "rematch" in said(await guild.slash(mina, "rules", topic="gusa"))
        menu = await guild.slash(mina, "play")
        await guild.press(mina, "Daily deal", answer(menu))
        assert "one try" in text_of(menu.response.message)
        assert "invite me" in said(await guild.slash(mina, "chips daily"))
    assert guild.sql("SELECT * FROM guilds WHERE id = ?", server) == []
    assert guild.sql("SELECT * FROM accounts") == []
