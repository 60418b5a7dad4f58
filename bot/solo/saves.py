"""Changing what is saved, once for each click."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from bot.solo.worker import in_thread
from bot.state.solo import Save
from bot.store import solo_saves
from bot.store.db.connection import Session
from bot.store.db.database import Database
from bot.store.solo_saves import OldClick


class Savable(Protocol):
    def to_save(self) -> Save: ...


Progress = TypeVar("Progress", bound=Savable)


async def advance_as(
    read: Callable[[Save], Progress],
    db: Database,
    user_id: int,
    slot: str,
    step: int,
    change: Callable[[Progress], Progress],
    also: Callable[[Session], object] = lambda tx: None,
) -> Progress:
    """`advance`, for a change to what `read` makes of the save."""
    return read(await advance(db, user_id, slot, step, lambda save: change(read(save)).to_save(), also))


async def advance(
    db: Database,
    user_id: int,
    slot: str,
    step: int,
    change: Callable[[Save], Save],
    also: Callable[[Session], object] = lambda tx: None,
) -> Save:
    """Save what `change` makes of the slot, or raise `OldClick` if the slot is no longer at `step`.

    `change` runs away from the event loop, and leaves the step as it is. `also` runs in the transaction.
    Of two clicks at once, even in two processes, one is saved, and what the other worked out is never shown.
    """
    before = await db.read(solo_saves.load, user_id, slot)
    if before.step != step:
        raise OldClick
    after = await in_thread(lambda: change(before))

    def save(tx: Session) -> Save:
        saved = solo_saves.save(tx, user_id, slot, step, after.progress, after.hands)
        also(tx)
        return saved

    return await db.write(save)
