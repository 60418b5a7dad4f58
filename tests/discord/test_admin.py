"""`/admin`, played through Discord."""

import pytest

from tests.discord.club import answer, button_id, labels_of, said


@pytest.fixture
def owner(club):
    return club.member("owner", manage_guild=True)


async def test_manage_server_is_checked_when_a_command_or_button_is_used(club, owner):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina)
    (admin,) = [command for command in await club.env.bot.tree.fetch_commands() if command.name == "admin"]
    club.guild.set_command_permissions(admin, {mina: True})
    commands = {
        "settings": {},
        "language": {"language": "ko"},
        "chips": {"daily": 5},
        "gifts": {"allowed": False},
        "stakes": {"least": 5},
        "channels": {},
        "grant": {"member": mina, "amount": 5},
        "take": {"member": boris, "amount": 5},
        "void": {},
        "season": {},
    }
    assert set(commands) == {command.name for command in club.env.bot.tree.get_command("admin").commands}
    for name, options in commands.items():
        assert "Manage Server" in said(await club.slash(mina, f"admin {name}", **options))

    season, channels = [answer(await club.slash(owner, f"admin {name}")) for name in ("season", "channels")]
    club.env.backend.edit_member(club.guild.id, owner.id, {"role_ids": []})
    assert "Manage Server" in said(await club.press(owner, "Start", season))
    assert "Manage Server" in said(await owner.select(channels, [club.channel], custom_id="channels"))
    assert club.sql("SELECT * FROM guilds") == []
    assert club.balances(mina, boris) == [5000, 5000]


async def test_the_servers_language_is_for_public_messages_and_reaches_open_tables(club, owner):
    mina, boris = await club.seat("mina", "boris")
    assert "Language: **한국어**" in said(await club.slash(owner, "admin language", language="ko"))
    assert "참가" in labels_of(club.live)
    await club.slash(mina, "chips give", member=boris, amount=5)
    assert club.text == "mina 님이 boris 님에게 칩 **5**개를 선물했어요."

    club.wire.locales[club.guild.id] = "ru"
    await club.slash(owner, "admin language", language="auto")
    await club.slash(mina, "chips give", member=boris, amount=22)
    assert club.text == "mina дарит игроку boris **22** фишки."


async def test_starting_and_daily_chips_are_set_apart(club, owner):
    await club.slash(owner, "admin chips", starting=500)
    await club.slash(owner, "admin chips", daily=7)
    assert "now have **507**" in said(await club.slash(club.member("mina"), "chips daily"))

    await club.slash(owner, "admin chips", starting=0, daily=0)
    boris = club.member("boris")
    await club.seat(owner)
    assert "no daily chips" in said(await club.press(boris, "Join"))
    for command in ("chips daily", "chips balance"):
        assert "no daily chips" in said(await club.slash(boris, command))
    assert "Nothing has moved" in said(await club.slash(boris, "chips history"))
    assert "No hands played" in said(await club.slash(boris, "stats"))


async def test_gifts_can_be_capped_turned_off_and_freed(club, owner):
    mina, boris = club.member("mina"), club.member("boris")
    await club.slash(owner, "admin gifts", allowed=True, cap=100)
    assert "can receive **100** more" in said(await club.slash(mina, "chips give", member=boris, amount=101))
    await club.slash(owner, "admin gifts", allowed=False)
    assert "turned off" in said(await club.slash(mina, "chips give", member=boris, amount=1))
    await club.slash(owner, "admin gifts", allowed=True)
    await club.slash(mina, "chips give", member=boris, amount=10_000)
    assert club.balances(mina, boris) == [0, 20_000]


async def test_tables_keep_to_the_stakes_and_channels(club, owner):
    mina, casino = club.member("mina"), club.guild.create_text_channel("casino")
    await club.slash(owner, "admin stakes", least=10, most=50)
    assert "50" in said(await club.slash(mina, "seotda", stake=51))
    panel = await club.slash(owner, "admin channels")
    await owner.select(answer(panel), [casino], custom_id="channels")
    assert f"only in <#{casino.id}>" in said(await club.slash(mina, "seotda"))
    await club.press(owner, "Allow any", answer(panel))
    await club.slash(mina, "seotda")
    assert "Stake **50**" in club.text


async def test_a_setting_out_of_range_is_told_its_cause_and_changes_nothing(club, owner):
    before = said(await club.slash(owner, "admin settings"))
    for command, options, cause in [
        ("chips", {"starting": -1}, "from 0 to 1,000,000,000"),
        ("chips", {"starting": 5, "daily": 10**9 + 1}, "from 0 to 1,000,000,000"),
        ("gifts", {"allowed": True, "cap": -1}, "from 0 to"),
        ("stakes", {"least": 0}, "from 1 to 1,000,000"),
        ("stakes", {"least": 20, "most": 10}, "cannot be above"),
    ]:
        assert cause in said(await club.slash(owner, f"admin {command}", **options))
    assert said(await club.slash(owner, "admin settings")) == before


async def test_grants_and_takings_name_the_admin(club, owner):
    mina = club.member("mina")
    assert "now has 10,500" in said(await club.slash(owner, "admin grant", member=mina, amount=500))
    assert "only **10,500**" in said(await club.slash(owner, "admin take", member=mina, amount=10_501))
    assert "at least 1" in said(await club.slash(owner, "admin take", member=mina, amount=-1))
    assert "largest balance" in said(await club.slash(owner, "admin grant", member=mina, amount=10**12))
    await club.slash(owner, "admin take", member=mina, amount=200)
    history = said(await club.slash(mina, "chips history"))
    assert "**+500** · Granted by owner (admin)" in history
    assert "**−200** · Taken by owner (admin) · balance 10,300" in history

    club.guild.remove_member(mina)
    assert "now has 0" in said(await club.slash(owner, "admin take", member=mina.user, amount=10_300))


async def test_a_void_hand_gives_every_stack_back(club, owner):
    assert "no table" in said(await club.slash(owner, "admin void"))
    mina, boris = await club.seat("mina", "boris")
    assert "No hand" in said(await club.slash(owner, "admin void"))
    await club.deal(mina)
    await club.play(mina, "Full")
    await club.slash(owner, "admin void")
    assert "An admin declared the hand void" in club.text
    assert club.balances(mina, boris) == [10_000, 10_000]
    assert "Refund of void hand 1" in said(await club.slash(mina, "chips history"))


async def test_a_season_asks_first_voids_hands_and_starts_once(club, owner):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina, "3G 8G", "1R 2A")
    await club.play(mina, "Pping", boris, "Call")
    await club.deal(mina)
    first, second, third = [await club.slash(owner, "admin season") for _ in range(3)]
    await club.press(owner, "Cancel", answer(first))
    assert club.balances(mina, boris) == [5_200, 4_800]

    await club.wire.click(answer(second), *[(owner, button_id(answer(second), "Start"))] * 2)
    assert club.text == "**Season 2 has begun.** Everyone’s balance is back at 10,000."
    assert club.balances(mina, boris) == [10_000, 10_000]
    assert "No hands played this season" in said(await club.slash(mina, "stats"))
    assert "**−200** · New season, started by owner" in said(await club.slash(mina, "chips history"))

    await club.slash(mina, "table show")
    await club.deal(mina)
    assert "started already" in said(await club.press(owner, "Start", answer(third)))
    assert club.balances(mina, boris) == [5_000, 5_000]
    assert club.sql("SELECT season FROM guilds") == [(2,)]
