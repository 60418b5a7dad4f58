"""Changing what is saved, once for each click."""

from collections.abc import Callable

from bot.state.solo import Save
from bot.store import solo_saves
from bot.store.db.database import Database
from bot.store.solo_saves import OldClick
from bot.table.computer_moves import in_thread


async def advance(db: Database, user_id: int, slot: str, step: int, change: Callable[[Save], Save]) -> Save:
    """Save what `change` makes of the slot, or raise `OldClick` if the slot is no longer at `step`.

    `change` runs on the computers' thread, and leaves the step as it is. Of two clicks at once, even in two
    processes, only one is saved, and what the other worked out is never shown.
    """
    before = await db.read(solo_saves.load, user_id, slot)
    if before.step != step:
        raise OldClick
    after = await in_thread(lambda: change(before))
    return await db.write(solo_saves.save, user_id, slot, step, after.progress, after.hands)
