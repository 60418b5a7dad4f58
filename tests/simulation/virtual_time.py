"""An event loop that never waits: it jumps to its next timer, and runs threads' work on the spot."""

import asyncio
import selectors

TICK = 0.0001
"""What each turn of the loop takes, so that time passes even for a task that never sleeps."""


class _Jumping(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        if timeout is None:
            raise AssertionError("every task is waiting for another")
        self.now += max(timeout, TICK)
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._jumping = _Jumping()
        super().__init__(self._jumping)

    def time(self):
        return self._jumping.now

    def run_in_executor(self, executor, work, *arguments):
        future = self.create_future()
        try:
            future.set_result(work(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future
