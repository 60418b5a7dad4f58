import asyncio
from contextlib import suppress

import pytest

from bot.config import Settings
from bot.host import restarts, shard_locks
from tests.support.virtual_time import VirtualLoop


@pytest.mark.parametrize(
    ("seconds", "ending", "wait"),
    [(120, ConnectionError, 120), (120, asyncio.CancelledError, 0), (0, ConnectionError, 0)],
    ids=["after a failure", "after a clean stop", "with the setting off"],
)
def test_only_a_start_after_a_failure_waits(seconds, ending, wait):
    settings = Settings(restart_seconds=seconds)

    async def start():
        asked_at = asyncio.get_running_loop().time()
        with shard_locks.claim(settings), suppress(ending):
            async with restarts.paced(settings):
                waited = asyncio.get_running_loop().time() - asked_at
                raise ending
        return waited

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        assert runner.run(start()) == 0
        assert runner.run(start()) == pytest.approx(wait, abs=10)
