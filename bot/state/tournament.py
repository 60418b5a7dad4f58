"""A tournament: its entrants, where each one sits, and its clock."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from bot.games.setup import Setup
from bot.state.table import Person

Status = Literal["sign-up", "playing", "finished", "cancelled"]
Pace = Literal["fast", "normal"]
Finish = Literal["won", "computers", "divided", "paused"]
"""Why it finished: one player was left, only computers were, or everyone left stayed absent.

Only version 1.1 ended one as `paused`, with the whole prizes paid by the size of the stacks.
"""
Cancellation = Literal["asked", "expired", "missed", "season", "table", "too-few", "unplayed", "unreachable"]
ThreadObstacle = Literal["", "create", "send", "both", "channel"]
"""Why the bot cannot run tables in threads: a permission that it lacks, or the kind of channel."""

MAIN_TABLE = 0
"""The number of the only or the final table, which is in the tournament's own channel if that was free.

It plays on beside the others if late entrants outgrow it.
"""


class Entrant(NamedTuple):
    person: Person
    computer: str = ""
    """A computer's level."""
    stack: int = 0
    """During a hand, the stack that they began it with."""
    table: int = MAIN_TABLE
    seat: int = 0
    """Orders the players round a table. It is never reused."""
    hand_id: int | None = None
    """The hand that they are in."""
    absent: bool = False
    """Whether their time ran out, and they have not pressed a button since."""
    has_clicked: bool = False
    """Whether they have pressed a button since the start."""
    just_moved: bool = False
    gave_up: bool = False
    out: int = 0
    """0 while they are in. Then it counts up in the order of going out, and players who tied share it."""
    gave_up_at: int = 0
    """The `out` that is kept for someone who gives up, until their hand ends."""
    is_newcomer: bool = False
    """Whether they entered late, and have not been dealt in yet."""
    has_acted: bool = False
    """Whether they have made a move of their own, in a hand that has ended."""

    @property
    def id(self) -> int:
        return self.person.id


class Result(NamedTuple):
    entrant: Entrant
    place: int
    """From 1. Players who share places all have the highest of them."""
    prize: int
    placed: bool
    """Whether it is one of the places that share the prize pool, even if the pool is empty."""


@dataclass(frozen=True)
class Tournament:
    id: int
    guild_id: int
    channel_id: int
    language: str
    organiser_id: int
    setup: Setup
    fee: int
    pace: Pace
    opened_at: float
    starts_at: float | None = None
    thread_obstacle: ThreadObstacle = ""
    status: Status = "sign-up"
    ending: Finish | Cancellation | None = None
    entrants: tuple[Entrant, ...] = ()
    """In the order in which they entered."""
    no_shows: tuple[Person, ...] = ()
    """Those who were withdrawn because they never played. They are entrants no longer."""
    waits_for_channel: bool = False
    """Whether its starting time has come, and a table is in the way."""
    in_threads: bool = False
    """Whether the main table needs a thread too, because its channel had a table at the start."""
    threads: Mapping[int, int] = field(default_factory=dict)
    """The id of each table's thread, by table number."""
    threads_lost: int = 0
    """How many threads were lost since a hand last ended."""
    next_seat: int = 0
    chips_removed: int = 0
    """The stacks of those who gave up, and what no-shows had beyond (or short of) their starting stack."""
    pause_asked: bool = False
    pauses: int = 0
    """How many have been asked for."""
    seconds_played: float = 0
    seconds_paused: float = 0
    """In all the pauses that were asked for."""
    seconds_absent: float = 0
    """For how long play has now stood still because everyone is absent."""
    counted_at: float = 0
    """When those seconds were last brought up to date."""
    reminded: bool = False
    """Whether its entrants have been told that its starting time is near."""
    night_on: int | None = None
    """For a weekly night, the number of its day."""
    server_prize: int = 0
    """What the server offers a weekly night's champion, beside the pool."""
    last_champion: Person | None = None
    """Last week's, until the start."""

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def is_weekly(self) -> bool:
        return self.night_on is not None

    @property
    def players_who_acted(self) -> int:
        return sum(entrant.has_acted for entrant in self.entrants)

    @property
    def pool(self) -> int:
        return self.fee * len(self.entrants)

    @property
    def has_computers(self) -> bool:
        return any(entrant.computer for entrant in self.entrants)

    @cached_property
    def remaining(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.out]

    @cached_property
    def tables(self) -> dict[int, list[Entrant]]:
        """The players at each table in seat order, by table number. Empty unless play is going on."""
        tables: dict[int, list[Entrant]] = {}
        if self.status == "playing":
            for entrant in sorted(self.remaining, key=lambda entrant: (entrant.table, entrant.seat)):
                tables.setdefault(entrant.table, []).append(entrant)
        return tables

    @property
    def channels_in_use(self) -> set[int]:
        """The channels and threads in which it has a table, or will have its final table."""
        return set(filter(None, map(self.channel_of, (MAIN_TABLE, *self.tables) if self.tables else ())))

    def channel_of(self, table: int) -> int | None:
        """None while the table has no thread."""
        return self.channel_id if table == MAIN_TABLE and not self.in_threads else self.threads.get(table)

    def entrant(self, user_id: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.id == user_id), None)

    def still_has(self, user_id: int) -> bool:
        """Whether they have signed up or are playing."""
        entrant = self.entrant(user_id)
        return entrant is not None and not entrant.out and not self.is_over

    def names(self, user_id: int) -> bool:
        is_in_it = self.entrant(user_id) is not None or self.is_no_show(user_id)
        return is_in_it or user_id == self.organiser_id or self.is_last_champion(user_id)

    def is_last_champion(self, user_id: int) -> bool:
        return self.last_champion is not None and self.last_champion.id == user_id

    def is_no_show(self, user_id: int) -> bool:
        return any(person.id == user_id for person in self.no_shows)

    def with_entrants(self, changed: Iterable[Entrant]) -> Self:
        """The tournament with these in place of the same people's old records."""
        by_id = {entrant.id: entrant for entrant in changed}
        return replace(self, entrants=tuple([by_id.get(old.person.id, old) for old in self.entrants]))
