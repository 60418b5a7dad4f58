"""Saving and finding tables."""

from collections import Counter
from typing import NamedTuple

from bot.store.db.connection import Session
from bot.store.play import codec, hands
from bot.store.play.table_state import TableState


class SavedTable(NamedTuple):
    """A row whose columns can be trusted even if its state cannot be read."""

    id: int
    guild_id: int
    channel_id: int
    hand_id: int | None
    state: str

    def load(self) -> TableState:
        return codec.load_table(self.state)


async def create(tx: Session, guild_id: int, channel_id: int) -> int:
    (table_id,) = await tx.one(
        "INSERT INTO tables (guild_id, channel_id) VALUES (?, ?) RETURNING id", guild_id, channel_id
    )
    return int(table_id)


async def save(tx: Session, state: TableState) -> None:
    await tx.run(
        "UPDATE tables SET closed = ?, hand_id = ?, state = ? WHERE id = ?",
        *(bool(state.closed), state.hand_id, codec.dump_table(state), state.id),
    )


async def delete(tx: Session, table_id: int, now: float) -> None:
    """A hand that is still open there is void and refunded."""
    for (hand_id,) in await tx.run("DELETE FROM tables WHERE id = ? RETURNING hand_id", table_id):
        if hand_id:
            await hands.void(tx, hand_id, now)
            await hands.drop_if_practice(tx, hand_id)


async def saved(session: Session, holding: str = "") -> list[SavedTable]:
    """All of them, or those whose state holds some text."""
    rows = await session.run(
        "SELECT id, guild_id, channel_id, hand_id, state FROM tables WHERE instr(state, ?)", holding
    )
    return [SavedTable(*row) for row in rows]


async def is_open_in(session: Session, channel_id: int) -> bool:
    return bool(await session.one("SELECT 1 FROM tables WHERE channel_id = ? AND NOT closed", channel_id))


async def hosts_in(session: Session, guild_id: int) -> Counter[int]:
    """How many of the server's open tables each member is the host of."""
    rows = await session.run(
        "SELECT coalesce(json_extract(state, '$.data.host_id'), json_extract(state, '$.host_id')) FROM tables"
        " WHERE guild_id = ? AND NOT closed AND json_valid(state)",
        guild_id,
    )
    return Counter(host_id for (host_id,) in rows)
