"""Who sits at a table. Each function returns the next record, or raises a `Refusal`."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.games.outcome import Result
from bot.games.phrase import Refusal
from bot.games.setup import Setup
from bot.store.tables import Cause, Person, Seat, TableRecord

OWN_CHIPS = "own_chips"
"""Among the changes of terms, the end of practice."""
MOST_HANDS_SAT_OUT = 3


def require_seat(record: TableRecord, user_id: int) -> Seat:
    seat = record.seat_of(user_id)
    if seat is None:
        raise Refusal("table-not-seated")
    return seat


def require_host(record: TableRecord, user_id: int) -> None:
    if user_id != record.host_id:
        raise Refusal("table-host-only", host=require_seat(record, record.host_id).person.name)


def join(record: TableRecord, person: Person, computer: str = "", accepted: bool = True) -> TableRecord:
    if record.seat_of(person.id):
        raise Refusal("table-already-seated")
    if record.closing:
        raise Refusal("table-is-closing")
    if len(record.seats) >= record.setup.rules.max_seats:
        raise Refusal("table-full", seats=record.setup.rules.max_seats)
    seat = Seat(person, record.next_place, computer, accepted=accepted)
    return replace(record, seats=(*record.seats, seat), next_place=seat.place + 1)


def unseat(record: TableRecord, user_ids: Collection[int], why_empty: Cause = "empty") -> TableRecord:
    """The host's role passes on, and the table closes with its last person."""
    seats = tuple(seat for seat in record.seats if seat.person.id not in user_ids)
    people = [seat.person.id for seat in seats if not seat.computer]
    if not people:
        return replace(record, seats=seats, closed=record.closed or why_empty)
    heirs = [seat.person.id for seat in seats if seat.accepted and not seat.computer] or people
    return replace(record, seats=seats, host_id=record.host_id if record.host_id in people else heirs[0])


def reseat(record: TableRecord, seat: Seat) -> TableRecord:
    """The record with this seat in place of the same person's old one."""

    def swapped(seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return tuple(seat if old.place == seat.place else old for old in seats)

    return replace(record, seats=swapped(record.seats), players=swapped(record.players))


def add_computer(record: TableRecord, level: str, name: str) -> TableRecord:
    if record.has_dealt_for_chips:
        raise Refusal("table-no-computers")
    computer = Person(-record.next_place, name, name, record.language)
    return join(record, computer, level)


def remove_computer(record: TableRecord) -> TableRecord:
    computers = [seat.person.id for seat in record.seats if seat.computer]
    if not computers:
        raise Refusal("table-has-no-computer")
    record = unseat(record, computers[-1:])
    # Those who sat down to practise have not agreed to play for their own chips.
    return record if record.practice else _on_new_terms(record, [OWN_CHIPS])


def change_setup(record: TableRecord, setup: Setup) -> TableRecord:
    if len(record.seats) > setup.rules.max_seats:
        raise Refusal("table-too-many-seated", seated=len(record.seats), most=setup.rules.max_seats)
    changes = setup.differences(record.setup)
    return _on_new_terms(replace(record, setup=setup), changes) if changes else record


def begin_hand(record: TableRecord, hand_id: int, players: Sequence[Seat]) -> TableRecord:
    seats = tuple(seat._replace(sat_out=0 if seat in players else seat.sat_out + 1) for seat in record.seats)
    return replace(
        _retire_message(record),
        seats=seats,
        epoch=record.epoch + 1,
        hand_id=hand_id,
        players=tuple(players),
        has_dealt_for_chips=record.has_dealt_for_chips or not record.practice,
        voided="",
    )


def opener_among(record: TableRecord, players: Sequence[Seat]) -> int:
    return next((number for number, seat in enumerate(players) if seat.place >= record.opens_from), 0)


def end_hand(record: TableRecord, opener: int, result: Result) -> TableRecord:
    if result.next_opener is None:
        opens_from = record.players[opener].place + 1
    else:
        opens_from = record.players[result.next_opener].place
    # Someone who is never dealt in never runs out of time, and could hold a seat for ever.
    away = [seat.person.id for seat in record.seats if seat.away or seat.sat_out >= MOST_HANDS_SAT_OUT]
    return _close_if_due(unseat(replace(record, opens_from=opens_from), away, "away"))


def void_hand(record: TableRecord, why: Cause) -> TableRecord:
    seats = tuple(seat._replace(away=False) for seat in record.seats)
    return _close_if_due(replace(record, seats=seats, epoch=record.epoch + 1, hand_id=None, voided=why))


def _close_if_due(record: TableRecord) -> TableRecord:
    return replace(record, closed="asked") if record.closing else record


def _on_new_terms(record: TableRecord, changes: Sequence[str]) -> TableRecord:
    if not all(seat.accepted for seat in record.seats):
        changes = [*record.changes, *changes]
    seats = tuple(
        seat._replace(accepted=bool(seat.computer) or seat.person.id == record.host_id)
        for seat in record.seats
    )
    lobby = _retire_message(record) if record.hand_id else record
    return replace(
        lobby,
        seats=seats,
        epoch=record.epoch + 1,
        terms=record.terms + 1,
        changes=tuple(dict.fromkeys(changes)),
        hand_id=None,
        voided="",
    )


def _retire_message(record: TableRecord) -> TableRecord:
    return replace(record, message_id=None, retired_id=record.message_id or record.retired_id)
