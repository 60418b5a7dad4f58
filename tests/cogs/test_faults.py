"""Things vanish from Discord, or the bot loses the right to them. Faults of the network are in ui/."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from tests.support.guild import said, text_of


@pytest.fixture
async def players(guild):
    mina, boris = await guild.seat("mina", "boris")
    await guild.deal(mina, "3G 8G", "1R 2A")
    return mina, boris


def delete_prompt(guild):
    guild.env.backend.delete_message(guild.channel.id, guild.live.id)


def forget_the_expired_click(guild):
    """It alone may be left unanswered, since Discord would refuse any answer."""
    (expired,) = guild.internals.unanswered()
    del guild.env.backend.interactions[expired.id]


def deny(guild, permission):
    backend, denied = guild.env.backend, discord.Permissions(**{permission: True}).value
    backend.set_overwrite(guild.channel.id, Overwrite(backend.bot_user.id, OverwriteType.MEMBER, deny=denied))


def moves(guild):
    return [action for (action,) in guild.sql("SELECT action FROM hand_steps WHERE action IS NOT NULL")]


def assert_refunded_and_told(guild, players):
    assert guild.sql("SELECT status FROM hands") == [("void",)]
    assert guild.sql("SELECT balance FROM accounts WHERE kind = 'member'") == [(10_000,), (10_000,)]
    assert all("The hand is void" in text_of(guild.dms(player)[-1]) for player in players)
    assert guild.sql("SELECT * FROM tables") == []


@pytest.mark.parametrize(("deleted_at", "found_at"), [(1, 10), (11, 60)])
async def test_a_deleted_prompt_is_posted_again_with_a_whole_turn(guild, players, deleted_at, found_at):
    await guild.wait(deleted_at)
    delete_prompt(guild)
    await guild.wait(found_at - deleted_at + 0.5)
    assert guild.asks(players[0])
    assert f"<t:{int(guild.env.backend.clock.now().timestamp() + 59.5)}:R>" in guild.text
    await guild.wait(59)
    assert moves(guild) == []
    await guild.wait(1)
    assert moves(guild) == ["time-out"]


async def test_table_show_brings_back_a_deleted_prompt_at_once(guild, players):
    mina, boris = players
    delete_prompt(guild)
    await guild.slash(boris, "table show")
    await guild.play(mina, "Pping", boris, "Call")
    assert "mina wins" in guild.text


async def test_a_turn_whose_every_prompt_is_deleted_runs_out_in_the_end_and_voids_nothing(guild, players):
    for _ in range(53):
        delete_prompt(guild)
        await guild.wait(10.01)
    assert moves(guild) == []
    delete_prompt(guild)
    await guild.wait(65)
    assert moves(guild) == ["time-out"]
    assert guild.asks(players[1])


async def test_a_prompt_too_old_to_edit_is_replaced(guild, players):
    old = guild.live
    for path in "/webhooks/*", "/channels/*":
        guild.env.inject_error("PATCH", path, status=400, code=30046, times=None)
    await guild.slash(players[1], "table leave")
    assert "has left" in guild.text
    assert old.id not in [message.id for message in guild.channel.history()]


async def test_a_deleted_channel_voids_its_hand(guild, players):
    guild.env.backend.delete_channel(guild.channel.id)
    await guild.env.settle()
    assert_refunded_and_told(guild, players)


async def test_a_deleted_server_voids_its_hands(guild, players):
    guild.env.backend.remove_guild(guild.id)
    await guild.env.settle()
    assert_refunded_and_told(guild, players)


async def test_a_channel_deleted_while_the_bot_was_down_voids_its_hand_at_the_next_start(guild, players):
    del guild.env.backend.channels[guild.channel.id]
    guild.env.backend.guilds[guild.id].channel_ids.remove(guild.channel.id)
    await guild.restart()
    assert_refunded_and_told(guild, players)


@pytest.mark.parametrize("permission", ["view_channel", "send_messages"])
async def test_a_lost_permission_voids_the_hand_before_anyone_is_timed_out(guild, players, permission):
    deny(guild, permission)
    await guild.wait(61)
    assert moves(guild) == []
    assert_refunded_and_told(guild, players)


@pytest.mark.parametrize("name", ["View Channel", "Send Messages", "Attach Files"])
async def test_a_missing_permission_is_named_before_a_table_opens(guild, name):
    deny(guild, name.lower().replace(" ", "_"))
    assert name in said(await guild.slash(guild.member("mina"), "seotda"))
    assert guild.sql("SELECT * FROM tables") == []


async def test_a_move_whose_interaction_has_expired_stands_and_is_shown(guild, players):
    mina, boris = players
    guild.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await guild.press(mina, "Pping")
    assert moves(guild) == ["pping"]
    assert guild.asks(boris)
    forget_the_expired_click(guild)


async def test_a_stale_click_redraws_a_prompt_whose_update_was_lost(guild, players):
    mina, boris = players
    guild.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    guild.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015, times=None)
    guild.env.inject_error("PATCH", "/channels/*", status=503, times=1)
    await guild.press(mina, "Pping")
    assert "has moved on" in said(await guild.press(mina, "Pping"))
    assert moves(guild) == ["pping"]
    assert guild.asks(boris)
    forget_the_expired_click(guild)
