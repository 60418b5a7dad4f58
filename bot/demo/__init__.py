"""`seotda-bot demo`: the real bot in a simulated Discord, played in a browser."""

import asyncio
import logging
import signal
import threading
import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.client import create_bot
from bot.config import Settings
from bot.demo.server import Server
from bot.demo.simulator import Simulator
from bot.demo.visit import Visit

TICK = 0.1
"""Seconds between two steps of the simulated clock."""


def run(port: int | None, open_browser: bool) -> int:
    """Serve until a signal says to stop, and return the exit status."""
    # The bot would warn of a lost channel at each new game, which deletes the old one on purpose.
    logging.basicConfig(level=logging.ERROR)
    received: list[int] = []
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: received.append(number))
    with TemporaryDirectory(prefix="seotda-demo-") as folder:
        asyncio.run(_serve(Path(folder) / "demo.db", port or 0, open_browser, lambda: bool(received)))
    print("The demo has stopped, and its database is deleted.")
    return 0


async def _serve(database: Path, port: int, open_browser: bool, stopped: Callable[[], bool]) -> None:
    # Built without validation, which is the step that reads the environment and `.env`.
    settings = Settings.model_construct(database=database, flood_burst=1000, follow_ups_per_minute=1000)
    async with (
        Simulator(create_bot(settings)) as simulator,
        Server(simulator, partial(Visit.create, simulator), port) as server,
    ):
        print("This is a simulation of Discord. It needs no token, and nothing leaves this computer.")
        print(f"Play at {server.url}")
        print("Press Ctrl-C to stop.", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        while not stopped():
            async with server.lock:
                await simulator.catch_up()
            await asyncio.sleep(TICK)
