"""How much computers slow down other tables: `python -m tests.benchmarks.rematches`.

The real bot process runs against the stand-in for Discord. Two people play Seka, and each Reveal is timed
from the click until its picture is in the channel: on an idle bot, then while the hard computers of many
practice tables solve a rematch each, and then on the idle bot again.
"""

import argparse
import asyncio
import sys
import time

from tests.benchmarks.rematches.reveals import (
    IDLE_HANDS,
    PATIENCE,
    offers,
    press,
    report,
    running,
    time_a_reveal,
)
from tests.support.stand_in.people import until


async def reach_a_rematch(discord):
    """A person at a practice table, about to open the betting of a rematch against the hard computer."""
    channel = discord.channel()
    person = channel.member("learner")
    await person.slash("seotda").answered()
    for label in ("Add computer (hard)", "Deal", "Pping"):
        await press(person, label)
    await until(lambda: any(offers(channel, each) for each in ("Call", "Rematch")), PATIENCE, every=0.2)
    if offers(channel, "Call"):
        await press(person, "Call")
    await press(person, "Rematch")
    await until(lambda: offers(channel, "Pping"), PATIENCE, every=0.2)
    return person


async def measure(discord, tables):
    """The reveals' times on the idle bot and on the busy one, and how long the last computer took."""
    channel = discord.channel()
    people = [channel.member("mina"), channel.member("boris")]
    learners = []
    while len(learners) < tables:
        batch = min(tables - len(learners), 10)
        learners += await asyncio.gather(*(reach_a_rematch(discord) for _ in range(batch)))
    await people[0].slash("seka", stake=1).answered()
    await press(people[1], "Join")
    await time_a_reveal(people)
    idle = [await time_a_reveal(people) for _ in range(IDLE_HANDS // 2)]

    def thinking():
        return sum("is thinking" in learner.channel.text for learner in learners)

    started, busy = time.perf_counter(), []
    for learner in learners:
        learner.press("Pping")
    await until(lambda: thinking() > tables / 2)
    await until(lambda: thinking() < tables, PATIENCE)
    while thinking():
        busy.append(await time_a_reveal(people))
    took = time.perf_counter() - started
    return idle + [await time_a_reveal(people) for _ in range(IDLE_HANDS // 2)], busy, took


async def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.rematches", description=__doc__)
    parser.add_argument("--tables", type=int, choices=range(10, 101), default=50, metavar="10..100")
    tables = parser.parse_args().tables
    async with running("rigged_bot") as discord:
        idle, busy, took = await measure(discord, tables)
    is_slow = report(idle, busy, f"{tables} rematches")
    print(f"The last computer moved after {took:.0f} s")
    return is_slow


sys.exit(asyncio.run(main()))
