"""A server's data goes 30 days after the bot is removed from it."""

import pytest
from simcord.backend.serializers import guild_create_payload

from bot.client import create_bot
from tests.support.guild import said

DAY = 86_400


@pytest.fixture
async def players(guild):
    mina, boris = await guild.seat(guild.member("mina", manage_guild=True), "boris")
    await guild.slash(mina, "admin grant", member=boris, amount=5)
    await guild.deal(mina)
    await guild.play(mina, "Die")
    await guild.deal(mina)
    return mina, boris


def tables_in_use(guild):
    names = [name for (name,) in guild.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name for name in names if guild.sql(f"SELECT 1 FROM {name}")} - {
        "daily_salt",  # One row for the whole database, from its migration.
        "registered_commands",
        "sqlite_sequence",
    }


async def test_everything_goes_after_thirty_days_and_not_before(guild, players):
    guild.env.backend.remove_guild(guild.id)
    await guild.wait(30 * DAY - 60)
    assert sum(guild.balances(*players)) == 20_005
    await guild.wait(120)
    assert tables_in_use(guild) == set()


async def test_a_removal_while_the_bot_was_down_counts_from_its_return(guild, players):
    stays = guild.env.create_guild()
    await stays.add_member(players[0].user).slash(stays.create_text_channel("cards"), "chips daily")
    await guild.env.bot.close()
    guild.env.backend.remove_guild(guild.id)
    await guild.env.restart_bot(create_bot(guild.settings, guild.rng))
    await guild.wait(20 * DAY)
    await guild.restart()
    await guild.wait(10 * DAY - 60)
    assert sum(guild.balances(*players)) == 20_005
    await guild.wait(120)
    assert guild.sql("SELECT guild_id, balance FROM accounts WHERE kind = 'member'") == [(stays.id, 12_000)]
    assert guild.sql("SELECT user_id FROM dm_channels") == [(players[0].id,)]


async def test_inviting_the_bot_back_keeps_everything(guild, players):
    backend = guild.env.backend
    invitation = guild_create_payload(backend, backend.get_guild(guild.id))
    backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await guild.wait(29 * DAY)
    assert guild.sql("SELECT id FROM guilds WHERE removed_at") == [(guild.id,)]
    backend.emit("GUILD_CREATE", invitation | {"unavailable": None})
    await guild.wait(2 * DAY)
    assert sum(guild.balances(*players)) == 20_005
    assert guild.sql("SELECT removed_at FROM guilds") == [(None,)]


async def test_a_deletion_that_has_begun_is_finished_even_if_the_bot_is_back(guild):
    mina = guild.member("mina")
    await guild.slash(mina, "chips daily")
    guild.sql("INSERT INTO guilds (id, removed_at, purging) VALUES (?, 0, TRUE)", guild.id)
    assert "still deleting" in said(await guild.slash(mina, "seotda"))
    await guild.restart()
    await guild.wait(60)
    assert tables_in_use(guild) == set()
    assert "10,000" in said(await guild.slash(mina, "chips balance"))


async def test_a_server_in_an_outage_has_not_removed_the_bot(guild, players):
    guild.env.backend.emit("GUILD_DELETE", {"id": str(guild.id), "unavailable": True})
    await guild.wait(2 * DAY)
    assert guild.sql("SELECT * FROM guilds WHERE removed_at") == []


async def test_the_servers_of_other_shards_are_left_alone(guild):
    ours, theirs, long_gone_of_theirs = 2 << 22, 3 << 22, 5 << 22
    guild.sql(
        "INSERT INTO guilds (id, removed_at) VALUES (?, 0), (?, NULL), (?, 0)",
        ours,
        theirs,
        long_gone_of_theirs,
    )
    guild.settings = guild.settings.model_copy(update={"shard_count": 2, "shard_ids": (0,)})
    guild.env.requested_shard_count = 2
    await guild.restart()
    await guild.wait(60)
    assert guild.sql("SELECT id, removed_at FROM guilds") == [(theirs, None), (long_gone_of_theirs, 0)]


async def test_a_server_that_uses_the_commands_without_the_bot_user_keeps_its_data(guild, players):
    guild.env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await guild.wait(29 * DAY)
    assert "invite me" in said(await guild.slash(players[0], "chips balance"))
    await guild.wait(29 * DAY)
    assert sum(guild.balances(*players)) == 20_005
    await guild.wait(2 * DAY)
    assert tables_in_use(guild) == set()
