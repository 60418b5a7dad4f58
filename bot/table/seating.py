"""Who sits at a table, and who is dealt in. Each function returns the next state, or raises a `Refusal`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from bot.games.outcome import Result
from bot.i18n import Refusal
from bot.names import distinct_names
from bot.state.table import Cause, Person, Seat, TableState

MOST_HANDS_MISSED = 3
MOST_TABLES_OF_A_HOST = 3
"""In one server."""


def require_seat(state: TableState, user_id: int) -> Seat:
    seat = state.seat_of(user_id)
    if seat is None:
        raise Refusal("table-not-seated")
    return seat


def names(state: TableState, seats: Sequence[Seat]) -> tuple[str, ...]:
    """Their names, told apart from those of everyone else at the table."""
    people = [seat.person for seat in state.seats]
    distinct = distinct_names((person.name, person.username) for person in people)
    return tuple(distinct[people.index(seat.person)] for seat in seats)


# Coming and going


def join(state: TableState, person: Person, computer: str = "", accepted: bool = True) -> TableState:
    if seat := state.seat_of(person.id):
        if not seat.sitting_out:
            raise Refusal("table-already-seated")
        return reseat(state, seat._replace(sitting_out=False))
    if state.closing:
        raise Refusal("table-is-closing")
    if state.has_removed(person.id):
        raise removed_refusal(state, person.id)
    # Someone who has played here and lost their seat may still come back.
    if state.locked and not computer and person.id not in [each.id for each in state.people]:
        raise Refusal("table-locked")
    if len(state.seats) >= state.setup.rules.max_seats:
        raise Refusal("table-full", seats=state.setup.rules.max_seats)
    place = _old_place(state, person.id)
    seat = Seat(person, state.next_place if place is None else place, computer, accepted=accepted)
    seats = tuple(sorted((*state.seats, seat), key=lambda each: each.place))
    unseated = tuple(each for each in state.unseated if each.person.id != person.id)
    return replace(state, seats=seats, unseated=unseated, next_place=max(state.next_place, seat.place + 1))


def removed_refusal(state: TableState, who: int | str) -> Refusal:
    return Refusal("table-removed-by-moderator" if state.moderator_removed(who) else "table-removed")


def _old_place(state: TableState, user_id: int) -> int | None:
    """With a new place each time, someone who left and joined after every hand would open them all."""
    places = {total.person.id: total.place for total in state.sitting.totals}
    return (places | {seat.person.id: seat.place for seat in state.players}).get(user_id)


def sit_out(state: TableState, user_id: int) -> TableState:
    return reseat(state, require_seat(state, user_id)._replace(sitting_out=True))


def unseat(state: TableState, user_ids: Collection[int], why_empty: Cause = "empty") -> TableState:
    """The host's role passes on, and the table closes with its last person."""
    seats = tuple(seat for seat in state.seats if seat.person.id not in user_ids)
    state = replace(state, seats=seats)
    if not (candidates := _possible_hosts(state)):
        return replace(state, closed=state.closed or why_empty)
    if state.host_id in candidates:
        return state
    return replace(state, host_id=candidates[0], new_host_at=state.fresh_starts)


def without_as_host(state: TableState, user_ids: Collection[int]) -> TableState:
    """A host who is only playing their last hand out must not be able to empty the table first."""
    heirs = [user_id for user_id in _possible_hosts(state) if user_id not in user_ids]
    if state.host_id in user_ids and heirs:
        return replace(state, host_id=heirs[0], new_host_at=state.fresh_starts)
    return state


def within_hosting_limit(state: TableState, hosted: Mapping[int, int], playing: bool) -> TableState:
    """Pass over a new host who has all the tables that one may have. If everyone has, the table closes."""
    for user_id in _possible_hosts(state):
        if hosted.get(user_id, 0) < MOST_TABLES_OF_A_HOST:
            return replace(state, host_id=user_id)
    return replace(state, closing=True, closed="" if playing else "hosts")


