"""Processor time for a hand, beside another checkout of the bot.

    python -m tests.benchmarks.load.versus CHECKOUT

The two take turns of a few seconds, since a shared machine's speed wanders from minute to minute. Each is
driven by its own checkout's rig, in a process that runs this file with no argument.
"""

import asyncio
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.load.rig import AT_ONCE, cpu_seconds, open_rig

TARGET = 0.5
_TURNS, _CLICKS_IN_A_TURN, _WARM_UP_CLICKS = 30, 9, 80
_PAUSE = 0.4
"""Seconds after each click, so that no update is merged with the next, as none would be at a human pace."""


def compare(other):
    checkouts = Path(other).resolve(), Path(__file__).parents[3]
    with ExitStack() as running:
        players = [running.enter_context(_start(checkout)) for checkout in checkouts]
        for player in players:
            player.stdout.readline()
        turns = [[_take_turn(player) for player in players] for _ in range(_TURNS)]
    for_a_hand = []
    for name, own_turns in zip((other, "this checkout"), zip(*turns, strict=True), strict=True):
        hands, seconds = map(sum, zip(*own_turns, strict=True))
        for_a_hand.append(1000 * seconds / hands)
        print(f"{name}: {for_a_hand[-1]:.1f} ms for each of {hands:.0f} hands of 4, with DMs off")
    theirs, ours = for_a_hand
    print(f"ours to theirs: {ours / theirs:.2f} (target {TARGET})")
    return ours / theirs <= TARGET


def _start(checkout):
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    return subprocess.Popen([sys.executable, "-P", __file__], cwd=checkout, env=environment, **pipes)


def _take_turn(player):
    """The hands that it played, and the bot's processor seconds."""
    player.stdin.write("\n")
    return tuple(map(float, player.stdout.readline().split()))


async def _play_when_asked():
    async with open_rig() as rig:
        parties = rig.add_regulars(AT_ONCE, 4, dms=False)
        await asyncio.gather(*(party.open() for party in parties))
        await asyncio.gather(*(_play(party, _WARM_UP_CLICKS, _PAUSE / 8) for party in parties))
        print("ready", flush=True)
        while await asyncio.to_thread(sys.stdin.readline):
            hands, before = rig.hands, cpu_seconds(rig.bot)
            await asyncio.gather(*(_play(party, _CLICKS_IN_A_TURN, _PAUSE) for party in parties))
            print(rig.hands - hands, cpu_seconds(rig.bot) - before, flush=True)


async def _play(party, clicks, pause):
    await asyncio.sleep(party.rng.uniform(0, pause))
    for _ in range(clicks):
        await party.click()
        await asyncio.sleep(pause)


if len(sys.argv) > 1:
    sys.exit(0 if compare(sys.argv[1]) else "The target was missed.")
asyncio.run(_play_when_asked())
