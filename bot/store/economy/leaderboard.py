"""The leaderboard, by balance and chips in play together. Equals share a place."""

from typing import NamedTuple

from bot.store.db.connection import Session


class Standing(NamedTuple):
    place: int
    user_id: int
    name: str
    worth: int


async def place_of(session: Session, guild_id: int, worth: int) -> int:
    (richer,) = await session.one(
        "SELECT count(*) FROM accounts INDEXED BY leaderboard"
        " WHERE guild_id = ? AND kind = 'member' AND worth > ?",
        *(guild_id, worth),
    )
    return int(richer) + 1


async def leaders(session: Session, guild_id: int, skip: int, count: int) -> list[Standing]:
    rows = await session.run(
        "SELECT owner_id, name, worth FROM accounts INDEXED BY leaderboard"
        " WHERE guild_id = ? AND kind = 'member' ORDER BY worth DESC, id LIMIT ? OFFSET ?",
        *(guild_id, count, skip),
    )
    standings: list[Standing] = []
    for place, (user_id, name, worth) in enumerate(rows, skip + 1):
        if standings and standings[-1].worth == worth:
            place = standings[-1].place
        elif skip and not standings:
            place = await place_of(session, guild_id, worth)  # It may be level with the page before.
        standings.append(Standing(place, user_id, name, worth))
    return standings