def _possible_hosts(state: TableState) -> list[int]:
    """In seat order, except that anyone who has been removed or has yet to accept the rules comes last."""
    people = [seat for seat in state.seats if not seat.computer]
    people.sort(key=lambda seat: (state.has_removed(seat.person.id), not seat.accepted))
    return [seat.person.id for seat in people]


def reseat(state: TableState, seat: Seat) -> TableState:
    """The state with this seat in place of the same person's old one."""

    def swapped(seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return tuple(seat if old.place == seat.place else old for old in seats)

    return replace(state, seats=swapped(state.seats), players=swapped(state.players))


# From hand to hand


def ready_to_play(state: TableState, by_itself: bool) -> list[Seat]:
    """Who is dealt in, if they have the chips."""
    if len(state.seats) < 2:
        raise Refusal("deal-alone", computers="no" if state.has_dealt_for_chips else "yes")
    ready = [seat for seat in state.seats if _is_ready(seat, by_itself)]
    if len(ready) >= 2:
        return ready
    if undecided := [seat for seat in state.seats if not seat.accepted]:
        raise Refusal("deal-not-accepted", names=names(state, undecided))
    raise Refusal("deal-sitting-out", names=names(state, [seat for seat in state.seats if seat not in ready]))


def can_deal_by_itself(state: TableState) -> bool:
    ready = [seat for seat in state.seats if _is_ready(seat, by_itself=True) and not seat.broke]
    is_held = not state.auto_deal or state.paused_until is not None or state.stakes_allowed
    return not is_held and len(ready) >= 2 and not all(seat.computer for seat in ready)


def _is_ready(seat: Seat, by_itself: bool) -> bool:
    return seat.accepted and not seat.sitting_out and (seat.active or bool(seat.computer) or not by_itself)


def begin_hand(state: TableState, hand_id: int, number: int | None, players: Sequence[Seat]) -> TableState:
    places = {seat.place for seat in players}
    seats = tuple(
        seat._replace(hands_missed=0, active=True, broke=False)
        if seat.place in places
        else seat._replace(hands_missed=0 if seat.sitting_out else seat.hands_missed + 1, active=False)
        for seat in state.seats
    )
    return replace(
        state,
        seats=seats,
        fresh_starts=state.fresh_starts + 1,
        hand_id=hand_id,
        hand_number=number,
        players=tuple(players),
        unseated=(),
        advance_moves=(),
        voided="",
    )


def opener_among(state: TableState, players: Sequence[Seat]) -> int:
    return next((number for number, seat in enumerate(players) if seat.place >= state.opens_from), 0)


def pass_the_opening(state: TableState, opener: int, result: Result) -> TableState:
    if result.next_opener is None:
        return replace(state, opens_from=state.players[opener].place + 1)
    return replace(state, opens_from=state.players[result.next_opener].place)


def unseat_absentees(state: TableState) -> TableState:
    # Someone who is never dealt in never runs out of time, and could hold a seat for ever.
    gone = tuple(
        seat
        for seat in state.seats
        if seat.away or seat.hands_missed >= MOST_HANDS_MISSED or state.has_removed(seat.person.id)
    )
    all_removed = all(state.has_removed(seat.person.id) for seat in gone)
    why_empty: Cause = "empty" if gone and all_removed else "away"
    return unseat(replace(state, unseated=gone), [seat.person.id for seat in gone], why_empty)


def void_hand(state: TableState, why: Cause) -> TableState:
    seats = tuple(seat._replace(away=False) for seat in state.seats)
    voided = replace(
        state, seats=seats, fresh_starts=state.fresh_starts + 1, hand_id=None, advance_moves=(), voided=why
    )
    removed = tuple(seat for seat in seats if state.has_removed(seat.person.id))
    if removed:
        voided = unseat(replace(voided, unseated=removed), [seat.person.id for seat in removed])
    return close_if_asked(voided)


def close_if_asked(state: TableState) -> TableState:
    return replace(state, closed="asked") if state.closing else state
