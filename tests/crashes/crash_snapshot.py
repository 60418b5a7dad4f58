"""What a killed process left on the disk, read from a copy so that the bot does its own recovery."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.games.hand import Hand
from bot.store.db.connection import Database
from bot.store.play import hands


class SavedHand(NamedTuple):
    number: int
    status: str
    users: list[int]
    moves: list[tuple[int, str, int]]
    hand: Hand

    def cards_held(self, seat):
        """All that the seat was dealt, replays included."""
        dealt = [event for event in self.hand.events if event.action == "dealt" and event.seat == seat]
        return {card for event in dealt for card in event.cards}


async def saved_hands(database, guild_ids):
    """Oldest first, for each of these servers."""
    with TemporaryDirectory() as folder:
        for file in filter(Path.is_file, database.parent.glob(f"{database.name}*")):
            shutil.copy(file, folder)
        db = await Database.open(Path(folder) / database.name)
        try:
            return {guild_id: await _hands_in(db.reader, guild_id) for guild_id in guild_ids}
        finally:
            await db.close()


async def _hands_in(session, guild_id):
    found = []
    for number, status in await session.run(
        "SELECT id, status FROM hands WHERE guild_id = ? ORDER BY id", guild_id
    ):
        assert status != "void", f"hand {number} is void, which is safe, but no kill should lead to it"
        seats = await session.run(
            "SELECT owner_id FROM hand_seats JOIN accounts ON id = account_id"
            " WHERE hand_id = ? ORDER BY seat",
            number,
        )
        steps = await session.run(
            "SELECT seat, action, amount FROM hand_steps WHERE hand_id = ? AND number ORDER BY number", number
        )
        users = [user_id for (user_id,) in seats]
        moves = [(users[seat], action, amount) for seat, action, amount in steps]
        found.append(SavedHand(number, status, users, moves, (await hands.restore(session, number)).hand))
    return found
