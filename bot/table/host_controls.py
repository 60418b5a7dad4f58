"""What a host or a moderator may change. Each function returns the next state, or raises a `Refusal`."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.setup import Setup
from bot.i18n import Refusal
from bot.state.table import OWN_CHIPS, PRACTICE, Person, Sitting, TableState
from bot.table import seating
from bot.table.roles import Role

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


def remove(state: TableState, user_id: int, in_hand: bool, by_moderator: bool = False) -> TableState:
    """Someone who was dealt in plays the hand out, or the host could win any pot by removing the rival."""
    seat, is_host_themself = state.seat_of(user_id), user_id == state.host_id and not by_moderator
    if seat is None or seat.computer or is_host_themself or state.has_removed(user_id):
        raise Refusal("table-cannot-remove")
    removed = (*state.removed, seat.person)[-MOST_REMOVED:]
    remembered = {*(str(person.id) for person in removed), *state.removed_marks}
    by_moderators = (*state.removed_by_moderator, *([str(user_id)] if by_moderator else []))
    state = replace(
        state, removed=removed, removed_by_moderator=tuple(who for who in by_moderators if who in remembered)
    )
    if in_hand:
        return seating.without_as_host(state, [user_id])
    return seating.unseat(replace(state, unseated=(*state.unseated, seat)), [user_id])


def require_may_moderate(state: TableState, moderator_id: int, role: Role, player_id: int | None) -> None:
    if role is Role.MEMBER:
        raise Refusal("remove-moderators-only")
    if player_id == moderator_id:
        raise Refusal("remove-not-yourself")
    # Otherwise a moderator could take over any table that they sat down at.
    if player_id == state.host_id and state.seat_of(moderator_id) and role is not Role.ADMIN:
        raise Refusal("remove-own-host")


def let_back(state: TableState, who: str, by_moderator: bool = False) -> TableState:
    """`who` is a user's id, or the tombstone of someone who has deleted their data.

    A host cannot undo a moderator's removal, nor a moderator a host's.
    """
    if state.moderator_removed(who) != by_moderator:
        raise Refusal("let-back-not-by-moderator" if by_moderator else "let-back-moderators-only")
    gone = next((person for person in state.removed if str(person.id) == who), None)
    return replace(
        state,
        removed=tuple(person for person in state.removed if person != gone),
        removed_marks=tuple(mark for mark in state.removed_marks if mark != who),
        removed_by_moderator=tuple(each for each in state.removed_by_moderator if each != who),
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
