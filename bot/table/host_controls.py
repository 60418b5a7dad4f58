"""What only a table's host may change. Each function returns the next state, or raises a `Refusal`."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.state.table import OWN_CHIPS, PRACTICE, Person, Sitting, TableState
from bot.table import seating

MOST_REMOVED = 100
"""How many removed players a table remembers."""


def require_host(state: TableState, user_id: int) -> None:
    if user_id != state.host_id:
        (host,) = seating.names(state, [seating.require_seat(state, state.host_id)])
        raise Refusal("table-host-only", host=host)


def change_setup(state: TableState, setup: Setup) -> TableState:
    if len(state.seats) > setup.rules.max_seats:
        raise Refusal("table-too-many-seated", seated=len(state.seats), most=setup.rules.max_seats)
    changes = setup.differences(state.setup)
    return _revised(replace(state, setup=setup, stakes_allowed=None), changes) if changes else state


def add_computer(state: TableState, level: str, name: str) -> TableState:
    if state.has_dealt_for_chips:
        raise Refusal("table-no-computers")
    computer = Person(-state.next_place, name, name, state.language)
    seats = tuple(seat._replace(broke=False) for seat in state.seats)
    return seating.join(replace(state, format=PRACTICE, seats=seats), computer, level)


def remove_computer(state: TableState) -> TableState:
    computers = [seat.person.id for seat in state.seats if seat.computer]
    if not computers:
        raise Refusal("table-has-no-computer")
    state = seating.unseat(state, computers[-1:])
    if len(computers) > 1:
        return state
    # Those who sat down to practise have not agreed to play for their own chips.
    return _revised(replace(state, format=OWN_CHIPS, sitting=Sitting()), [OWN_CHIPS])


def remove(state: TableState, user_id: int, in_hand: bool) -> TableState:
    """Someone who was dealt in plays the hand out, or the host could win any pot by removing the rival."""
    seat = state.seat_of(user_id)
    if seat is None or seat.computer or user_id == state.host_id or state.has_removed(user_id):
        raise Refusal("table-cannot-remove")
    state = replace(state, removed=(*state.removed, seat.person)[-MOST_REMOVED:])
    return state if in_hand else seating.unseat(replace(state, unseated=(*state.unseated, seat)), [user_id])


def let_back(state: TableState, who: str) -> TableState:
    """`who` is a user's id, or the tombstone of someone who has deleted their data."""
    gone = next((person for person in state.removed if str(person.id) == who), None)
    return replace(
        state,
        removed=tuple(person for person in state.removed if person != gone),
        removed_marks=tuple(mark for mark in state.removed_marks if mark != who),
        unseated=tuple(seat for seat in state.unseated if not gone or seat.person.id != gone.id),
    )


def _revised(state: TableState, changes: Sequence[str]) -> TableState:
    """Back to the lobby, where everyone but the host has yet to accept the changes."""
    if not all(seat.accepted for seat in state.seats):
        changes = [*state.changes, *changes]
    seats = tuple(
        seat._replace(accepted=bool(seat.computer) or seat.person.id == state.host_id, broke=False)
        for seat in state.seats
    )
    return replace(
        state,
        seats=seats,
        fresh_starts=state.fresh_starts + 1,
        terms_version=state.terms_version + 1,
        changes=tuple(dict.fromkeys(changes)),
        hand_id=None,
        unseated=(),
        voided="",
    )
