"""`/admin`, played through Discord."""

import pytest

from tests.support.guild import answer, button_id, labels_of, said


@pytest.fixture
def owner(guild):
    return guild.member("owner", manage_guild=True)


async def test_manage_server_is_checked_when_a_command_or_button_is_used(guild, owner):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    (admin,) = [command for command in await guild.env.bot.tree.fetch_commands() if command.name == "admin"]
    guild.handle.set_command_permissions(admin, {mina: True})
    commands = {
        "settings": {},
        "language": {"language": "ko"},
        "timezone": {"zone": "Seoul"},
        "chips": {"daily": 5},
        "refills": {"times": 1},
        "gifts": {"allowed": False},
        "stakes": {"least": 5},
        "channels": {},
        "grant": {"member": mina, "amount": 5},
        "take": {"member": boris, "amount": 5},
        "leaderboard": {},
        "void": {},
        "season": {},
        "ban": {"member": boris},
        "unban": {"member": boris},
        "inspect": {"member": boris},
        "log": {},
    }
    assert set(commands) == {command.name for command in guild.env.bot.tree.get_command("admin").commands}
    for name, options in commands.items():
        assert "Manage Server" in said(await guild.slash(mina, f"admin {name}", **options))

    season, channels = [answer(await guild.slash(owner, f"admin {name}")) for name in ("season", "channels")]
    guild.env.backend.edit_member(guild.id, owner.id, {"role_ids": []})
    assert "Manage Server" in said(await guild.press(owner, "Start", season))
    assert "Manage Server" in said(await owner.select(channels, [guild.channel], custom_id="channels"))
    assert guild.sql("SELECT * FROM guilds") == []
    assert guild.balances(mina, boris) == [5000, 5000]


async def test_the_servers_language_is_for_public_messages_and_reaches_open_tables(guild, owner):
    mina, boris = await guild.seat("mina", "boris")
    assert "Language: **한국어**" in said(await guild.slash(owner, "admin language", language="ko"))
    assert "참가" in labels_of(guild.live)
    await guild.slash(mina, "chips give", member=boris, amount=5)
    assert guild.text == f"mina 님이 <@{boris.id}> 님에게 칩 **5**개를 선물했어요."

    guild.internals.locales[guild.id] = "ru"
    await guild.slash(owner, "admin language", language="auto")
    await guild.slash(mina, "chips give", member=boris, amount=22)
    assert guild.text == f"mina дарит игроку <@{boris.id}> **22** фишки."


async def test_with_no_language_for_the_server_a_table_goes_back_to_its_hosts(guild, owner):
    await guild.slash(guild.member("mina", locale="ko"), "seotda")
    await guild.slash(owner, "admin language", language="ru")
    assert "Сесть" in labels_of(guild.live)
    await guild.slash(owner, "admin language", language="auto")
    assert "참가" in labels_of(guild.live)


async def test_starting_and_daily_chips_are_set_apart(guild, owner):
    await guild.slash(owner, "admin chips", starting=500)
    await guild.slash(owner, "admin chips", daily=7)
    assert "now have **507**" in said(await guild.slash(guild.member("mina"), "chips daily"))

    await guild.slash(owner, "admin chips", starting=0, daily=0)
    await guild.slash(owner, "admin refills", times=0)
    boris = guild.member("boris")
    await guild.seat(owner)
    assert "no daily chips" in said(await guild.press(boris, "Join"))
    for command in ("chips daily", "chips balance"):
        assert "no daily chips" in said(await guild.slash(boris, command))
    assert "Nothing has moved" in said(await guild.slash(boris, "chips history"))
    assert "No hands played" in said(await guild.slash(boris, "stats"))


async def test_gifts_can_be_capped_turned_off_and_freed(guild, owner):
    mina, boris = guild.member("mina"), guild.member("boris")
    await guild.slash(owner, "admin gifts", allowed=True, cap=100)
    assert "can receive **100** more" in said(await guild.slash(mina, "chips give", member=boris, amount=101))
    await guild.slash(owner, "admin gifts", allowed=False)
    assert "turned off" in said(await guild.slash(mina, "chips give", member=boris, amount=1))
    await guild.slash(owner, "admin gifts", allowed=True)
    await guild.slash(mina, "chips give", member=boris, amount=10_000)
    assert guild.balances(mina, boris) == [0, 20_000]


async def test_tables_keep_to_the_stakes_and_channels(guild, owner):
    mina, casino = guild.member("mina"), guild.handle.create_text_channel("casino")
    await guild.slash(owner, "admin stakes", least=10, most=50)
    assert "50" in said(await guild.slash(mina, "seotda", stake=51))
    panel = await guild.slash(owner, "admin channels")
    await owner.select(answer(panel), [casino], custom_id="channels")
    assert f"only in <#{casino.id}>" in said(await guild.slash(mina, "seotda"))
    await guild.press(owner, "Allow any", answer(panel))
    await guild.slash(mina, "seotda")
    assert "Stake **50**" in guild.text


