"""Time that stands still while there is work to do, and then skips to the next timer.

So a test can wait ten minutes at no cost, and "within 3 s" does not depend on how busy the machine is.
"""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

import aiosqlite

_QUIET = 0.002
"""Real seconds with nothing on any socket. Over loopback, what was sent is there at once."""
_TICK = 1e-8
"""The shortest timer. With none, a rate limiter that is a rounding error short would spin for ever."""


@contextmanager
def time_skips():
    loop = asyncio.get_running_loop()
    now, in_threads, call_at = loop.time(), set(), loop.call_at
    select, run_in_executor, execute = (
        loop._selector.select,
        loop.run_in_executor,
        aiosqlite.Connection._execute,
    )

    def select_or_skip(timeout):
        nonlocal now
        events = select(0 if timeout == 0 else _QUIET)
        if timeout and not events and not in_threads:
            now += timeout
        return events

    def watched(future):
        in_threads.add(future)
        future.add_done_callback(in_threads.discard)
        return future

    with (
        patch.object(loop, "time", lambda: now),
        patch.object(loop, "call_at", lambda when, *a, **k: call_at(max(when, now + _TICK), *a, **k)),
        patch.object(loop._selector, "select", select_or_skip),
        patch.object(loop, "run_in_executor", lambda *call: watched(run_in_executor(*call))),
        patch.object(
            aiosqlite.Connection, "_execute", lambda *a, **k: watched(loop.create_task(execute(*a, **k)))
        ),
    ):
        yield
