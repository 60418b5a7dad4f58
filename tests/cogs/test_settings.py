"""`/settings`, played through Discord."""

import json

from tests.support.guild import answer, said


def stored(guild):
    return guild.sql("SELECT dms, ping, squeeze FROM member_settings")


async def delete(guild, member, label):
    return said(await guild.press(member, label, answer(await guild.slash(member, "privacy delete"))))


async def test_each_setting_changes_alone_and_holds_in_every_server_after_a_restart(guild):
    mina, elsewhere = guild.member("mina"), guild.env.create_guild()
    defaults = said(await guild.slash(mina, "settings"))
    assert all(part in defaults for part in ("(`dms`): **On**", "(`ping`): **Soon", "(`squeeze`): **Off**"))
    await guild.slash(mina, "settings", dms=False)
    await guild.slash(mina, "settings", ping="never", squeeze=True)
    await guild.restart()
    chosen = said(
        await elsewhere.add_member(mina.user).slash(elsewhere.create_text_channel("cards"), "settings")
    )
    assert all(part in chosen for part in ("(`dms`): **Off**", "(`ping`): **Never**", "(`squeeze`): **On**"))
    assert said(await guild.slash(guild.member("boris"), "settings")) == defaults

    await guild.slash(mina, "settings", dms=True, ping="soon", squeeze=False)
    assert stored(guild) == []


async def test_settings_are_exported_and_are_deleted_with_the_last_of_a_members_data(guild):
    mina, elsewhere = guild.member("mina"), guild.env.create_guild()
    await guild.slash(mina, "settings", ping="now")
    (file,) = answer(await guild.slash(mina, "privacy export")).attachments
    assert json.loads(await file.read())["settings"] == {"dms": True, "ping": "now", "squeeze": False}
    assert "has been deleted" in await delete(guild, mina, "Delete in this")
    assert stored(guild) == []

    await guild.slash(mina, "settings", ping="now")
    await guild.slash(mina, "chips daily")
    await elsewhere.add_member(mina.user).slash(elsewhere.create_text_channel("cards"), "chips daily")
    await delete(guild, mina, "Delete in this")
    assert stored(guild) == [(1, "now", 0)]
    await delete(guild, mina, "Delete in every")
    assert stored(guild) == []
