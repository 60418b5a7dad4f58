"""The memory that `/privacy export` adds to the real process, and how long others wait meanwhile.

Run it with `python -m tests.benchmarks.export [HANDS]`. The bot talks to the stand-in for Discord.
"""

import asyncio
import gzip
import json
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from bot.store.db import schema
from bot.store.db.connection import Session
from bot.store.economy import accounts, ledger
from bot.store.economy.ledger import Reason, Transfer
from tests.benchmarks.crowd import SETUP, TERMS
from tests.support.bank import NOON, begin_hand, person, played_out, settle_hand
from tests.support.stand_in.process import BotProcess
from tests.support.stand_in.server import StandIn

HANDS, MOST_BYTES = 50_000, 50_000_000
DIFFERENT_HANDS = 500
"""Far more than fit in gzip's window, so that repeating them does not shrink the file."""


def fill(path, member, hand_count):
    """Hands of six players, all with that member in them."""
    schema.prepare(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        tx, rng, guild_id = Session(connection), Random(1), member.channel.guild_id
        opened = accounts.open_accounts(tx, guild_id, map(person, (member.id, *range(1, 6))), NOON)
        seats, server = [each.id for each in opened.values()], ledger.server_account(tx, guild_id)
        grants = [Transfer(f"grant:{each}", server, each, 10**8, Reason.GRANT) for each in seats]
        ledger.post(tx, grants, NOON)
        endings = [played_out(SETUP, TERMS, rng) for _ in range(DIFFERENT_HANDS)]
        for number in range(hand_count):
            hand_id = begin_hand(tx, SETUP, TERMS, seats, guild_id)
            settle_hand(tx, hand_id, endings[number % DIFFERENT_HANDS], guild_id)


async def seconds_to_answer(member):
    return (await member.slash("chips balance").answered()).took


async def main(hand_count):
    with TemporaryDirectory() as folder:
        async with StandIn() as discord:
            channel = discord.channel()
            regular, other = channel.member("regular"), channel.member("other")
            fill(Path(folder, "seotda.db"), regular, hand_count)
            async with BotProcess(discord, Path(folder), SEOTDA_FLOOD_BURST=100_000) as bot:
                await bot.ready()
                await asyncio.sleep(3)
                idle = [await seconds_to_answer(other) for _ in range(30)]
                process = psutil.Process(bot.pid)
                memory, waits = [process.memory_info().rss], []

                async def watch_memory():
                    while True:
                        memory.append(process.memory_info().rss)
                        await asyncio.sleep(0.005)

                watching, started = asyncio.create_task(watch_memory()), time.perf_counter()
                regular.slash("privacy export")
                async with asyncio.timeout(600):
                    while not any("all that I store" in each.content for each in regular.private_messages):
                        waits.append(await seconds_to_answer(other))
                        await asyncio.sleep(0.2)
                seconds, added = time.perf_counter() - started, max(memory) - memory[0]
                watching.cancel()
            urls = [file["url"] for message in regular.private_messages for file in message.attachments]
            files = [discord.backend.cdn.get(url) for url in urls]

    parts = [json.loads(file if file.startswith(b"{") else gzip.decompress(file)) for file in files]
    assert sum(len(server.get("hands", ())) for part in parts for server in part["servers"]) == hand_count
    print(f"{hand_count:,} hands: {sum(map(len, files)) / 1e6:.1f} MB in {len(files)} files, {seconds:.0f} s")
    print(f"The process grew by {added / 1e6:.1f} MB at the most (target under {MOST_BYTES / 1e6:.0f})")
    print(
        f"Another member's command took {median(waits) * 1000:.0f} ms at the median and"
        f" {max(waits) * 1000:.0f} ms at the most, against {median(idle) * 1000:.0f} ms when idle"
    )
    return added < MOST_BYTES


if __name__ == "__main__":
    sys.exit(not asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else HANDS)))
