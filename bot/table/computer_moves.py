"""Asking a computer player for a move or a hint, away from the event loop."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any

from bot import computer
from bot.games.hand import Hand
from bot.games.moves import Move
from bot.games.view import View, view_of

log = logging.getLogger(__name__)

# Not the default executor, where pictures would queue behind the computers. One thread is enough: a second
# would only compete with the event loop for the GIL. Cancelling a caller takes its work out of the queue, so
# a bot that is stopping waits for one choice at most.
_WORKER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="computer")


async def think(hand: Hand[Any], seat: int, level: computer.Level, rng: Random) -> Move:
    """A legal move, chosen from that seat's view alone."""
    loop = asyncio.get_running_loop()
    try:
        move = await loop.run_in_executor(_WORKER, computer.choose, view_of(hand, seat), level, rng)
        hand.play(move)
    except Exception:
        log.exception("A computer could not choose, and takes the default")
        return hand.default_move(seat)
    return move


async def hint(view: View, rng: Random) -> computer.Advice:
    return await asyncio.get_running_loop().run_in_executor(_WORKER, computer.advise, view, rng)
