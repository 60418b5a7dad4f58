"""What is saved with each finished hand. A recorder runs in the hand's transaction, after the pay-out."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot.games.hand import Hand
from bot.state.table import OWN_CHIPS, TableState
from bot.store.db.connection import Session
from bot.store.play import records


class FinishedHand(NamedTuple):
    id: int
    hand: Hand[Any]
    table: TableState
    """Its `players` are the hand's seats."""
    at: float


def add_to_statistics(tx: Session, finished: FinishedHand) -> None:
    if finished.table.format == OWN_CHIPS:
        records.add_hand(tx, finished.id)


RECORDERS: list[Callable[[Session, FinishedHand], None]] = [add_to_statistics]