async def test_a_setting_out_of_range_is_told_its_cause_and_changes_nothing(guild, owner):
    before = said(await guild.slash(owner, "admin settings"))
    for command, options, cause in [
        ("chips", {"starting": -1}, "from 0 to 1,000,000,000"),
        ("chips", {"starting": 5, "daily": 10**9 + 1}, "from 0 to 1,000,000,000"),
        ("gifts", {"allowed": True, "cap": -1}, "from 0 to"),
        ("refills", {"amount": -1}, "from 0 to 1,000,000,000"),
        ("refills", {"times": 101}, "from 0 to 100"),
        ("stakes", {"least": 0}, "from 1 to 1,000,000"),
        ("stakes", {"least": 20, "most": 10}, "cannot be above"),
    ]:
        assert cause in said(await guild.slash(owner, f"admin {command}", **options))
    assert said(await guild.slash(owner, "admin settings")) == before


async def test_grants_and_takings_name_the_admin(guild, owner):
    mina = guild.member("mina")
    assert "now has 10,500" in said(await guild.slash(owner, "admin grant", member=mina, amount=500))
    assert "only **10,500**" in said(await guild.slash(owner, "admin take", member=mina, amount=10_501))
    assert "at least 1" in said(await guild.slash(owner, "admin take", member=mina, amount=-1))
    assert "largest balance" in said(await guild.slash(owner, "admin grant", member=mina, amount=10**12))
    await guild.slash(owner, "admin take", member=mina, amount=200)
    history = said(await guild.slash(mina, "chips history"))
    assert "**+500** · Granted by owner (admin)" in history
    assert "**−200** · Taken by owner (admin) · balance 10,300" in history

    guild.handle.remove_member(mina)
    assert "now has 0" in said(await guild.slash(owner, "admin take", member=mina.user, amount=10_300))


async def test_a_void_hand_gives_every_stack_back(guild, owner):
    assert "no table" in said(await guild.slash(owner, "admin void"))
    mina, boris = await guild.seat("mina", "boris")
    assert "No hand" in said(await guild.slash(owner, "admin void"))
    await guild.deal(mina)
    await guild.play(mina, "Full")
    await guild.slash(owner, "admin void")
    assert "A moderator declared the hand void" in guild.text
    assert guild.balances(mina, boris) == [10_000, 10_000]
    assert "Refund of void hand 1" in said(await guild.slash(mina, "chips history"))


async def test_a_season_asks_first_voids_hands_and_starts_once(guild, owner):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "3G 8G", "1R 2A")
    await guild.play(mina, "Pping", boris, "Call")
    await guild.deal(mina)
    first, second, third = [await guild.slash(owner, "admin season") for _ in range(3)]
    await guild.press(owner, "Cancel", answer(first))
    assert guild.balances(mina, boris) == [5_200, 4_800]

    await guild.internals.click(answer(second), *[(owner, button_id(answer(second), "Start"))] * 2)
    posted = "\n".join(message.content for message in guild.channel.history())
    assert posted.count("**Season 2 has begun.** Everyone’s balance is back at 10,000.") == 1
    assert guild.balances(mina, boris) == [10_000, 10_000]
    assert "No hands played this season" in said(await guild.slash(mina, "stats"))
    assert "**−200** · New season, started by owner" in said(await guild.slash(mina, "chips history"))

    await guild.slash(mina, "table show")
    await guild.deal(mina)
    assert "started already" in said(await guild.press(owner, "Start", answer(third)))
    assert guild.balances(mina, boris) == [5_000, 5_000]
    assert guild.sql("SELECT season FROM guilds") == [(2,)]


async def test_a_season_is_asked_again_if_the_starting_chips_have_changed(guild, owner):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina)
    question = await guild.slash(owner, "admin season")
    await guild.slash(owner, "admin chips", starting=7_000)
    await guild.press(owner, "Start", answer(question))
    assert "confirm again" in said(question) and "becomes **7,000**" in said(question)
    assert guild.sql("SELECT status FROM hands") == [("open",)]

    await guild.press(owner, "Start", answer(question))
    assert guild.balances(mina, boris) == [7_000, 7_000]


async def test_chosen_channels_are_mentioned_and_preselected(guild, owner):
    channels = [guild.handle.create_text_channel(name) for name in ("casino", "den")]
    mentions = "Tables open in: " + ", ".join(f"<#{channel.id}>" for channel in channels)

    def preselected(result):
        menu = answer(result).components[0].children[0]
        return [(value.type.name, value.id) for value in menu.default_values]

    panel = await guild.slash(owner, "admin channels")
    assert preselected(panel) == []
    await owner.select(answer(panel), channels, custom_id="channels")
    await guild.restart()
    for result in panel, await guild.slash(owner, "admin channels"):
        assert preselected(result) == [("channel", channel.id) for channel in channels]
        assert mentions in said(result)
    assert mentions in said(await guild.slash(owner, "admin settings"))

    await owner.select(answer(panel), [], custom_id="channels")
    assert preselected(panel) == [] and "**any channel**" in said(panel)
