"""What is saved of a table: its seats, its setup and which hand it is playing."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.games.setup import Setup

Cause = Literal["", "admin", "asked", "away", "empty", "fault", "idle", "restored", "unreachable"]
"""Why a hand is void or a table has closed."""

OWN_CHIPS, PRACTICE = "own_chips", "practice"
"""The names of bankrolls: see `bot.table.bankroll`."""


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
    """Whether their time ran out, and they have not clicked since."""
    accepted: bool = True
    """Whether they have agreed to the table's current revision."""
    hands_missed: int = 0
    """How many hands in a row were dealt without them."""


@dataclass(frozen=True, slots=True)
class TableState:
    id: int
    guild_id: int
    channel_id: int
    language: str
    setup: Setup
    host_id: int
    seats: tuple[Seat, ...]
    bankroll: str = OWN_CHIPS
    next_place: int = 1
    opens_from: int = 0
    """The next hand is opened by the first player whose place is at least this."""
    epoch: int = 0
    """Rises with each deal, void hand and revision, which makes older buttons stale."""
    revision: int = 0
    """Rises when the setup or the bankroll changes, so that Join and Accept agree only to what was shown."""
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

    @property
    def practice(self) -> bool:
        return self.bankroll == PRACTICE

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.person.id == user_id), None)

    def names(self, user_id: int) -> bool:
        """Whether the state holds anything of theirs, as it may after they have left."""
        return user_id in (self.host_id, *[seat.person.id for seat in (*self.seats, *self.players)])

    def seat_number(self, user_id: int) -> int | None:
        """Their seat in the last hand."""
        return next((number for number, seat in enumerate(self.players) if seat.person.id == user_id), None)
