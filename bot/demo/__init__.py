"""`seotda-bot demo`: the real bot in a simulated Discord, played in a browser.

SimCord is made for tests, so this package overrides a few of its private parts, and its version is pinned.
"""

import asyncio
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.client import create_bot
from bot.config import Settings
from bot.demo.preview import LivePreview
from bot.demo.server import HOST, DemoServer, PortUnavailable
from bot.demo.simulator import Simulator
from bot.demo.visit import Visit

TICK = 0.1
"""Seconds between two looks at the clock."""


def run(port: int | None, open_browser: bool) -> int:
    """Serve until a signal says to stop, and return the exit status."""
    received: list[int] = []
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: received.append(number))
    try:
        with TemporaryDirectory(prefix="seotda-demo-") as folder:
            asyncio.run(_serve(Path(folder) / "demo.db", port or 0, open_browser, lambda: bool(received)))
    except PortUnavailable as error:
        reason = os.strerror(error.errno) if error.errno else error
        print(f"The demo cannot listen on {HOST}:{port}: {reason}. Choose another --port.", file=sys.stderr)
        return 1
    print("The demo has stopped, and its database is deleted.")
    return 0


async def _serve(database: Path, port: int, open_browser: bool, stopped: Callable[[], bool]) -> None:
    # Built without validation, which is the step that reads the environment and `.env`.
    settings = Settings.model_construct(database=database, flood_burst=1000)
    bot = create_bot(settings)
    async with Simulator(bot) as discord:
        visit = Visit(discord, bot)
        preview = LivePreview(discord, visit)
        preview.serve_with(DemoServer(preview, visit, port))
        async with preview:
            print("This is a simulation of Discord. It needs no token, and nothing leaves this computer.")
            print(f"Play at {preview.url}")
            print("Press Ctrl-C to stop.", flush=True)
            if open_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
            while not stopped():
                await discord.catch_up()
                await asyncio.sleep(TICK)
