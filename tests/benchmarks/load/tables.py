"""Many tables at a human pace, with Discord's rate limits enforced."""

import asyncio
import math
import time
from collections import defaultdict
from statistics import quantiles

from bot.table.clock import DEAL_SECONDS
from tests.benchmarks.load.rig import cpu_seconds, open_rig
from tests.support.stand_in.people import ANSWER_SECONDS

LATENCY = 0.1
"""Seconds that the stand-in takes over each request."""
MEDIAN_THOUGHT, SPREAD = 4, 0.6
"""A decision's time is log-normal: 4.8 s on average, and one in sixteen is slow enough to be pinged."""
MOST_PANEL_SECONDS = 3
OPENING_SECONDS, _SETTLING_SECONDS = 45, 30
_EPHEMERAL = 64


class Tally:
    """What happened at every table since the last `clear`."""

    def __init__(self):
        self.clear()

    def clear(self):
        self.hands = self.requests = self.global_requests = 0
        self.clicks = []
        self.waits = defaultdict(list)
        """For panels and DMs, the seconds from when a deal was due until each one arrived."""


class Observer:
    """Follows one table's requests, and times each player's first panel and DM of each hand."""

    def __init__(self, party, tally):
        self._party, self._tally = party, tally
        self._due = self._next_due = None
        self._reached = set()
        party.watchers.append(self._hear)

    def _hear(self, request, record):
        tally, now = self._tally, asyncio.get_running_loop().time()
        tally.requests += 1
        tally.global_requests += request.is_global
        if self._next_due is None and self._party.between_hands:
            self._next_due = now + DEAL_SECONDS
        elif self._next_due and self._party.moves:
            self._due, self._next_due, self._reached = self._next_due, None, set()
            tally.hands += 1
        if request.method == "POST" and self._due and (arrival := self._arrival(request, record)):
            if arrival not in self._reached:
                tally.waits[arrival[0]].append(now - self._due)
            self._reached.add(arrival)

    def _arrival(self, request, record):
        if record:
            return ("panel", record.user_id) if request.body.get("flags", 0) & _EPHEMERAL else None
        channel_id = int(request.path.split("/")[2])
        return ("DM", channel_id) if channel_id in self._party.dm_channel_ids else None


async def measure(tables=1000, players=4, dms=False, seconds=120, processes=1):
    async with open_rig(rate_limits=True, processes=processes) as rig:
        rig.discord.rest.latency, tally = LATENCY, Tally()
        async with asyncio.TaskGroup() as group:
            playing = [
                group.create_task(play(party, tally, OPENING_SECONDS * number / tables))
                for number, party in enumerate(rig.add_regulars(tables, players, dms))
            ]
            await asyncio.sleep(OPENING_SECONDS + _SETTLING_SECONDS)
            tally.clear()
            bot_cpu, own_cpu = cpu_seconds(*rig.bots), time.process_time()
            await asyncio.sleep(seconds)
            bot_cpu, own_cpu = cpu_seconds(*rig.bots) - bot_cpu, time.process_time() - own_cpu
            for task in playing:
                task.cancel()
        rig.forget()
        memory = rig.memory()

    answers = [math.inf if click.took is None else click.took for click in tally.clicks]
    late = sum(took > ANSWER_SECONDS for took in answers)
    print(f"{tables:,} tables of {players}, DMs {'on' if dms else 'off'}, for {seconds} s")
    print(
        f"each second: {tally.hands / seconds:.1f} hands, {len(answers) / seconds:.0f} clicks,"
        f" {tally.requests / seconds:.0f} requests, {tally.global_requests / seconds:.1f} of them global"
    )
    print(f"click to answer: {_spread(answers)}; {late} too late; {rig.refused} requests met a 429")
    for way, waits in tally.waits.items():
        print(f"deal to {way}: {_spread(waits)}; {len(waits) / (tally.hands * players):.0%} arrived")
    print(
        f"cores used: bot {bot_cpu / seconds:.2f}, stand-in {own_cpu / seconds:.2f};"
        f" bot's memory {memory / 1e6:.0f} MB"
    )
    was_refused = any(party.refusals for party in rig.parties)
    return not (late or was_refused) and quantiles(tally.waits["panel"], n=100)[98] <= MOST_PANEL_SECONDS


async def play(party, tally, delay, stays=lambda: True):
    """Once `stays` is false, they finish their hand and close the table."""
    await asyncio.sleep(delay)
    await party.open()
    await party.click()  # Only the first hand needs Deal.
    Observer(party, tally)
    while stays() or not party.between_hands:
        await party.until(lambda: party.moves or (party.between_hands and not stays()))
        if not party.moves:
            break
        await asyncio.sleep(party.rng.lognormvariate(math.log(MEDIAN_THOUGHT), SPREAD))
        click = await party.click()
        tally.clicks.append(click)
    party.members[0].slash("table close")


def _spread(seconds):
    marks = quantiles(seconds, n=100)
    return f"median {marks[49]:.2f} s, 99th percentile {marks[98]:.2f} s"
