"""The time from click to answer with 1,000 open tables and with 100, and the memory of a table."""

import asyncio
from random import Random
from statistics import quantiles

from tests.benchmarks.load.load_rig import AT_ONCE, open_floor

FEW, MANY = 100, 1000
MOST_SLOWER, MOST_KB = 1.5, 50


async def measure(players=4, rate=25, seconds=100):
    async with open_floor() as few, open_floor() as many:
        for rig in few, many:
            await rig.add_tables(AT_ONCE, players)
        await asyncio.gather(few.warm_up(), many.warm_up())
        await many.add_tables(FEW - AT_ONCE, players)
        before = many.memory()
        await many.add_tables(MANY - FEW, players)
        kilobytes = (many.memory() - before) / (MANY - FEW) / 1000
        print(f"{kilobytes:.1f} KB for each open table of {players}, with its server (target {MOST_KB})")
        await few.add_tables(FEW - AT_ONCE, players)
        # Both at once, so that whatever else the machine is doing falls on both alike.
        slowest = await asyncio.gather(*(_click_steadily(rig, rate, seconds) for rig in (few, many)))
    ratio = slowest[1] / slowest[0]
    print(f"99th percentile, {MANY:,} tables to {FEW}: {ratio:.2f} (target {MOST_SLOWER})")
    return ratio <= MOST_SLOWER and kilobytes <= MOST_KB


async def _click_steadily(rig, rate, seconds):
    """Clicks come at random times, each at the table that has waited longest for one."""
    loop, rng, idle = asyncio.get_running_loop(), Random(len(rig.tables)), asyncio.Queue()
    for table in rig.tables:
        idle.put_nowait(table)
    cpu, due, took = rig.cpu_seconds(), loop.time(), []

    async def click(table):
        took.append(1000 * await table.click())
        idle.put_nowait(table)

    async with asyncio.TaskGroup() as group:
        for _ in range(rate * seconds):
            due += rng.expovariate(rate)
            await asyncio.sleep(due - loop.time())
            group.create_task(click(await idle.get()))
    cpu_ms, marks = 1000 * (rig.cpu_seconds() - cpu) / len(took), quantiles(took, n=100)
    print(
        f"{len(rig.tables):,} tables, {rate} clicks/s: median {marks[49]:.1f} ms, 99th percentile"
        f" {marks[98]:.1f} ms, slowest {max(took):.0f} ms; CPU a click {cpu_ms:.2f} ms"
    )
    return marks[98]
