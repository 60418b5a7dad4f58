"""Clicks a second with whole hands, beside a bare discord.py bot that only edits a prompt."""

import asyncio
import time
from statistics import median
from typing import NamedTuple

from tests.benchmarks.load.load_rig import AT_ONCE, open_floor

TARGET = 1 / 3
_ROUND_SECONDS = 3


class Round(NamedTuple):
    per_second: float
    bot_ms: float
    stand_in_ms: float


async def measure(players=4, rounds=7):
    async with open_floor() as ours, open_floor("tests.benchmarks.load.bare_bot") as bare:
        await ours.add_tables(AT_ONCE, players)
        await ours.warm_up()
        while ours.tables[0].between_hands:
            await ours.tables[0].click()
        sides = {
            "bare": (bare, [_bare_clicker(bare, ours.tables[0].channel.live) for _ in range(AT_ONCE)]),
            "ours": (ours, [table.click for table in ours.tables]),
        }
        results = {name: [] for name in sides}
        for _ in range(rounds):
            for name, side in sides.items():
                results[name].append(await _round(*side))
        print(f"{players} players, {ours.clicks / ours.hands:.1f} clicks a hand")

    for name, each in results.items():
        rate, bot_ms, stand_in_ms = map(median, zip(*each, strict=True))
        print(f"{name}: {rate:.0f} clicks/s; CPU a click: bot {bot_ms:.2f} ms, stand-in {stand_in_ms:.2f} ms")
    pairs = list(zip(results["ours"], results["bare"], strict=True))
    by_clock = median(mine.per_second / theirs.per_second for mine, theirs in pairs)
    by_cpu = median(theirs.bot_ms / mine.bot_ms for mine, theirs in pairs)
    print(f"ours to bare: {by_clock:.2f} in clicks/s (target {TARGET:.2f}), {by_cpu:.2f} by CPU a click")
    return by_clock >= TARGET


def _bare_clicker(rig, prompt):
    backend, channel = rig.discord.backend, rig.discord.channel()
    member = channel.member("player")
    copy = backend.create_message(
        channel.id, backend.bot_user.id, prompt.content, embeds=prompt.embeds, components=prompt.components
    )

    async def click():
        await member.click(copy, "move").answered()
        rig.count_click()

    return click


async def _round(rig, clickers):
    clicks, cpu, own_cpu, start = rig.clicks, rig.cpu_seconds(), time.process_time(), time.monotonic()

    async def keep_clicking(click):
        while time.monotonic() < start + _ROUND_SECONDS:
            await click()

    await asyncio.gather(*map(keep_clicking, clickers))
    seconds, clicks = time.monotonic() - start, rig.clicks - clicks
    await asyncio.sleep(0.3)  # For the last DMs.
    spent = rig.cpu_seconds() - cpu, time.process_time() - own_cpu
    return Round(clicks / seconds, *(1000 * each / clicks for each in spent))
