"""Two real processes share a database and are killed. Each must bring back only its own servers' tables."""

import asyncio
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.store.economy.audit import audit
from tests.support.stand_in.people import buttons_of, until
from tests.support.stand_in.process import BotProcess
from tests.support.stand_in.server import StandIn

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")


async def deal_to_a_computer(discord, shard):
    """The computer moves on the table's timer, which shows within two seconds whose clock is running."""
    mina = discord.channel(discord.guild(shard, of=2)).member("mina")
    await mina.slash("seotda").answered()
    for label in ("Add computer", "Deal"):
        await mina.press(label).answered()
    await until(lambda: "your turn" in mina.channel.text)
    return mina


async def play_for_chips(discord, shard):
    channel = discord.channel(discord.guild(shard, of=2))
    olga, boris = channel.member("olga"), channel.member("boris")
    await olga.slash("seotda").answered()
    await boris.press("Join").answered()
    await olga.press("Deal").answered()
    await until(lambda: "your turn" in channel.text)
    await olga.press("Die").answered()
    await until(lambda: "Deal" in buttons_of(channel.live))
    await olga.slash("table close").answered()  # Or it would deal again by itself.


async def test_each_process_restores_and_times_only_its_own_servers_tables(tmp_path):
    async with (
        StandIn() as discord,
        BotProcess(discord, tmp_path, SEOTDA_SHARD_COUNT=2, SEOTDA_SHARD_IDS=0) as first,
        BotProcess(discord, tmp_path, SEOTDA_SHARD_COUNT=2, SEOTDA_SHARD_IDS=1) as second,
    ):

        def sql(statement, *values):
            with closing(sqlite3.connect(first.database)) as connection:
                return connection.execute(statement, values).fetchall()

        def computer_has_moved(player):
            moves = "SELECT 1 FROM hand_steps JOIN hands ON id = hand_id WHERE seat = 1 AND guild_id = ?"
            return bool(sql(moves, player.channel.guild_id))

        await first.ready(shard=0)
        await second.ready(shard=1)
        await asyncio.gather(play_for_chips(discord, 0), play_for_chips(discord, 1))
        theirs, ours = [await deal_to_a_computer(discord, shard) for shard in (1, 0)]
        await asyncio.gather(theirs.press("Pping").answered(), ours.press("Pping").answered())
        await asyncio.gather(first.stop(signal.SIGKILL), second.stop(signal.SIGKILL))
        assert not computer_has_moved(ours) and not computer_has_moved(theirs)

        discord.rest.forget()
        await first.start()
        await until(lambda: computer_has_moved(ours), 120)
        await asyncio.sleep(0.3)
        assert not computer_has_moved(theirs)
        assert not [request for request in discord.rest.requests if str(theirs.channel.id) in request.path]

        await second.start()
        await until(lambda: computer_has_moved(theirs), 120)
        assert sql("SELECT status FROM hands WHERE NOT practice") == [("done",), ("done",)]
    with closing(sqlite3.connect(first.database)) as connection:
        assert audit(connection) == []
