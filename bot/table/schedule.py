"""What a table's clock should be timing, worked out from its state and its hand."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from bot.games.hand import Hand
from bot.state.table import Seat, TableState
from bot.table import seating

AWAY_SECONDS = 10
COMPUTER_PAUSE = 1.5
"""Also keeps computers under a channel's rate of about five messages in five seconds."""


class Schedule(NamedTuple):
    turns: Mapping[int, float]
    """The seconds that each waiting seat has, by seat number. A seat that is not timed is left out."""
    reminds: bool = False
    """Whether it waits for someone who should be reminded if they are slow."""
    deals: bool = False
    """Whether the next hand is dealt by itself."""
    paused_until: float | None = None
    closes_when_idle: bool = True
    open_until: float | None = None
    """A wall-clock time before which it does not."""


def is_alone(seats: Iterable[Seat]) -> bool:
    """One person keeps nobody waiting, and so has no clock."""
    return len({seat.person.id for seat in seats if not seat.computer}) < 2


def schedule_of(state: TableState, hand: Hand[Any] | None) -> Schedule:
    playing = bool(hand and not hand.result)
    # Someone who has left may still have chips in the hand, and must not be kept waiting for them.
    seats = (*state.seats, *state.players) if playing else state.seats
    alone = is_alone(seats)

    waiting = {number: state.players[number] for number in hand.pending} if hand else {}
    turns = {
        number: COMPUTER_PAUSE if seat.computer else AWAY_SECONDS if seat.away else state.setup.turn_seconds
        for number, seat in waiting.items()
        if seat.computer or not alone
    }
    reminds = not alone and any(not (seat.computer or seat.away) for seat in waiting.values())
    deals = bool(hand and hand.result) and not alone and seating.can_deal_by_itself(state)
    return Schedule(turns, reminds, deals, state.paused_until, open_until=None if hand else state.open_until)
