"""What is saved with each finished hand. A recorder runs in the hand's transaction, after the pay-out."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot.games.hand import Hand
from bot.state.table import OWN_CHIPS, TableState
from bot.store.db.connection import Session
from bot.store.economy import sources
from bot.store.play import albums, records, reviewable
from bot.table import album_counts


class FinishedHand(NamedTuple):
    id: int
    hand: Hand[Any]
    table: TableState
    """Its `players` are the hand's seats."""
    at: float


def add_to_statistics(tx: Session, finished: FinishedHand) -> None:
    if finished.table.format == OWN_CHIPS:
        records.add_hand(tx, finished.id)


def add_to_sources(tx: Session, finished: FinishedHand) -> None:
    if finished.table.format == OWN_CHIPS:
        sources.add_hand(tx, finished.table.guild_id, finished.id)


def add_to_albums(tx: Session, finished: FinishedHand) -> None:
    # A hand that was in play at the upgrade may still be in the backlog, and is then counted from there.
    if finished.table.format == OWN_CHIPS and finished.id > albums.backlog(tx):
        album_counts.add_hand(tx, finished.id, finished.table.setup, finished.hand.events)


def keep_for_review(tx: Session, finished: FinishedHand) -> None:
    table = finished.table
    if table.format != OWN_CHIPS:
        seats = {seat.person.id: number for number, seat in enumerate(table.players) if not seat.computer}
        reviewable.keep_as_last(tx, finished.id, seats, table.tournament is not None)


RECORDERS: list[Callable[[Session, FinishedHand], None]] = [
    add_to_statistics,
    add_to_sources,
    add_to_albums,
    keep_for_review,
]
