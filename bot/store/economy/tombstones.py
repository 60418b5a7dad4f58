"""The mark that a deletion leaves: a salted hash, which recognises a member without holding their id."""

import hashlib

from bot.store.db.connection import Session
from bot.store.member_data import Data, UserData, deleting


def mark_of(tx: Session, guild_id: int, user_id: int) -> bytes:
    """The user's mark in that server, whether or not they have been erased."""
    (salt,) = tx.one(
        "INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO UPDATE SET salt = salt RETURNING salt", guild_id
    )
    return _hashed(user_id, salt)


def read_mark(session: Session, guild_id: int, user_id: int) -> bytes | None:
    """The same without writing. None where no mark has ever been made."""
    row = session.one("SELECT salt FROM guilds WHERE id = ?", guild_id)
    return _hashed(user_id, row[0]) if row else None


def find(session: Session, user_id: int, guild_id: int | None = None) -> dict[int, bytes]:
    """By server, the marks that the user's deletions have left there or, with no server, anywhere."""
    where, values = ("", ()) if guild_id is None else ("id = ? AND", (guild_id,))
    salts = session.run(
        f"SELECT id, salt FROM guilds WHERE {where} EXISTS (SELECT 1 FROM erasures WHERE guild_id = id)",
        *values,
    )
    marks = [(each, _hashed(user_id, salt)) for each, salt in salts]
    return dict(
        key for key in marks if session.one("SELECT 1 FROM erasures WHERE guild_id = ? AND mark = ?", *key)
    )


def _hashed(user_id: int, salt: bytes) -> bytes:
    return hashlib.blake2b(str(user_id).encode(), key=salt, digest_size=16).digest()


def _export(session: Session, user_id: int) -> Data:
    return {"marked_as_deleted_in": [str(guild_id) for guild_id in find(session, user_id)]}


# A mark is what a deletion leaves behind, so it is neither something to delete nor deleted.
DATA = UserData(
    ("erasures",), lambda *_: (), _export, lambda *_: None, deleting("erasures", "guild_id, mark")
)
