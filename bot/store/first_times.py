"""What a member gets once for each game in a server: a welcome, and time to read How to play."""

from bot.store.db.connection import Session
from bot.store.economy import tombstones
from bot.store.member_data import Data, UserData, deleting

_WELCOME, _TIME_TO_READ = "welcome", "time to read"
_NOTE = "INSERT OR IGNORE INTO first_times (user_id, guild_id, game, what) VALUES (?, ?, ?, ?) RETURNING 1"


def was_welcomed(session: Session, guild_id: int, user_id: int, game: str) -> bool:
    query = "SELECT 1 FROM first_times WHERE user_id = ? AND guild_id = ? AND game = ? AND what = ?"
    return bool(session.one(query, user_id, guild_id, game, _WELCOME))


def note_welcome(tx: Session, guild_id: int, user_id: int, game: str) -> None:
    tx.run(_NOTE, user_id, guild_id, game, _WELCOME)


def take_time_to_read(tx: Session, guild_id: int, user_id: int, game: str) -> bool:
    """False if they have had it, even if they have deleted their data since."""
    was_had = game in _had_before_erasure(tx, guild_id, user_id)
    return not was_had and bool(tx.run(_NOTE, user_id, guild_id, game, _TIME_TO_READ))


def _had_before_erasure(session: Session, guild_id: int, user_id: int) -> list[str]:
    query = "SELECT game FROM erased_times_to_read WHERE guild_id = ? AND mark = ?"
    return [
        game for (game,) in session.run(query, guild_id, tombstones.read_mark(session, guild_id, user_id))
    ]


def _servers(session: Session, user_id: int) -> list[int]:
    return [each for (each,) in session.run("SELECT guild_id FROM first_times WHERE user_id = ?", user_id)]


def _export(session: Session, user_id: int) -> Data:
    rows = session.run("SELECT guild_id, game, what FROM first_times WHERE user_id = ?", user_id)
    for (guild_id,) in session.run("SELECT DISTINCT guild_id FROM erased_times_to_read"):
        rows += [(guild_id, game, _TIME_TO_READ) for game in _had_before_erasure(session, guild_id, user_id)]
    had = [{"server_id": str(guild_id), "game": game, "what": what} for guild_id, game, what in rows]
    return {"had_once": had} if had else {}


def _erase(tx: Session, user_id: int, guild_id: int | None) -> None:
    delete = "DELETE FROM first_times WHERE user_id = ? AND guild_id = coalesce(?, guild_id)"
    for server, game, what in tx.run(f"{delete} RETURNING guild_id, game, what", user_id, guild_id):
        if what == _TIME_TO_READ:
            mark = tombstones.mark_of(tx, server, user_id)
            tx.run("INSERT OR IGNORE INTO erased_times_to_read VALUES (?, ?, ?)", server, mark, game)


def _purge(tx: Session, guild_id: int) -> object:
    named = deleting("first_times", "user_id, guild_id, game, what")
    return named(tx, guild_id) or deleting("erased_times_to_read", "guild_id, mark, game")(tx, guild_id)


DATA = UserData(("first_times", "erased_times_to_read"), _servers, _export, _erase, _purge)
