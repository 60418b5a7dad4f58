"""Asking a computer player for its move."""

import asyncio
import logging
from random import Random
from typing import Any

from bot import computer
from bot.games.hand import Hand
from bot.games.moves import Move
from bot.games.view import view_of

log = logging.getLogger(__name__)


async def think(hand: Hand[Any], seat: int, level: computer.Level, rng: Random) -> Move:
    """A legal move, chosen in a worker thread from that seat's view alone."""
    try:
        move = await asyncio.to_thread(computer.choose, view_of(hand, seat), level, rng)
        hand.play(move)
    except Exception:
        log.exception("A computer could not choose, and takes the default")
        return hand.default_move(seat)
    return move
