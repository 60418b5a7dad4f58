"""The memory that one more open table takes."""

from tests.benchmarks.load.rig import AT_ONCE, open_rig

MOST_KB = 50
_WARM_UP_HANDS = 500
"""Enough to fill the caches, as in a bot that has been running for a while."""


async def measure(tables=1000, players=4):
    async with open_rig() as rig:
        await rig.add_tables(AT_ONCE, players)
        await rig.play_until(_WARM_UP_HANDS)
        before = rig.memory()
        await rig.add_tables(tables, players)
        kilobytes = (rig.memory() - before) / tables / 1000
    print(f"{kilobytes:.1f} KB for each open table of {players}, with its server (target {MOST_KB})")
    return kilobytes <= MOST_KB
