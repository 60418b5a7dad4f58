"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

from bot import __version__, proxy
from bot.client import SeotdaBot, create_bot
from bot.config import Settings
from bot.host import connection_errors, logs, restarts, shard_locks
from bot.problem import Problem
from bot.store.db import health, schema
from bot.store.db.connection import NotSaved

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

log = logging.getLogger(__name__)


def run(settings: Settings) -> int:
    token = settings.require_token()
    proxy.find(settings)  # A mistyped one is refused before anything is created.
    health.require_usable(settings.database)  # First, so that no lock is created beside a foreign file.
    with shard_locks.claim(settings):
        logs.set_up(settings.log_level, token)
        # Modules never become garbage, so the collector need not walk them again and again.
        gc.freeze()
        gc.set_threshold(20_000)  # Nearly all that a click makes is freed before this many are in use.
        try:
            with connection_errors.explained(settings), asyncio.Runner(loop_factory=new_event_loop) as runner:
                runner.run(_serve(settings, token))
        except NotSaved as error:
            raise schema.unusable(settings.database, OSError("it is full, read-only or locked")) from error
        except Problem:
            raise
        except Exception:
            log.exception("The bot has failed")  # Python's own traceback would not be redacted.
            return 1
    log.info("Stopped. Hands in play go on at the next start")
    return 0


async def _serve(settings: Settings, token: str) -> None:
    # Signals cancel only the inner task, so a second one cannot interrupt the shutdown.
    async with create_bot(settings) as bot:
        serving = asyncio.create_task(_start(bot, token))
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):  # On Windows, asyncio turns Ctrl-C into a cancellation.
                asyncio.get_running_loop().add_signal_handler(number, serving.cancel)
        with suppress(asyncio.CancelledError):
            await serving


async def _start(bot: SeotdaBot, token: str) -> None:
    async with restarts.paced(bot.settings):
        await bot.login(token)
        used = proxy.find(bot.settings)
        log.info(
            "seotda-bot %s is connecting %s", __version__, f"through {used.origin()}" if used else "directly"
        )
        await bot.connect()
