"""A server's data goes 30 days after the bot is removed from it."""

import pytest
from simcord.backend.serializers import guild_create_payload

from bot.client import create_bot
from tests.discord.club import said

DAY = 86_400


@pytest.fixture
async def players(club):
    mina, boris = await club.seat(club.member("mina", manage_guild=True), "boris")
    await club.slash(mina, "admin grant", member=boris, amount=5)
    await club.deal(mina)
    await club.play(mina, "Die")
    await club.deal(mina)
    return mina, boris


def tables_in_use(club):
    names = [name for (name,) in club.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {name for name in names if club.sql(f"SELECT 1 FROM {name}")} - {
        "registered_commands",
        "sqlite_sequence",
        "tally_levels",
    }


async def test_everything_goes_after_thirty_days_and_not_before(club, players):
    club.env.backend.remove_guild(club.guild.id)
    await club.wait(30 * DAY - 60)
    assert sum(club.balances(*players)) == 20_005
    await club.wait(120)
    assert tables_in_use(club) == set()


async def test_a_removal_while_the_bot_was_down_counts_from_its_return(club, players):
    stays = club.env.create_guild()
    await stays.add_member(players[0].user).slash(stays.create_text_channel("cards"), "chips daily")
    await club.env.bot.close()
    club.env.backend.remove_guild(club.guild.id)
    await club.env.restart_bot(create_bot(club.settings, club.rng))
    await club.wait(20 * DAY)
    await club.restart()
    await club.wait(10 * DAY - 60)
    assert sum(club.balances(*players)) == 20_005
    await club.wait(120)
    assert club.sql("SELECT guild_id, balance FROM accounts WHERE kind = 'member'") == [(stays.id, 12_000)]
    assert club.sql("SELECT user_id FROM dm_channels") == [(players[0].id,)]


async def test_inviting_the_bot_back_keeps_everything(club, players):
    backend = club.env.backend
    invitation = guild_create_payload(backend, backend.get_guild(club.guild.id))
    backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.wait(29 * DAY)
    assert club.sql("SELECT id FROM guilds WHERE removed_at") == [(club.guild.id,)]
    backend.emit("GUILD_CREATE", invitation | {"unavailable": None})
    await club.wait(2 * DAY)
    assert sum(club.balances(*players)) == 20_005
    assert club.sql("SELECT removed_at FROM guilds") == [(None,)]


async def test_a_deletion_that_has_begun_is_finished_even_if_the_bot_is_back(club):
    mina = club.member("mina")
    await club.slash(mina, "chips daily")
    club.sql("INSERT INTO guilds (id, removed_at, purging) VALUES (?, 0, TRUE)", club.guild.id)
    assert "still deleting" in said(await club.slash(mina, "seotda"))
    await club.restart()
    await club.wait(60)
    assert tables_in_use(club) == set()
    assert "10,000" in said(await club.slash(mina, "chips balance"))


async def test_a_server_in_an_outage_has_not_removed_the_bot(club, players):
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.wait(2 * DAY)
    assert club.sql("SELECT * FROM guilds WHERE removed_at") == []


async def test_the_servers_of_other_shards_are_left_alone(club):
    ours, theirs, long_gone_of_theirs = 2 << 22, 3 << 22, 5 << 22
    club.sql(
        "INSERT INTO guilds (id, removed_at) VALUES (?, 0), (?, NULL), (?, 0)",
        ours,
        theirs,
        long_gone_of_theirs,
    )
    club.settings = club.settings.model_copy(update={"shard_count": 2, "shard_ids": (0,)})
    club.env.requested_shard_count = 2
    await club.restart()
    await club.wait(60)
    assert club.sql("SELECT id, removed_at FROM guilds") == [(theirs, None), (long_gone_of_theirs, 0)]
