"""What all the tables of a process share."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from random import Random
from typing import Any

from bot.store.db.database import Database
from bot.table.formats import STANDARD_FORMATS, TableFormat
from bot.table.reviewer import Reviewer

log = logging.getLogger(__name__)


class TaskSet:
    """Background tasks, held until they end so that none is collected early or outlives the bot."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._stopped = False

    def start(self, coroutine: Coroutine[Any, Any, object]) -> None:
        if self._stopped:
            coroutine.close()
            return
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._ended)

    async def stop(self, grace: float) -> None:
        """Cancel what has not ended in `grace` seconds. Unsent messages go out after the next start."""
        self._stopped = True
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=grace)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _ended(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())


@dataclass
class Services:
    db: Database
    rng: Random
    """Shuffles, and nothing else."""
    now: Callable[[], float]
    formats: dict[str, TableFormat] = field(default_factory=STANDARD_FORMATS.copy)
    tasks: TaskSet = field(default_factory=TaskSet)
    computer_rng: Random = field(default_factory=Random)
    reviewer: Reviewer = field(default_factory=Reviewer)
