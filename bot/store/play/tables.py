"""Saved tables."""

import json
from dataclasses import dataclass, fields
from typing import Literal, NamedTuple

from bot.games.setup import Setup
from bot.store.db.connection import Database, Session
from bot.store.play import setups

Cause = Literal["", "admin", "asked", "away", "empty", "fault", "idle", "unreachable"]
"""Why a hand is void or a table has closed."""


class Person(NamedTuple):
    """Someone as of their last interaction. Computers have negative ids."""

    id: int
    name: str
    username: str
    language: str


class Seat(NamedTuple):
    person: Person
    place: int
    """Rises in joining order and is never reused, so that the opening rotates past those who left."""
    computer: str = ""
    """A computer's level."""
    away: bool = False
    accepted: bool = True
    """Whether they have agreed to the table's present terms."""
    sat_out: int = 0
    """For how many hands running."""


@dataclass(frozen=True, slots=True)
class TableState:
    id: int
    guild_id: int
    channel_id: int
    language: str
    setup: Setup
    host_id: int
    seats: tuple[Seat, ...]
    next_place: int = 1
    opens_from: int = 0
    """The next hand is opened by the first player whose place is at least this."""
    epoch: int = 0
    """Rises with each deal, void hand and change of setup, which makes older buttons stale."""
    terms: int = 0
    """Rises with each change of terms, so that Join and Accept agree only to what was on show."""
    changes: tuple[str, ...] = ()
    """The settings that someone has yet to accept."""
    hand_id: int | None = None
    """The hand in play, or the finished one whose reveal is showing."""
    players: tuple[Seat, ...] = ()
    """Who was dealt into the last hand, by seat number, even if they have left."""
    has_dealt_for_chips: bool = False
    voided: Cause = ""
    """Why the last hand was void, if it was."""
    closing: bool = False
    closed: Cause = ""
    """Why the table closed, if it has."""
    message_id: int | None = None
    retired_id: int | None = None
    """An earlier message that stays as a record, but has yet to lose its buttons."""
    cards_sent: str = ""
    """Names the last dealing whose DMs went out."""

    @property
    def practice(self) -> bool:
        return any(seat.computer for seat in self.seats)

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.person.id == user_id), None)

    def names(self, user_id: int) -> bool:
        """Whether the record holds anything of theirs, as it may after they have left."""
        return user_id in (self.host_id, *[seat.person.id for seat in (*self.seats, *self.players)])

    def seat_number(self, user_id: int) -> int | None:
        """Their seat in the last hand."""
        return next((number for number, seat in enumerate(self.players) if seat.person.id == user_id), None)


class SavedTable(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    hand_id: int | None
    state: str

    def load(self) -> TableState:
        state = json.loads(self.state)
        for name in ("seats", "players"):
            state[name] = tuple(Seat(Person(*person), *rest) for person, *rest in state[name])
        return TableState(
            **state | {"setup": setups.load(state["setup"]), "changes": tuple(state["changes"])}
        )


_FIELDS = [field.name for field in fields(TableState)]
_SAVE = "UPDATE tables SET closed = ?, hand_id = ?, state = ? WHERE id = ?"


async def create(tx: Session, guild_id: int, channel_id: int) -> int:
    (table_id,) = await tx.one(
        "INSERT INTO tables (guild_id, channel_id) VALUES (?, ?) RETURNING id", guild_id, channel_id
    )
    return int(table_id)


async def save(tx: Session, state: TableState) -> None:
    await tx.run(_SAVE, *_columns(state))


async def save_alone(db: Database, state: TableState) -> None:
    await db.write_one(_SAVE, *_columns(state))


async def delete(tx: Session, table_id: int) -> None:
    await tx.run("DELETE FROM tables WHERE id = ?", table_id)


async def saved(session: Session, holding: str = "") -> list[SavedTable]:
    """All of them, or those whose state holds some text."""
    rows = await session.run(
        "SELECT id, guild_id, channel_id, hand_id, state FROM tables WHERE instr(state, ?)", holding
    )
    return [SavedTable(*row) for row in rows]


def _columns(state: TableState) -> tuple[object, ...]:
    saved = {name: getattr(state, name) for name in _FIELDS} | {"setup": setups.dump(state.setup)}
    return bool(state.closed), state.hand_id, json.dumps(saved), state.id
