"""Deleting a server's data in short transactions, so that other servers play on between them."""

import asyncio

from bot.store.db.connection import Session
from bot.store.db.database import Database
from bot.store.play import setups
from bot.store.privacy import catalog
from bot.store.tournaments import nights

PAUSE = 0.01
"""Seconds between transactions, in which another process can have its turn."""


def unfinished(session: Session) -> set[int]:
    return {guild_id for (guild_id,) in session.run("SELECT id FROM guilds WHERE purging")}


async def run(db: Database, guild_id: int) -> None:
    """It goes on from wherever a crash left it."""
    # From here on the server's settings are refused, so no table or account can open in it.
    begin = "INSERT INTO guilds (id, purging) VALUES (?, TRUE) ON CONFLICT DO UPDATE SET purging = TRUE"
    await db.write(Session.run, begin, guild_id)
    for step in (*(each.purge for each in catalog.EVERYTHING), setups.purge, nights.purge):
        while await db.write(step, guild_id):  # noqa: ASYNC110 (it is working, not waiting)
            await asyncio.sleep(PAUSE)
    await db.write(Session.run, "DELETE FROM guilds WHERE id = ?", guild_id)
    await db.wipe_log()
