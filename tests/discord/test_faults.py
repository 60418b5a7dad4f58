"""Things vanish from Discord, or the bot loses the right to them. Faults of the network are in stand_in/."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from tests.discord.club import said, text_of


@pytest.fixture
async def players(club):
    mina, boris = await club.seat("mina", "boris")
    await club.deal(mina, "3G 8G", "1R 2A")
    return mina, boris


def delete_prompt(club):
    club.env.backend.delete_message(club.channel.id, club.live.id)


def deny(club, permission):
    backend, denied = club.env.backend, discord.Permissions(**{permission: True}).value
    backend.set_overwrite(club.channel.id, Overwrite(backend.bot_user.id, OverwriteType.MEMBER, deny=denied))


def moves(club):
    return [action for (action,) in club.sql("SELECT action FROM hand_steps WHERE action IS NOT NULL")]


def assert_refunded_and_told(club, players):
    assert club.sql("SELECT status FROM hands") == [("void",)]
    assert club.sql("SELECT balance FROM accounts WHERE kind = 'member'") == [(10_000,), (10_000,)]
    assert all("The hand is void" in text_of(club.dms(player)[-1]) for player in players)
    assert club.sql("SELECT * FROM tables") == []


@pytest.mark.parametrize(("deleted_at", "found_at"), [(1, 30), (31, 60)])
async def test_a_deleted_prompt_is_posted_again_with_a_whole_turn(club, players, deleted_at, found_at):
    await club.wait(deleted_at)
    delete_prompt(club)
    await club.wait(found_at - deleted_at + 0.5)
    assert f"<@{players[0].id}>, your turn" in club.text
    assert f"<t:{int(club.env.backend.clock.now().timestamp() + 59.5)}:R>" in club.text
    await club.wait(59)
    assert moves(club) == []
    await club.wait(1)
    assert moves(club) == ["check"]


async def test_table_show_brings_back_a_deleted_prompt_at_once(club, players):
    mina, boris = players
    delete_prompt(club)
    await club.slash(boris, "table show")
    await club.play(mina, "Pping", boris, "Call")
    assert "mina wins" in club.text


async def test_a_hand_whose_every_prompt_is_deleted_is_void_and_does_not_hang(club, players):
    for _ in range(20):
        delete_prompt(club)
        await club.wait(30.1)
    await club.wait(1)
    assert moves(club) == []
    assert club.balances(*players) == [10_000, 10_000]
    assert "The hand is void" in club.text


async def test_a_prompt_too_old_to_edit_is_replaced(club, players):
    old = club.live
    club.env.inject_error("PATCH", "/channels/*", status=400, code=30046)
    await club.slash(players[1], "table leave")
    assert "has left" in club.text
    assert old.id not in [message.id for message in club.channel.history()]


async def test_a_deleted_channel_voids_its_hand(club, players):
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    assert_refunded_and_told(club, players)


async def test_a_deleted_server_voids_its_hands(club, players):
    club.env.backend.remove_guild(club.guild.id)
    await club.env.settle()
    assert_refunded_and_told(club, players)


async def test_a_channel_deleted_while_the_bot_was_down_voids_its_hand_at_the_next_start(club, players):
    del club.env.backend.channels[club.channel.id]
    club.env.backend.guilds[club.guild.id].channel_ids.remove(club.channel.id)
    await club.restart()
    assert_refunded_and_told(club, players)


@pytest.mark.parametrize("permission", ["view_channel", "send_messages"])
async def test_a_lost_permission_voids_the_hand_before_anyone_is_timed_out(club, players, permission):
    deny(club, permission)
    await club.wait(61)
    assert moves(club) == []
    assert_refunded_and_told(club, players)


@pytest.mark.parametrize("name", ["View Channel", "Send Messages", "Embed Links", "Attach Files"])
async def test_a_missing_permission_is_named_before_a_table_opens(club, name):
    deny(club, name.lower().replace(" ", "_"))
    assert name in said(await club.slash(club.member("mina"), "seotda"))
    assert club.sql("SELECT * FROM tables") == []


async def test_a_move_whose_interaction_has_expired_stands_and_is_shown(club, players):
    mina, boris = players
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await club.press(mina, "Pping")
    assert moves(club) == ["pping"]
    assert f"<@{boris.id}>, your turn" in club.text


async def test_a_stale_click_redraws_a_prompt_whose_update_was_lost(club, players):
    mina, boris = players
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    club.env.inject_error("PATCH", "/channels/*", status=503, times=2)
    await club.press(mina, "Pping")
    assert "has moved on" in said(await club.press(mina, "Pping"))
    assert moves(club) == ["pping"]
    assert f"<@{boris.id}>, your turn" in club.text
