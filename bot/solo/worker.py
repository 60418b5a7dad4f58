"""The thread on which computers think for people who play alone."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Answer = TypeVar("Answer")

# Not that of the tables' computers, whose moves would queue behind every daily deal that is being drawn.
_WORKER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="solo")


async def in_thread(work: Callable[[], Answer]) -> Answer:
    return await asyncio.get_running_loop().run_in_executor(_WORKER, work)
