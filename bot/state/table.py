"""A table: its seats, its setup and which hand it is playing."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.games.cards import Card
from bot.games.setup import Setup
from bot.i18n import Phrase

Cause = Literal[
    "", "admin", "asked", "away", "empty", "fault", "hosts", "idle", "restored", "tournament", "unreachable"
]
"""Why a hand is void or a table has closed."""

OWN_CHIPS, PRACTICE, TOURNAMENT = "own_chips", "practice", "tournament"
"""The names of formats: see `bot.table.formats` and `bot.tournament.table_format`."""

NOBODY = 0
"""Stands in for the id of someone whose data has been deleted."""


class Person(NamedTuple):
    """Someone as of their last interaction. Computers have negative ids."""

    id: int
    name: str
    username: str
    language: str


class Seat(NamedTuple):
    person: Person
    place: int
    """Rises in joining order. Someone who comes back has their old one, and so their old turn to open."""
    computer: str = ""
    """A computer's level."""
    away: bool = False
    """Whether their time ran out, and they have not clicked since."""
    accepted: bool = True
    """Whether they have agreed to the table's current terms."""
    hands_missed: int = 0
    """How many hands in a row were dealt without them, unless they chose to sit out."""
    active: bool = True
    """Whether they were in the last hand or have clicked since. Only they are dealt in automatically."""
    sitting_out: bool = False
    broke: bool = False
    """Whether they could not pay the ante when the table last looked."""
    may_refill: bool = False


class AdvanceMove(NamedTuple):
    """An Auto-call at a price, or with no price an Auto-fold. It is secret until it is played."""

    seat: int
    call_price: int | None = None


class Total(NamedTuple):
    person: Person
    net: int
    place: int | None = None


class BestHand(NamedTuple):
    person: Person
    cards: tuple[Card, ...]
    name: Phrase
    rank: int


class Sitting(NamedTuple):
    """How the hands at this table have gone so far."""

    hands: int = 0
    totals: tuple[Total, ...] = ()
    best: BestHand | None = None

    def net_of(self, user_id: int) -> int | None:
        return next((total.net for total in self.totals if total.person.id == user_id), None)


class TournamentTable(NamedTuple):
    """A table's part in a tournament."""

    id: int
    """The tournament's."""
    number: int
    level: int = 1
    """Of the last hand dealt."""
    waits_for: Literal["", "players", "resume", "return"] = ""
    """Why it is not dealing: it lacks players, the organiser has paused, or everyone is absent."""
    level_rose: bool = False
    """Whether the last hand was this table's first at that level."""
    gave_up: tuple[int, ...] = ()
    """The seat numbers, in the last hand, of those who have given up."""
    no_shows: tuple[int, ...] = ()
    """The same for those who have been withdrawn because they never played."""


@dataclass(frozen=True, slots=True)
class TableState:
    id: int
    guild_id: int
    channel_id: int
    language: str
    setup: Setup
    host_id: int
    seats: tuple[Seat, ...]
    format: str = OWN_CHIPS
    next_place: int = 1
    opens_from: int = 0
    """The next hand is opened by the first player whose place is at least this."""
    fresh_starts: int = 0
    """Rises with each deal, void hand and change of terms, which makes older buttons stale."""
    terms_version: int = 0
    """Rises when the setup or the format changes, so that Join and Accept agree only to what was shown."""
    changes: tuple[str, ...] = ()
    """The settings that someone has yet to accept."""
    hand_id: int | None = None
    """The hand in play, or the finished one whose reveal is showing."""
    hand_number: int | None = None
    """That hand's number in the server, if it is played for members' own chips."""
    players: tuple[Seat, ...] = ()
    """Who was dealt into the last hand, by seat number, even if they have left."""
    has_dealt_for_chips: bool = False
    voided: Cause = ""
    """Why the last hand was void, if it was."""
    closing: bool = False
    closed: Cause = ""
    """Why the table closed, if it has."""
    advance_moves: tuple[AdvanceMove, ...] = ()
    auto_deal: bool = True
    paused_until: float | None = None
    """A wall-clock time. It is cleared when the pause ends."""
    locked: bool = False
    removed: tuple[Person, ...] = ()
    """Those who have been removed. They keep their seat until their hand ends, and cannot join again."""
    removed_marks: tuple[str, ...] = ()
    """The tombstones, in hex, of those among them who have deleted their data."""
    new_host_at: int | None = None
    """What `fresh_starts` was when the host's role last passed on."""
    stakes_allowed: tuple[int, int] | None = None
    """The server's smallest and largest stake, while the table's own is not between them."""
    unseated: tuple[Seat, ...] = ()
    """Who lost their seat when the last hand ended."""
    sitting: Sitting = field(default_factory=Sitting)
    tournament: TournamentTable | None = None
    removed_by_moderator: tuple[str, ...] = ()
    """Which of the removed a host cannot let back: each a user's id, or their tombstone."""
    host_waits_since: float | None = None
    """A wall-clock time. None from when the host is told that someone has joined, until they play."""
    open_until: float | None = None
    """A wall-clock time, before which a lobby that has called players is not closed as idle."""

    @property
    def practice(self) -> bool:
        return self.format == PRACTICE

    @property
    def people(self) -> list[Person]:
        """Everyone whose name the state holds, once each, starting with those who are seated."""
        holders = (*self.seats, *self.players, *self.unseated, *self.sitting.totals, self.sitting.best)
        people: dict[int, Person] = {}
        for holder in filter(None, holders):
            people.setdefault(holder.person.id, holder.person)
        for person in self.removed:
            people.setdefault(person.id, person)
        return list(people.values())

    def has_removed(self, user_id: int) -> bool:
        return any(person.id == user_id for person in self.removed)

    def moderator_removed(self, who: int | str) -> bool:
        return str(who) in self.removed_by_moderator

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.person.id == user_id), None)

    def names(self, user_id: int) -> bool:
        """Whether the state holds anything of theirs, as it may after they have left."""
        return user_id in (self.host_id, *[person.id for person in self.people])

    def seat_number(self, user_id: int) -> int | None:
        """Their seat in the last hand."""
        return next((number for number, seat in enumerate(self.players) if seat.person.id == user_id), None)
