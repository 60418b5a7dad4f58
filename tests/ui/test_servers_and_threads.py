"""Places where the bot cannot post: some threads, and servers that it is not in."""

from asyncio import sleep

import pytest

from bot.ui.core.permissions import invite_link
from tests.support.stand_in.harness import done
from tests.support.stand_in.people import text_of


async def refusal(interaction):
    message = (await done(interaction)).message
    assert message.is_ephemeral
    return text_of(message)


def removed(harness):
    return [guild_id for (guild_id,) in harness.sql("SELECT id FROM guilds WHERE removed_at IS NOT NULL")]


async def test_a_table_opens_in_a_private_thread_only_once_the_bot_is_mentioned_there(harness):
    thread = harness.discord.channel().thread(private=True)
    mina = thread.member("mina")
    assert f"Mention me here first ({harness.bot.user.mention})" in await refusal(mina.slash("seotda"))
    assert harness.sql("SELECT * FROM tables") == []

    thread.mention_bot()
    await harness.seat_and_deal("olga", "boris", channel=thread)
    assert harness.hands() == ["open"]


async def test_no_table_opens_in_a_locked_thread(harness):
    thread = harness.discord.channel().thread()
    moderator = thread.member("mina", manage_threads=True)
    thread.lock()
    assert "This thread is locked" in await refusal(moderator.slash("seka"))
    assert harness.sql("SELECT * FROM tables") == []


async def test_a_table_opens_without_embed_links(harness):
    channel = harness.discord.channel()
    channel.deny("embed_links")
    await harness.seat("mina", channel=channel)
    assert len(harness.sql("SELECT * FROM tables")) == 1


async def test_without_the_bot_user_commands_give_the_invite_link_and_store_nothing(harness):
    mina = harness.discord.channel().member("mina")
    harness.discord.remove_bot_user(mina.channel.guild_id)
    link = invite_link(harness.bot.application_id)
    for command in "seotda", "chips daily", "help":
        assert link in await refusal(mina.slash(command))
    assert link not in await refusal(mina.slash("privacy delete"))
    assert harness.sql("SELECT * FROM accounts WHERE kind = 'member'") == []

    harness.discord.add_bot_user(mina.channel.guild_id)
    await harness.slash(mina, "chips daily")
    assert harness.sql("SELECT owner_id FROM accounts WHERE kind = 'member'") == [(mina.id,)]


@pytest.mark.parametrize("resumable", [True, False], ids=["session resumed", "session lost"])
async def test_a_removal_while_the_gateway_is_down_is_noticed_on_its_return(harness, resumable):
    leaves, stays = harness.discord.channel(), harness.discord.channel()
    for channel in leaves, stays:
        await harness.slash(channel.member("mina"), "chips daily")
    await sleep(5)
    harness.discord.gateway.drop(resumable)
    harness.discord.remove_bot_user(leaves.guild_id)
    await sleep(20)
    assert removed(harness) == [leaves.guild_id]
