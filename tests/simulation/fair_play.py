"""The referee's rules for one hand: no role gives power over another member's chips."""

from bot.table.roles import Role
from tests.simulation.intents import TIMER

FOLDS = ("die", "fold")


def check_folds(players, before, after, intent, by_choice, out_of_time):
    """`by_choice` is the seats that have left or chosen Auto-fold."""
    folded = {event.seat for event in after.events[len(before.events) :] if event.action in FOLDS}
    # To be marked as having left is to be folded when your turn comes.
    for seat in folded | (after.leavers - before.leavers):
        person = players[seat].person
        asked = intent.user_id == person.id and intent.kind in ("move", "advance", "leave", "erase")
        by_own_clock = intent is TIMER and (seat in out_of_time or players[seat].computer)
        assert asked or by_own_clock or seat in by_choice, (
            f"{person.name} was present, and folded by {intent}"
        )


def may_void(state, user_id, role):
    has_chips_in_it = not state.practice and user_id in [seat.person.id for seat in state.players]
    return role is Role.ADMIN or (role is Role.MODERATOR and not has_chips_in_it)


def check_void(state, intent):
    """`state` is from before the void. A table also voids its hand when it is idle or loses its channel."""
    if not (state.practice or intent is TIMER or intent.kind == "lose channel"):
        is_allowed = intent.kind == "void" and may_void(state, intent.user_id, intent.value)
        assert is_allowed, f"hand {state.hand_id} was voided by someone who may not: {intent}"
