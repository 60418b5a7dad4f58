"""Timing a real table's reveal, on the real bot's process against the stand-in for Discord."""

import asyncio
import statistics
import time
from contextlib import asynccontextmanager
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
# The bot sets this itself, but fixing its deals imports NumPy before it can.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": 1}


@asynccontextmanager
async def running(module):
    """`module` is the one in this package that starts the bot."""
    # Not in /tmp, which may be memory, where a durable commit costs nothing.
    with TemporaryDirectory(prefix=".load-", dir=Path.cwd()) as folder:
        async with (
            StandIn(rate_limits=False) as discord,
            BotProcess(
                discord, Path(folder), module=f"{__package__}.{module}", **UNPACED, **ONE_THREAD
            ) as bot,
        ):
            await bot.ready()
            yield discord
            assert " ERROR " not in bot.output, bot.output


def offers(channel, label):
    return bool(channel.live) and any(text.startswith(label) for text in buttons_of(channel.live))


async def press(member, label):
    await until(lambda: offers(member.channel, label), PATIENCE, every=0.05)
    await member.press(label).answered()


async def time_a_reveal(people, just_before=lambda: None):
    channel = people[0].channel

    def to_act():
        return first_asked(channel.live, people)

    await press(people[0], "Deal")
    await until(lambda: offers(channel, "Bet 1"))
    await press(to_act(), "Bet 1")
    await until(lambda: offers(channel, "Reveal"))
    await asyncio.sleep(0.2)  # For the private cards to be drawn and sent.
    just_before()
    started = time.perf_counter()
    to_act().press("Reveal")
    await until(lambda: channel.live.attachments and offers(channel, "Deal"), PATIENCE, every=0.002)
    return time.perf_counter() - started


def report(idle, busy, load):
    """Print the times, and return whether they miss the target."""
    for name, seconds in (("Idle", idle), (load, busy)):
        median, longest = 1000 * statistics.median(seconds), 1000 * max(seconds)
        print(f"{name}: median {median:.0f} ms, longest {longest:.0f} ms, of {len(seconds)} reveals")
    ratio = statistics.median(busy) / statistics.median(idle)
    print(f"Ratio of the medians: {ratio:.1f} (target: at most {TARGET})")
    return ratio > TARGET
