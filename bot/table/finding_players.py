"""When a waiting host is told that someone has joined, and when a table may call players."""

from dataclasses import replace

from bot.i18n import Refusal
from bot.state.table import TableState

LONG_WAIT = 60
"""Seconds."""


def host_has_waited(state: TableState, playing: bool, now: float) -> bool:
    """In the lobby, or after a hand with no other person left."""
    if playing or state.host_waits_since is None:
        return False
    is_alone = sum(not seat.computer for seat in state.seats) == 1
    return (state.hand_id is None or is_alone) and now - state.host_waits_since > LONG_WAIT


def note_play_by(state: TableState, user_id: int, now: float) -> TableState:
    """Only the host's own play lets them be told again, so nobody else can have them mentioned twice."""
    if user_id == state.host_id and state.host_waits_since is None:
        return replace(state, host_waits_since=now)
    return state


def note_end_of_hand(state: TableState, now: float) -> TableState:
    return state if state.host_waits_since is None else replace(state, host_waits_since=now)


def obstacle_to_calling(state: TableState) -> Refusal | None:
    if state.hand_id:
        return Refusal("call-lobby-only")
    if state.locked:
        return Refusal("call-locked")
    if len(state.seats) >= state.setup.rules.max_seats:
        return Refusal("table-full", seats=state.setup.rules.max_seats)
    return None
