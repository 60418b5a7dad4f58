"""Computers think in a thread of their own."""

import asyncio
import threading
from random import Random

from bot.computer import Level
from bot.table.computer_moves import hint, think
from tests.support.playing import seka_hand


class SlowRng(Random):
    """Keeps the computer that draws from it thinking until it is released."""

    def __init__(self):
        super().__init__(1)
        self.reached, self.released = threading.Event(), threading.Event()

    def random(self):
        self.reached.set()
        assert self.released.wait(10)
        return 0.0


async def test_fifty_thinking_computers_leave_the_default_executor_free_and_can_be_cancelled():
    playing, rngs = seka_hand("AS KS 10S", "6H 7D 8C"), [SlowRng() for _ in range(50)]
    first, *queued = [asyncio.create_task(think(playing.hand, 0, Level.HARD, rng)) for rng in rngs]

    async with asyncio.timeout(5):
        assert await asyncio.to_thread(rngs[0].reached.wait, 5)
    for task in queued:
        task.cancel()
    await asyncio.wait(queued)
    rngs[0].released.set()

    assert (await first).action == "bet"
    assert (await hint(playing.seen_by(0), Random(1))).move.action == "bet"
    assert not any(rng.reached.is_set() for rng in rngs[1:])
