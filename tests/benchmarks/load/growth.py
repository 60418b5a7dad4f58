"""The bot's memory over 10,000 hands, at tables that close and open again."""

from tests.benchmarks.load.rig import AT_ONCE, open_rig

MOST_BYTES_A_HAND = 100
"""Less than any one object that a hand might leave behind. Resident memory wanders by about this much."""
_STEP, _WARM_UP = 1000, 8000
"""Hands. Memory takes about that many to level off."""


async def measure(players=2, hands=10_000):
    async with open_rig() as rig:
        await rig.add_tables(AT_ONCE, players)
        memory = {}
        for goal in range(_WARM_UP, _WARM_UP + hands + 1, _STEP):
            await rig.play_until(goal)
            memory[goal] = rig.memory()
            print(f"after {goal:,} hands: {memory[goal] / 1e6:.1f} MB", flush=True)
    growth = (memory[goal] - memory[_WARM_UP]) / (goal - _WARM_UP)
    print(f"{growth:.0f} bytes a hand (target under {MOST_BYTES_A_HAND})")
    return growth < MOST_BYTES_A_HAND
