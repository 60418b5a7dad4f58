"""The real process, against the stand-in."""

import asyncio
import re
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.stand_in.people import text_of, until
from tests.support.stand_in.process import BotProcess
from tests.support.stand_in.rest import TOKEN, Fault
from tests.support.stand_in.server import StandIn

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")


async def a_hand_in_play(discord, bot):
    channel = discord.channel()
    mina, boris = channel.member("mina"), channel.member("boris")
    await bot.ready()
    mina.slash("seotda")
    await until(lambda: channel.live)
    await boris.press("Join").answered()
    mina.press("Deal")
    await until(lambda: mina.dms and boris.dms and "Pot **200**" in channel.text)
    return channel, mina, boris


async def test_a_backup_of_a_running_bot_is_restored_with_its_hand_void_and_refunded(tmp_path, seotda_bot):
    async with StandIn() as discord, BotProcess(discord, tmp_path) as bot:
        channel, mina, boris = await a_hand_in_play(discord, bot)
        assert not seotda_bot("backup", "backup.db").failed
        await mina.press("Pping").answered()
        await until(lambda: "Pot **300**" in channel.text)
        assert "Stop every process of it first" in seotda_bot("restore", "backup.db").text
        await bot.stop(signal.SIGKILL)

        assert "void and refunded" in (await asyncio.to_thread(seotda_bot, "restore", "backup.db")).text
        assert not seotda_bot("audit").failed
        await bot.start()
        await bot.ready()

        await until(lambda: "restored from a backup" in channel.text)
        assert "Pot **300**" in text_of(channel.messages[-2])  # The notice is a new message.
        await mina.press("Deal").answered()
        await until(lambda: "Pot **200**" in channel.text)
        await mina.press("Die").answered()
        await until(lambda: "+100" in channel.text)
        assert await bot.stop(signal.SIGINT) == 0
    with closing(sqlite3.connect("seotda.db")) as connection:
        balances = dict(connection.execute("SELECT owner_id, balance FROM accounts WHERE kind = 'member'"))
    assert balances == {mina.id: 9_900, boris.id: 10_100}
    assert "Traceback" not in bot.output
    assert f"The database is {bot.database}" in bot.output


async def test_a_bot_runs_alone_logs_no_secret_and_stops_cleanly(tmp_path, seotda_bot, monkeypatch):
    async with StandIn() as discord, BotProcess(discord, tmp_path, SEOTDA_LOG_LEVEL="debug") as bot:
        await a_hand_in_play(discord, bot)
        monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
        second = seotda_bot()
        assert await bot.stop() == 0
    assert second.failed and second.text.startswith("Another seotda-bot is already serving every server")
    assert not (tmp_path / "seotda.db-wal").exists()
    assert "Invite the bot with" in bot.output and "Stopped" in bot.output
    assert not re.search("WARNING|ERROR|Traceback", bot.output)

    with closing(sqlite3.connect("seotda.db")) as connection:
        (shuffle,) = connection.execute("SELECT shuffles FROM hand_steps").fetchone()
    secrets = [TOKEN, *(record.token for record in discord.backend.interactions.values())]
    assert not [secret for secret in secrets if secret in bot.output]
    assert not set(shuffle.split()) & set(re.findall(r"\w+", bot.output))


@pytest.mark.parametrize(
    ("token", "fault", "line"),
    [
        ("wrong", None, "Discord rejected DISCORD_TOKEN. Get a new one"),
        (TOKEN, Fault(times=None, reset=True), "Discord cannot be reached"),
        (TOKEN, Fault("PUT", status=503), "Discord answered HTTP 503"),
    ],
    ids=["a wrong token", "no network", "an outage once the database is open"],
)
async def test_a_start_that_fails_says_why_in_one_line(tmp_path, token, fault, line):
    async with StandIn() as discord:
        discord.rest.faults += [fault] if fault else []
        async with BotProcess(discord, tmp_path, DISCORD_TOKEN=token) as bot:
            assert await bot.exited() == 1
    (said,) = bot.output.splitlines()
    assert said.startswith(line)
