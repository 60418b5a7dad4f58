"""How much computers slow down other tables: `python -m tests.benchmarks.rematches`.

The real bot process runs against the stand-in for Discord. Two people play Seka, and each Reveal is timed
from the click until its picture is in the channel: on an idle bot, then while the hard computers of many
practice tables solve a rematch each, and then on the idle bot again.
"""

import argparse
import asyncio
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.asking import first_asked
from tests.support.stand_in.people import buttons_of, until
from tests.support.stand_in.process import BotProcess
from tests.support.stand_in.server import StandIn

TARGET = 3
IDLE_HANDS = 20
PATIENCE = 300
# The bot's own pace would measure Discord's limits, and not the bot.
UNPACED = {"SEOTDA_REQUESTS_PER_SECOND": 100_000, "SEOTDA_FLOOD_BURST": 100_000}


def offers(channel, label):
    return bool(channel.live) and any(text.startswith(label) for text in buttons_of(channel.live))


async def press(member, label):
    await until(lambda: offers(member.channel, label), PATIENCE, every=0.05)
    await member.press(label).answered()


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


async def time_a_reveal(people):
    channel = people[0].channel

    def to_act():
        return first_asked(channel.live, people)

    await press(people[0], "Deal")
    await until(lambda: offers(channel, "Bet 1"))
    await press(to_act(), "Bet 1")
    await until(lambda: offers(channel, "Reveal"))
    await asyncio.sleep(0.2)  # For the private cards to be drawn and sent.
    started = time.perf_counter()
    to_act().press("Reveal")
    await until(lambda: channel.live.attachments and offers(channel, "Deal"), PATIENCE, every=0.002)
    return time.perf_counter() - started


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
    # Not in /tmp, which may be memory, where a durable commit costs nothing.
    with TemporaryDirectory(prefix=".load-", dir=Path.cwd()) as folder:
        async with (
            StandIn(rate_limits=False) as discord,
            BotProcess(discord, Path(folder), module=f"{__package__}.rigged_bot", **UNPACED) as bot,
        ):
            await bot.ready()
            idle, busy, took = await measure(discord, tables)
            assert " ERROR " not in bot.output, bot.output
    for name, seconds in (("Idle", idle), (f"{tables} rematches", busy)):
        median, longest = 1000 * statistics.median(seconds), 1000 * max(seconds)
        print(f"{name}: median {median:.0f} ms, longest {longest:.0f} ms, of {len(seconds)} reveals")
    ratio = statistics.median(busy) / statistics.median(idle)
    print(f"Ratio of the medians: {ratio:.1f} (target: at most {TARGET})")
    print(f"The last computer moved after {took:.0f} s")
    return ratio > TARGET


sys.exit(asyncio.run(main()))
