"""More tables than the bot can carry, and then a quarter as many."""

import asyncio
import math
from statistics import median

from tests.benchmarks.load.rig import open_rig
from tests.benchmarks.load.tables import LATENCY, MOST_PANEL_SECONDS, OPENING_SECONDS, Tally, play

MOST_SECONDS_TO_RECOVER = 30
_STEP, _WATCHED = 10, 60
_LONGEST_OPENING = 300
_PROMPT_ANSWER = 1
"""Seconds. All is well when 99% of clicks are answered in this time, and deals come when they are due."""


async def measure(tables=2000, players=4, seconds=40):
    async with open_rig(rate_limits=True) as rig:
        rig.discord.rest.latency, tally, dropped = LATENCY, Tally(), False
        parties = rig.add_regulars(tables, players, dms=False)
        async with asyncio.TaskGroup() as group:
            playing = [
                group.create_task(
                    play(party, tally, OPENING_SECONDS * n / tables, lambda n=n: n % 4 == 0 or not dropped)
                )
                for n, party in enumerate(parties)
            ]
            # Opening them is an overload too, but the one that is measured is of tables in play.
            await asyncio.gather(
                *(party.until(lambda party=party: party.moves, _LONGEST_OPENING) for party in parties)
            )
            for second in range(-seconds, 0, _STEP):
                await _watch(tally, second)
            dropped = True
            for party in parties:
                party.look_again()
            is_well = [await _watch(tally, second) for second in range(0, _WATCHED, _STEP)]
            # A table that is stuck fails the run, so this shows that every hand ends.
            await asyncio.wait([task for n, task in enumerate(playing) if n % 4])
            for task in playing:
                task.cancel()

    recovery = _STEP * max((step + 1 for step, well in enumerate(is_well) if not well), default=0)
    refused = sum(len(party.refusals) for party in parties)
    print(f"{tables:,} tables: {refused} clicks refused, and well again from {recovery} s after the drop")
    return not refused and recovery <= MOST_SECONDS_TO_RECOVER


async def _watch(tally, second):
    """Report the next few seconds, and return whether all was well in them."""
    tally.clear()
    await asyncio.sleep(_STEP)
    answers = sorted(math.inf if click.took is None else click.took for click in tally.clicks) or [math.inf]
    slow, deal = answers[len(answers) * 99 // 100], median(tally.waits["panel"] or [math.inf])
    print(
        f"{second:+3} s: {tally.hands / _STEP:.1f} hands a second, 99% of clicks answered in {slow:.1f} s,"
        f" cards {deal:.1f} s after they were due",
        flush=True,
    )
    return slow <= _PROMPT_ANSWER and deal <= MOST_PANEL_SECONDS
