"""Saving and finding tables."""

import time
from collections import Counter
from typing import NamedTuple

from bot.state.table import TableState
from bot.store.db.connection import Session
from bot.store.member_data import Data, UserData
from bot.store.play import codec, hands


class StillAtTable(Exception):
    """Its argument lists the channels whose tables hold a member's name, and perhaps their chips."""


class SavedTable(NamedTuple):
    """A row whose columns can be trusted even if its state cannot be read."""

    id: int
    guild_id: int
    channel_id: int
    hand_id: int | None
    state: str

    def load(self) -> TableState:
        return codec.load_table(self.state)


def create(tx: Session, guild_id: int, channel_id: int) -> int:
    (table_id,) = tx.one(
        "INSERT INTO tables (guild_id, channel_id) VALUES (?, ?) RETURNING id", guild_id, channel_id
    )
    return int(table_id)


def save(tx: Session, state: TableState) -> None:
    tx.run(
        "UPDATE tables SET closed = ?, hand_id = ?, state = ? WHERE id = ?",
        *(bool(state.closed), state.hand_id, codec.dump_table(state), state.id),
    )


def delete(tx: Session, table_id: int, now: float) -> None:
    """A hand that is still open there is void and refunded."""
    for (hand_id,) in tx.run("DELETE FROM tables WHERE id = ? RETURNING hand_id", table_id):
        if hand_id:
            hands.void(tx, hand_id, now)
            hands.drop_if_practice(tx, hand_id)


def saved(session: Session, holding: str = "") -> list[SavedTable]:
    """All of them, or those whose state holds some text."""
    rows = session.run(
        "SELECT id, guild_id, channel_id, hand_id, state FROM tables WHERE instr(state, ?)", holding
    )
    return [SavedTable(*row) for row in rows]


def is_open_in(session: Session, channel_id: int) -> bool:
    return bool(session.one("SELECT 1 FROM tables WHERE channel_id = ? AND NOT closed", channel_id))


def hosts_in(session: Session, guild_id: int) -> Counter[int]:
    """How many of the server's open tables each member is the host of."""
    rows = session.run(
        "SELECT coalesce(json_extract(state, '$.data.host_id'), json_extract(state, '$.host_id')) FROM tables"
        " WHERE guild_id = ? AND NOT closed AND json_valid(state)",
        guild_id,
    )
    return Counter(host_id for (host_id,) in rows)


def naming(session: Session, user_id: int, guild_id: int | None = None) -> list[TableState]:
    """As saved, so that those of other processes count too."""
    states = [each.load() for each in saved(session, holding=str(user_id))]
    return [state for state in states if guild_id in (None, state.guild_id) and state.names(user_id)]


def _exported(state: TableState, user_id: int) -> Data:
    data: Data = {"server_id": str(state.guild_id), "channel_id": str(state.channel_id), "id": str(user_id)}
    if person := next((each for each in state.people if each.id == user_id), None):
        data |= {"name": person.name, "username": person.username, "language": person.language}
    if seat := state.seat_of(user_id):
        data["seat"] = {"away": seat.away, "sitting_out": seat.sitting_out, "hands_missed": seat.hands_missed}
    if (best := state.sitting.best) and best.person.id == user_id:
        data["best_hand_of_the_sitting"] = [card.code for card in best.cards]
    for move in state.advance_moves:
        if move.seat == state.seat_number(user_id):
            data["move_in_advance"] = "fold" if move.call_price is None else f"call {move.call_price}"
    if state.moderator_removed(user_id):
        data["removed_by_moderator"] = True
    return data | {
        "is_host": state.host_id == user_id,
        "removed_by_host": state.has_removed(user_id) and not state.moderator_removed(user_id),
        "net_this_sitting": state.sitting.net_of(user_id),
    }


def _erase(tx: Session, user_id: int, guild_id: int | None) -> None:
    """A table's own process has to take the member off it first: see `bot.table.erasure`."""
    if held := naming(tx, user_id, guild_id):
        raise StillAtTable([state.channel_id for state in held])


def _purge(tx: Session, guild_id: int) -> None:
    for (table_id,) in tx.run("SELECT id FROM tables WHERE guild_id = ?", guild_id):
        delete(tx, table_id, time.time())


DATA = UserData(
    ("tables",),
    lambda session, user_id: [state.guild_id for state in naming(session, user_id)],
    lambda session, user_id: {"tables": [_exported(state, user_id) for state in naming(session, user_id)]},
    _erase,
    _purge,
)
