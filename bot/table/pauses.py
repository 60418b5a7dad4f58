"""The host's pauses. Each function returns the next state.

People walk away in a pause. A host who could deal them in before it was due to end would win their antes, so
a pause that is cut short leaves out everyone who has not clicked since play stopped.
"""

from dataclasses import replace

from bot.i18n import Refusal
from bot.state.table import TableState
from bot.table import seating


def begin(state: TableState, until: float, playing: bool) -> TableState:
    if state.paused_until is not None and until < state.paused_until:
        state = end(state, playing)
    state = replace(state, paused_until=until)
    return state if playing else note_that_play_stopped(state)


def note_that_play_stopped(state: TableState) -> TableState:
    if state.paused_until is None:
        return state
    seats = tuple(seat._replace(active=seat.person.id == state.host_id) for seat in state.seats)
    return replace(state, seats=seats)


def end(state: TableState, playing: bool) -> TableState:
    """Not during a hand, as it is only once play has stopped that a click shows who has stayed."""
    if playing and state.paused_until is not None:
        raise Refusal("table-between-hands-only")
    return cut_short(state)


def cut_short(state: TableState) -> TableState:
    if state.paused_until is None:
        return state
    seats = tuple(
        seat if seat.active or seat.computer else seat._replace(sitting_out=True) for seat in state.seats
    )
    return replace(state, seats=seats, paused_until=None)


def cut_short_to_deal(state: TableState) -> TableState:
    """Refused if it would leave nobody to play against."""
    resumed = cut_short(state)
    not_back = [seat for seat in state.seats if seat not in resumed.seats]
    if not_back and sum(not seat.sitting_out for seat in resumed.seats) < 2:
        raise Refusal("deal-not-back", names=seating.names(state, not_back))
    return resumed


def run_out(state: TableState) -> TableState:
    """Everyone knew when it would end, so the last players and any newcomers are dealt in."""
    seats = tuple(seat._replace(active=seat.active or not seat.hands_missed) for seat in state.seats)
    return replace(state, seats=seats, paused_until=None)
