"""How time passes below Discord: it stands still while there is work, and then jumps to the next timer."""

import asyncio
import heapq
import logging
import selectors
from itertools import count
from unittest.mock import patch

TICK = 0.0001
"""The least time from one timer to the next."""


class _Timers(selectors.SelectSelector):
    """The loop asks it to wait for ever when nothing is left to run, and is given one timer instead."""

    def __init__(self, loop):
        super().__init__()
        self._loop, self._waiting, self._order = loop, [], count()
        self.now = 0.0

    def add(self, timer):
        heapq.heappush(self._waiting, (timer.when(), next(self._order), timer))

    def select(self, timeout=None):
        while timeout is None:
            assert self._waiting, "every task is waiting for another"
            when, _, timer = heapq.heappop(self._waiting)
            if not timer.cancelled():
                self.now = max(when, self.now + TICK)
                self._loop._ready.append(timer)
                break
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    """All that a timer sets off is done before the next one fires. A thread's work is done on the spot."""

    def __init__(self):
        self._timers = _Timers(self)
        super().__init__(self._timers)

    def time(self):
        return self._timers.now

    def call_at(self, when, callback, *arguments, context=None):
        self._timers.add(timer := asyncio.TimerHandle(when, callback, arguments, self, context))
        return timer

    def run_in_executor(self, executor, work, *arguments):
        future = self.create_future()
        try:
            future.set_result(work(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


def run_in_virtual_time(coroutine):
    """It stops and fails at the first error that is logged, which is how a listener's failure shows."""
    errors, handler = [], logging.Handler(logging.ERROR)
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        loop = runner.get_loop()
        task = loop.create_task(coroutine)

        def stop(record):
            errors.append(record)
            loop.stop()

        handler.emit = stop
        logging.root.addHandler(handler)
        try:
            with patch("time.perf_counter", loop.time):
                return loop.run_until_complete(task)
        finally:
            logging.root.removeHandler(handler)
            for first in errors[:1]:  # It is the cause of whatever else went wrong.
                raise AssertionError(first.getMessage()) from (first.exc_info and first.exc_info[1])
