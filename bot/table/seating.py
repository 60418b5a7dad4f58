"""Who sits at a table. Each function returns the next state, or raises a `Refusal`."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.games.outcome import Result
from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.store.play.table_state import OWN_CHIPS, PRACTICE, Cause, Person, Seat, TableState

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
    """The state with this seat in place of the same person's old one."""

    def swapped(seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return tuple(seat if old.place == seat.place else old for old in seats)

    return replace(state, seats=swapped(state.seats), players=swapped(state.players))


def add_computer(state: TableState, level: str, name: str) -> TableState:
    if state.has_dealt_for_chips:
        raise Refusal("table-no-computers")
    computer = Person(-state.next_place, name, name, state.language)
    return join(replace(state, bankroll=PRACTICE), computer, level)


def remove_computer(state: TableState) -> TableState:
    computers = [seat.person.id for seat in state.seats if seat.computer]
    if not computers:
        raise Refusal("table-has-no-computer")
    state = unseat(state, computers[-1:])
    # Those who sat down to practise have not agreed to play for their own chips.
    return state if len(computers) > 1 else _revised(replace(state, bankroll=OWN_CHIPS), [OWN_CHIPS])


def change_setup(state: TableState, setup: Setup) -> TableState:
    if len(state.seats) > setup.rules.max_seats:
        raise Refusal("table-too-many-seated", seated=len(state.seats), most=setup.rules.max_seats)
    changes = setup.differences(state.setup)
    return _revised(replace(state, setup=setup), changes) if changes else state


def ready_to_play(state: TableState) -> list[Seat]:
    if len(state.seats) < 2:
        raise Refusal("deal-alone", computers="no" if state.has_dealt_for_chips else "yes")
    ready = [seat for seat in state.seats if seat.accepted]
    if len(ready) < 2:
        raise Refusal("deal-not-accepted", names=names([seat for seat in state.seats if not seat.accepted]))
    return ready


def names(seats: Sequence[Seat]) -> tuple[str, ...]:
    return tuple(seat.person.name for seat in seats)


def begin_hand(state: TableState, hand_id: int, players: Sequence[Seat]) -> TableState:
    seats = tuple(
        seat._replace(hands_missed=0 if seat in players else seat.hands_missed + 1) for seat in state.seats
    )
    return replace(
        state,
        seats=seats,
        epoch=state.epoch + 1,
        hand_id=hand_id,
        players=tuple(players),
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
    away = [seat.person.id for seat in state.seats if seat.away or seat.hands_missed >= MOST_HANDS_SAT_OUT]
    return _close_if_due(unseat(replace(state, opens_from=opens_from), away, "away"))


def void_hand(state: TableState, why: Cause) -> TableState:
    seats = tuple(seat._replace(away=False) for seat in state.seats)
    return _close_if_due(replace(state, seats=seats, epoch=state.epoch + 1, hand_id=None, voided=why))


def _close_if_due(state: TableState) -> TableState:
    return replace(state, closed="asked") if state.closing else state


def _revised(state: TableState, changes: Sequence[str]) -> TableState:
    if not all(seat.accepted for seat in state.seats):
        changes = [*state.changes, *changes]
    seats = tuple(
        seat._replace(accepted=bool(seat.computer) or seat.person.id == state.host_id) for seat in state.seats
    )
    return replace(
        state,
        seats=seats,
        epoch=state.epoch + 1,
        revision=state.revision + 1,
        changes=tuple(dict.fromkeys(changes)),
        hand_id=None,
        voided="",
    )
