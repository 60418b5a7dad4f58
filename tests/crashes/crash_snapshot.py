"""What a killed process left on the disk, read from a copy so that the bot does its own recovery."""

import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.games.hand import Hand
from bot.games.moves import Move
from bot.state.table import TableState
from bot.store.db.database import Database
from bot.store.play import codec, hands, tables


class SavedHand(NamedTuple):
    id: int
    number: int
    """In its server."""
    status: str
    users: list[int]
    moves: list[tuple[int, str, int]]
    hand: Hand
    course: list[Hand]
    """The hand after each of its steps."""

    def private_events(self, user_id):
        """Each time that they were dealt cards, replays included, or shown another player's."""
        seat = self.users.index(user_id) if user_id in self.users else None
        return [event for event in self.hand.events if event.hidden and event.seat == seat]


class SavedServer(NamedTuple):
    table: TableState | None
    """None unless it is open."""
    hands: list[SavedHand]
    """Oldest first."""

    @property
    def playing(self):
        return self.hands[-1] if self.hands and self.hands[-1].status == "open" else None


@contextmanager
def copy_of(database):
    with TemporaryDirectory() as folder:
        for file in filter(Path.is_file, database.parent.glob(f"{database.name}*")):
            shutil.copy(file, folder)
        yield Path(folder) / database.name


async def saved_servers(database, guild_ids):
    """Each of these servers has had one table."""
    with copy_of(database) as copy:
        db = await Database.open(copy)
        try:
            states = [saved.load() for saved in await db.read(tables.saved)]
            by_guild = {state.guild_id: state for state in states if not state.closed}
            return {
                each: SavedServer(by_guild.get(each), await db.read(_hands_in, each)) for each in guild_ids
            }
        finally:
            await db.close()


def _hands_in(session, guild_id):
    found = []
    for hand_id, number, status in session.run(
        "SELECT id, number, status FROM hands WHERE guild_id = ? ORDER BY id", guild_id
    ):
        assert status != "void", f"hand {hand_id} is void, which is safe, but no kill should lead to it"
        seats = session.run(
            "SELECT owner_id FROM hand_seats JOIN accounts ON id = account_id"
            " WHERE hand_id = ? ORDER BY seat",
            hand_id,
        )
        steps = session.run(
            "SELECT seat, action, amount, shuffles FROM hand_steps WHERE hand_id = ? ORDER BY number", hand_id
        )
        users, (hand, _) = [user_id for (user_id,) in seats], hands.restore(session, hand_id)
        moves = [(users[seat], action, amount) for seat, action, amount, _ in steps if action]
        found.append(SavedHand(hand_id, number, status, users, moves, hand, list(_course_of(hand, steps))))
    return found


def _course_of(last, steps):
    hand = type(last)(last.rules, last.terms)
    for seat, action, amount, shuffles in steps:
        hand = hand.play(Move(seat, action, amount)) if action else hand
        for pack in codec.load_shuffles(shuffles, hand.rules.pack):
            hand = hand.deal(pack)
        yield hand
