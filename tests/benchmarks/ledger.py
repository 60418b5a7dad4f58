"""Each command's work in the database, in a large server beside smaller ones.

Run it with `python -m tests.benchmarks.ledger`. Only the database's part is timed: the message and the chart
cost the same at any size, and would flatter the ratio. The sizes take turns, and the median counts.
Every file is in the operating system's cache, or the one filled first would be the only one read from disk.

With the argument `inspect`, it times only `/admin inspect`.
"""

import asyncio
import os
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.state.table import Seat, TableState
from bot.store import bans, guilds
from bot.store.db.connection import NotSaved, Session
from bot.store.db.database import Database
from bot.store.economy import accounts, chip_history, leaderboard, seasons, sources
from bot.store.economy.accounts import DAY
from bot.store.economy.leaderboard import Ranking
from bot.store.play import hands, records
from bot.store.privacy import erasure, export, purge, retention
from bot.store.privacy.json_files import json_files
from bot.table.formats import OwnChipsFormat
from bot.table.registry import Registry
from bot.table.services import Services
from bot.ui.pages.paging import Page
from cogs.privacy import MAX_FILE_BYTES
from cogs.records import CHARTED_MOVEMENTS
from tests.benchmarks.crowd import BOTTOM, ORDINARY, REGULAR, SETUP, add_hands, fill
from tests.support.bank import ADMIN, GUILD, NOON, Bank, person

SIZES = LARGE, TENTH, HUNDREDTH = (100_000, 1_000_000), (10_000, 100_000), (1_000, 10_000)
ROUNDS, TARGET, PLACE_SECONDS = 201, 2, 0.025
INSPECT_SECONDS, MANY_HANDS = 0.05, 50_000
FIRST_PAGE = Page(0).window


async def balance(bank, turn):
    await bank.account(REGULAR)
    await bank.db.read(guilds.settings, GUILD)


async def top(bank, user_id, by=Ranking.CHIPS):
    await bank.account(user_id)
    await bank.db.read(seasons.current, GUILD)
    await bank.db.read(leaderboard.leaders, GUILD, by, *FIRST_PAGE)
    await bank.db.read(leaderboard.standing_of, GUILD, by, user_id)


async def movements(bank, turn):
    await bank.db.read(chip_history.movements, (await bank.account(REGULAR)).id, *FIRST_PAGE)


async def stats(bank, turn):
    account = await bank.account(REGULAR)
    await bank.db.read(records.of_account, account.id)
    await bank.db.read(chip_history.worth_over_time, account.id, CHARTED_MOVEMENTS)
    await bank.db.read(seasons.current, GUILD)


async def recent_hands(bank, turn):
    await bank.db.read(records.recent_hands, (await bank.account(REGULAR)).id, *FIRST_PAGE)


async def export_data(bank, turn):
    async for _ in json_files(await export.everything_about(bank.db, 500 + turn), MAX_FILE_BYTES):
        pass


async def deal(bank, turn):
    """The void hand that follows is timed too, as it pays out like a settlement."""
    seats = tuple(Seat(person(user_id), user_id) for user_id in Random(turn).sample(range(4, 500), 6))
    state = TableState(1, GUILD, 1, "en", SETUP, seats[0].person.id, seats)
    state, _ = await bank.db.write(OwnChipsFormat().begin_hand, state, state.host_id, NOON)
    await bank.db.write(hands.void, state.hand_id, NOON)


async def inspect(bank, user_id):
    await bank.db.read(bans.is_banned, GUILD, user_id)
    account = (await bank.db.read(accounts.find, GUILD, user_id))[user_id]
    return await bank.db.read(sources.of_account, account)


async def start_up(bank, turn):
    db = await Database.open(bank.path)
    await Registry(Services(db, Random(), time.time)).restore(lambda guild_id: True)
    await db.read(retention.purge_times)
    await db.close()


COMMANDS = {
    "/chips balance": balance,
    "/chips daily": lambda bank, turn: bank.claim(REGULAR, NOON + turn * DAY),
    "/chips give": lambda bank, turn: bank.give(REGULAR, 500 + turn, 1),
    "/chips top, near the top": lambda bank, turn: top(bank, REGULAR),
    "/chips top, anywhere": lambda bank, turn: top(bank, ORDINARY + turn),
    "/chips top, at the bottom": lambda bank, turn: top(bank, BOTTOM),
    "/chips top, by winnings": lambda bank, turn: top(bank, ORDINARY + turn, Ranking.WINNINGS),
    "/chips history": movements,
    "/stats": stats,
    "/hands": recent_hands,
    "/hands number": lambda bank, turn: bank.db.read(records.past_hand, GUILD, turn, REGULAR),
    "/admin grant": lambda bank, turn: bank.grant(500 + turn, 1),
    "/privacy export": export_data,
    "/privacy delete": lambda bank, turn: bank.db.write(erasure.erase, 750 + turn, GUILD, NOON),
    "a deal and its payout": deal,
    "start-up": start_up,
}
AGAINST_A_HUNDREDTH = ("/chips balance", "a deal and its payout", "start-up")
COUNTS_A_PLACE = ("/chips top, anywhere", "/chips top, at the bottom", "/chips top, by winnings")
"""These count the members above, in the database's thread, so they are held to a time and not to a ratio."""


