"""What a table tells its listeners, once it is on the disk. No event holds a hidden card."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.games.moves import Move
from bot.games.outcome import Result
from bot.state.table import Cause, Person
from bot.store.member_settings import MemberSettings


@dataclass(frozen=True)
class Opened:
    """Or restored after a restart."""


@dataclass(frozen=True)
class JoinedWaitingHost:
    """Someone has sat down with a host who has waited long enough to have looked away."""

    person: Person


@dataclass(frozen=True)
class Dealt:
    """A hand has begun."""


@dataclass(frozen=True)
class CardsGiven:
    """These seats have new cards, or have been shown a neighbour's."""

    seats: tuple[int, ...]
    settings: Mapping[int, MemberSettings] = field(default_factory=dict, compare=False)
    """By user: how they want their cards. Reading that in the same transaction saves a trip."""


@dataclass(frozen=True)
class Moved:
    move: Move


@dataclass(frozen=True)
class ChoseInAdvance:
    """A move in advance was chosen or withdrawn, which only that seat may learn."""

    seat: int


@dataclass(frozen=True)
class HandFinished:
    result: Result


@dataclass(frozen=True)
class Closed:
    why: Cause


Event = Opened | JoinedWaitingHost | Dealt | CardsGiven | Moved | ChoseInAdvance | HandFinished | Closed
