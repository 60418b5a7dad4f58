"""Spacing out the starts of a bot that keeps failing.

Discord resets a token after 1,000 logins in a day, and Docker cannot be told to wait between restarts.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.config import Settings
from bot.host.shard_locks import shards_of
from bot.store.db import locks

log = logging.getLogger(__name__)


@asynccontextmanager
async def paced(settings: Settings) -> AsyncIterator[None]:
    """Wait until the last start is long enough ago, unless that run was stopped on purpose."""
    if not (interval := settings.restart_seconds):
        yield
        return
    last_start = locks.folder(settings.database) / f"started-{shards_of(settings)[0].id}"
    if last_start.exists():
        elapsed = max(time.time() - last_start.stat().st_mtime, 0)  # The clock may have been set back.
        if elapsed < interval:
            log.warning("The last run failed. Waiting %.0f s before logging in again", interval - elapsed)
            await asyncio.sleep(interval - elapsed)
    last_start.touch()
    try:
        yield
    except asyncio.CancelledError:
        last_start.unlink(missing_ok=True)
        raise