def warm(path):
    # In another process, as closing a file drops every lock that SQLite holds on it in this one.
    subprocess.run([sys.executable, "-c", "import sys; open(sys.argv[1], 'rb').read()", path], check=True)


async def seconds(work):
    """By the clock, and of CPU. Waiting for the disk or for a core could hide growth in the first."""
    clock, cpu = time.perf_counter(), time.process_time()
    await work
    return time.perf_counter() - clock, time.process_time() - cpu


async def compare(banks):
    """Print a row for each command, and return whether every target holds."""
    print(
        f"{'':28}{'by the clock':^30}{'CPU':^30}\n{'':28}" + f"{'ms':>8}{'× tenth':>10}{'× 100th':>10}  " * 2
    )
    held, rng = True, Random(1)
    for name, command in COMMANDS.items():
        times, row = defaultdict(list), f"{name:28}"
        for bank in banks.values():
            warm(bank.path)
        for turn in range(1, ROUNDS + 1):
            for size in rng.sample(SIZES, len(SIZES)):
                times[size].append(await seconds(command(banks[size], turn)))
        for kind in range(2):
            large, tenth, hundredth = (median(pair[kind] for pair in times[size]) for size in SIZES)
            smaller = min(tenth, hundredth) if name in AGAINST_A_HUNDREDTH else tenth
            held &= large <= (PLACE_SECONDS if name in COUNTS_A_PLACE else TARGET * smaller)
            row += f"{large * 1000:8.2f}{large / tenth:10.2f}{large / hundredth:10.2f}  "
        print(row, flush=True)
    return held


async def time_inspect(bank):
    """It reads a row for everyone whom the member has met, so it is held to a time, of the processor's."""

    async def measure(user_id):
        account = await bank.account(user_id)
        counts = "SELECT (SELECT count(*) FROM hand_seats WHERE account_id = ?1), count(*) FROM chip_sources"
        played, met = await bank.db.read(
            Session.one, f"{counts} WHERE guild_id = ?2 AND account_id = ?1", account.id, GUILD
        )
        on_loop = time.thread_time()
        times = [(await seconds(inspect(bank, user_id)))[1] for _ in range(ROUNDS)]
        on_loop = (time.thread_time() - on_loop) / ROUNDS
        print(
            f"/admin inspect, {played:,} hands and {met:,} others: {median(times) * 1000:.1f} ms of CPU"
            f" ({max(times) * 1000:.1f} at the most), {on_loop * 1000:.1f} of it on the event loop",
            flush=True,
        )
        return median(times) < INSPECT_SECONDS

    held = [await measure(ORDINARY), await measure(REGULAR)]
    add_hands(bank.path, REGULAR, MANY_HANDS)
    return all([*held, await measure(REGULAR)])


async def whole_server(bank):
    """These touch every member, and so cannot help growing. What counts is how long another server waits."""
    for name, work in (
        ("a new season", lambda: bank.db.write(seasons.start, GUILD, 2, 10_000, ADMIN, NOON)),
        ("deleting the server", lambda: purge.run(bank.db, GUILD)),
    ):
        working, waits = asyncio.create_task(seconds(work())), []
        while not working.done():
            await asyncio.sleep(0.01)
            waits.append((await seconds(write_elsewhere(bank)))[0])
            await asyncio.wait([working], timeout=0.1)
        clock, cpu = working.result()
        print(
            f"{name:28}{clock:8.2f} s, {cpu:.2f} s of it CPU; {len(waits)} other writes took"
            f" {median(waits) * 1000:.0f} ms at the median and {max(waits) * 1000:.0f} ms at the most"
        )


async def write_elsewhere(bank):
    with suppress(NotSaved):  # It shows as a wait of over 2 s.
        await bank.db.write(guilds.change, GUILD + 1, daily_chips=1)


async def main(only_inspect):
    if hasattr(os, "sched_setaffinity"):
        # Each connection has a thread, and one that settles on a busier core would slow its size alone.
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with TemporaryDirectory() as folder:
        banks = {}
        for number, size in enumerate([LARGE] if only_inspect else SIZES):
            print(f"Filling a server with {size[0]:,} members and {size[1]:,} ledger rows", flush=True)
            path = Path(folder) / f"{number}.db"
            fill(path, *size)
            banks[size] = Bank(await Database.open(path), path)
        try:
            if only_inspect:
                return await time_inspect(banks[LARGE])
            held = await compare(banks) & await time_inspect(banks[LARGE])
            assert banks[TENTH].findings() == []
            for size in (TENTH, LARGE):
                print(
                    f"With {size[0]:,} members, in a file of {banks[size].path.stat().st_size / 1e6:.0f} MB:"
                )
                await whole_server(banks[size])
        finally:
            for bank in banks.values():
                await bank.db.close()
    print(f"The targets {'hold' if held else 'are missed'}.")
    return held


if __name__ == "__main__":
    sys.exit(not asyncio.run(main(sys.argv[1:] == ["inspect"])))
