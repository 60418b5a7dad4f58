"""Who sits at a table. Each function returns the next record, or raises a `Refusal`."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.games.outcome import Result
from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.store.play.tables import Cause, Person, Seat, TableState

OWN_CHIPS = "own_chips"
"""Among the changes of terms, the end of practice."""
MOST_HANDS_SAT_OUT = 3


def require_seat(state: TableState, user_id: int) -> Seat:
    seat = state.seat_of(user_id)
    if seat is None:
        raise Refusal("table-not-seated")
    return seat


def require_host(state: TableState, user_id: int) -> None:
    if user_id != state.host_id:
        raise Refusal("table-host-only", host=require_seat(state, state.host_id).person.name)


def join(state: TableState, person: Person, computer: str = "", accepted: bool = True) -> TableState:
    if state.seat_of(person.id):
        raise Refusal("table-already-seated")
    if state.closing:
        raise Refusal("table-is-closing")
    if len(state.seats) >= state.setup.rules.max_seats:
        raise Refusal("table-full", seats=state.setup.rules.max_seats)
    seat = Seat(person, state.next_place, computer, accepted=accepted)
    return replace(state, seats=(*state.seats, seat), next_place=seat.place + 1)


def unseat(state: TableState, user_ids: Collection[int], why_empty: Cause = "empty") -> TableState:
    """The host's role passes on, and the table closes with its last person."""
    seats = tuple(seat for seat in state.seats if seat.person.id not in user_ids)
    people = [seat.person.id for seat in seats if not seat.computer]
    if not people:
        return replace(state, seats=seats, closed=state.closed or why_empty)
    heirs = [seat.person.id for seat in seats if seat.accepted and not seat.computer] or people
    return replace(state, seats=seats, host_id=state.host_id if state.host_id in people else heirs[0])


def reseat(state: TableState, seat: Seat) -> TableState:
    """The record with this seat in place of the same person's old one."""

    def swapped(seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return tuple(seat if old.place == seat.place else old for old in seats)

    return replace(state, seats=swapped(state.seats), players=swapped(state.players))


def add_computer(state: TableState, level: str, name: str) -> TableState:
    if state.has_dealt_for_chips:
        raise Refusal("table-no-computers")
    computer = Person(-state.next_place, name, name, state.language)
    return join(state, computer, level)


def remove_computer(state: TableState) -> TableState:
    computers = [seat.person.id for seat in state.seats if seat.computer]
    if not computers:
        raise Refusal("table-has-no-computer")
    state = unseat(state, computers[-1:])
    # Those who sat down to practise have not agreed to play for their own chips.
    return state if state.practice else _on_new_terms(state, [OWN_CHIPS])


def change_setup(state: TableState, setup: Setup) -> TableState:
    if len(state.seats) > setup.rules.max_seats:
        raise Refusal("table-too-many-seated", seated=len(state.seats), most=setup.rules.max_seats)
    changes = setup.differences(state.setup)
    return _on_new_terms(replace(state, setup=setup), changes) if changes else state


def begin_hand(state: TableState, hand_id: int, players: Sequence[Seat]) -> TableState:
    seats = tuple(seat._replace(sat_out=0 if seat in players else seat.sat_out + 1) for seat in state.seats)
    return replace(
        _retire_message(state),
        seats=seats,
        epoch=state.epoch + 1,
        hand_id=hand_id,
        players=tuple(players),
        has_dealt_for_chips=state.has_dealt_for_chips or not state.practice,
        voided="",
    )


def opener_among(state: TableState, players: Sequence[Seat]) -> int:
    return next((number for number, seat in enumerate(players) if seat.place >= state.opens_from), 0)


def end_hand(state: TableState, opener: int, result: Result) -> TableState:
    if result.next_opener is None:
        opens_from = state.players[opener].place + 1
    else:
        opens_from = state.players[result.next_opener].place
    # Someone who is never dealt in never runs out of time, and could hold a seat for ever.
    away = [seat.person.id for seat in state.seats if seat.away or seat.sat_out >= MOST_HANDS_SAT_OUT]
    return _close_if_due(unseat(replace(state, opens_from=opens_from), away, "away"))


def void_hand(state: TableState, why: Cause) -> TableState:
    seats = tuple(seat._replace(away=False) for seat in state.seats)
    return _close_if_due(replace(state, seats=seats, epoch=state.epoch + 1, hand_id=None, voided=why))


def _close_if_due(state: TableState) -> TableState:
    return replace(state, closed="asked") if state.closing else state


def _on_new_terms(state: TableState, changes: Sequence[str]) -> TableState:
    if not all(seat.accepted for seat in state.seats):
        changes = [*state.changes, *changes]
    seats = tuple(
        seat._replace(accepted=bool(seat.computer) or seat.person.id == state.host_id) for seat in state.seats
    )
    lobby = _retire_message(state) if state.hand_id else state
    return replace(
        lobby,
        seats=seats,
        epoch=state.epoch + 1,
        terms=state.terms + 1,
        changes=tuple(dict.fromkeys(changes)),
        hand_id=None,
        voided="",
    )


def _retire_message(state: TableState) -> TableState:
    return replace(state, message_id=None, retired_id=state.message_id or state.retired_id)
