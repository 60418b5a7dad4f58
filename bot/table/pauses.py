"""The host's pauses. Each function returns the next state.

People walk away in a pause. A host who could deal them in before it was due to end would win their antes, so
a pause that is cut short leaves out everyone who has not clicked since play stopped.
"""

from dataclasses import replace

from bot.store.play.table_state import TableState


def begin(state: TableState, until: float, playing: bool) -> TableState:
    if state.paused_until is not None and until < state.paused_until:
        state = cut_short(state)
    state = replace(state, paused_until=until)
    return state if playing else note_that_play_stopped(state)


def note_that_play_stopped(state: TableState) -> TableState:
    if state.paused_until is None:
        return state
    seats = tuple(seat._replace(active=seat.person.id == state.host_id) for seat in state.seats)
    return replace(state, seats=seats)


def cut_short(state: TableState) -> TableState:
    if state.paused_until is None:
        return state
    seats = tuple(
        seat if seat.active or seat.computer else seat._replace(sitting_out=True) for seat in state.seats
    )
    return replace(state, seats=seats, paused_until=None)


def run_out(state: TableState) -> TableState:
    """Everyone knew when it would end, so the last hand's players and any newcomers are dealt in."""
    seats = tuple(seat._replace(active=seat.active or not seat.hands_missed) for seat in state.seats)
    return replace(state, seats=seats, paused_until=None)
