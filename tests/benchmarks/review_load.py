"""How much reviews slow down a real table: `python -m tests.benchmarks.review_load`.

Fifty members ask for a review at once, each of a hand with a rematch, which is among the dearest.
A Reveal at a table of two is timed from the click until its picture is in the channel: on the idle bot,
right behind the fifty clicks, and again and again until the last review has arrived.
"""

import argparse
import asyncio
import sys
import time
from collections import Counter

from tests.benchmarks.rematches.reveals import IDLE_HANDS, offers, press, report, running, time_a_reveal
from tests.support.stand_in.people import text_of, until

LONGEST_WAIT = 30


async def play_a_rematch(discord):
    """Two members, each with the hand open in `/hands`."""
    channel = discord.channel()
    mina, boris = members = channel.member("mina"), channel.member("boris")
    await mina.slash("seotda").answered()
    turns = (boris, "Join"), (mina, "Deal"), (mina, "Pping"), (boris, "Call"), (mina, "Rematch")
    for member, label in (*turns, (mina, "Pping"), (boris, "Die")):
        await press(member, label)
    await until(lambda: offers(channel, "Deal"))
    await mina.slash("table close").answered()
    return [(member, (await member.slash("hands", number=1).answered()).message) for member in members]


async def measure(discord, count):
    """The reveals' times on the idle bot and on the busy one, and how long the last review took."""
    readers = []
    while len(readers) < count:
        for pair in await asyncio.gather(*(play_a_rematch(discord) for _ in range(5))):
            readers += pair
    del readers[count:]
    channel = discord.channel()
    people = [channel.member("mina"), channel.member("boris")]
    await people[0].slash("seka", stake=1).answered()
    await press(people[1], "Join")
    await time_a_reveal(people)
    idle = [await time_a_reveal(people) for _ in range(IDLE_HANDS // 2)]

    clicks, asked_at = [], []

    def ask():
        asked_at.append(time.perf_counter())
        clicks.extend(member.press("Review", message) for member, message in readers)

    def is_reviewing():
        return any(click.message is None or "Decision 1" not in text_of(click.message) for click in clicks)

    busy = [await time_a_reveal(people, just_before=ask)]
    while is_reviewing():
        if time.perf_counter() - asked_at[0] > LONGEST_WAIT:
            answers = Counter(text_of(click.message)[:20] if click.message else None for click in clicks)
            late = sum(click.took is None for click in clicks)
            raise TimeoutError(f"{late} clicks were not acknowledged in time. The answers: {answers}")
        seconds = await time_a_reveal(people)
        if is_reviewing():
            busy.append(seconds)
    took = time.perf_counter() - asked_at[0]
    return idle + [await time_a_reveal(people) for _ in range(IDLE_HANDS // 2)], busy, took


async def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.review_load", description=__doc__)
    parser.add_argument("--reviews", type=int, choices=range(10, 101), default=50, metavar="10..100")
    count = parser.parse_args().reviews
    async with running("fixed_deals") as discord:
        idle, busy, took = await measure(discord, count)
    is_slow = report(idle, busy, f"{count} reviews")
    print(f"The reveal right behind the clicks took {1000 * busy[0]:.0f} ms")
    print(f"The last review arrived within {took:.1f} s")
    return is_slow


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
