"""`/privacy delete` when a second bot, with its own shard and connections, holds the member's game."""

import pytest

from tests.support.stand_in.harness import Harness
from tests.support.stand_in.people import text_of, until


@pytest.fixture
def settings():
    return {"shard_count": 2, "shard_ids": "0"}


@pytest.fixture
async def mina_here_and_there(harness):
    """She has chips and a seat in a server of the first bot, and is a member of one of the second's."""
    discord = harness.discord
    other = Harness(discord, harness.settings.database, shard_count=2, shard_ids="1")
    await other.start()
    await until(other.bot.is_ready)
    here, there = (discord.channel(discord.guild(shard, of=2)) for shard in (0, 1))
    _, mina = await harness.seat("boris", "mina", channel=here)
    discord.backend.add_member(there.guild_id, mina.id)
    yield mina, mina.at(there)
    await other.stop()


async def delete(harness, member, label):
    question = (await harness.slash(member, "privacy delete")).message
    return text_of((await harness.press(member, label, question)).message)


def everything_stored(harness):
    names = ["accounts", "ledger", "erasures", "tournament_entries"]
    return [harness.sql(f"SELECT * FROM {name}") for name in names] + [
        harness.sql(f"SELECT state FROM {name}") for name in ("tables", "tournaments")
    ]


async def sit_at_a_table(harness, mina):
    await harness.seat(mina.channel.member("yuna"), mina)


async def enter_a_tournament(harness, mina):
    await harness.slash(mina.channel.member("yuna"), "tournament open", game="seotda", fee=100)
    await harness.press(mina, "Enter")


@pytest.mark.parametrize("join_a_game", [sit_at_a_table, enter_a_tournament])
async def test_it_changes_nothing_and_gives_advice_that_works(harness, mina_here_and_there, join_a_game):
    here, there = mina_here_and_there
    await join_a_game(harness, there)
    before = everything_stored(harness)

    refusal = await delete(harness, here, "Delete in every")
    assert refusal.startswith("Nothing was deleted") and f"<#{there.channel.id}>" in refusal
    assert "Use `/privacy delete` in that server, and then here again" in refusal
    assert everything_stored(harness) == before and "mina" in here.channel.text

    assert "has been deleted" in await delete(harness, there, "Delete in this")
    assert "has been deleted" in await delete(harness, here, "Delete in this")
    left = repr(everything_stored(harness))
    assert "mina" not in left and str(here.id) not in left


async def test_a_game_elsewhere_does_not_hold_up_a_deletion_in_this_server(harness, mina_here_and_there):
    here, there = mina_here_and_there
    await sit_at_a_table(harness, there)
    assert "has been deleted" in await delete(harness, here, "Delete in this")
    assert "mina" not in here.channel.text and "mina" in there.channel.text
