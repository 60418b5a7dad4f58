"""Lines on the table as a whole, which the lobby, the prompt and the reveal share."""

from collections.abc import Iterable
from datetime import UTC, datetime

from bot.games.setup import Setup
from bot.state.table import OWN_CHIPS, Seat, TableState
from bot.table.clock import Clock
from bot.ui.core.commands import command_name
from bot.ui.core.markup import Markup, lines, small
from bot.ui.core.texts import Texts
from bot.ui.table.formats import display_of


def game_name(setup: Setup, t: Texts) -> Markup:
    return t(f"game-{setup.game.name}")


def setting_name(setting: str, t: Texts) -> Markup:
    return t(f"rule-{setting.replace('_', '-')}")


def hand_title(state: TableState, t: Texts) -> Markup:
    return display_of(state).title(game_name(state.setup, t), t)


def title_with_price(state: TableState, t: Texts) -> Markup:
    """For a message with Join on it, which nobody should press without knowing what a hand costs."""
    price = t("hand-price", stake=state.setup.stake, ante=state.setup.ante)
    return small(
        lines([hand_title(state, t), price if display_of(state).players_are_in_charge else None], " · ")
    )


def names_of(seats: Iterable[Seat]) -> tuple[str, ...]:
    return tuple(seat.person.name for seat in seats)


def time_in(seconds: float, now: float) -> datetime:
    return datetime.fromtimestamp(round(now + seconds), UTC)


def notices(state: TableState, t: Texts) -> list[Markup]:
    """What everyone at the table should know, whatever it is doing."""
    if state.closed:
        return [t(f"closed-{state.closed}", command=command_name(state.setup.game.name, t))]
    # A hand's title says so already.
    found = [t("notice-practice")] if state.practice and not state.hand_id else []
    if undecided := names_of(seat for seat in state.seats if not seat.accepted):
        if OWN_CHIPS in state.changes and not state.practice:
            found.append(t("notice-own-chips"))
        if changed := tuple(setting_name(name, t) for name in state.changes if name != OWN_CHIPS):
            found.append(t("notice-changed", settings=changed))
        found.append(t("notice-accept", names=undecided))
    if resting := names_of(seat for seat in state.seats if seat.sitting_out):
        found.append(t("notice-sitting-out", names=resting))
    if may_refill := names_of(seat for seat in state.seats if seat.broke and seat.may_refill):
        found.append(t("notice-refill", names=may_refill))
    if broke := names_of(seat for seat in state.seats if seat.broke and not seat.may_refill):
        found.append(t("notice-broke", names=broke, need=state.setup.ante + 1))
    by_host = {each.id for each in state.removed if not state.moderator_removed(each.id)}
    if leaving := names_of(seat for seat in state.seats if seat.person.id in by_host):
        found.append(t("notice-removed-after-hand", names=leaving))
    if removed := names_of(seat for seat in state.unseated if seat.person.id in by_host):
        found.append(t("notice-removed", names=removed))
    if leaving := names_of(seat for seat in state.seats if state.moderator_removed(seat.person.id)):
        found.append(t("notice-moderator-removed-after-hand", names=leaving))
    if removed := names_of(seat for seat in state.unseated if state.moderator_removed(seat.person.id)):
        found.append(t("notice-moderator-removed", names=removed))
    # It stays through the next hand, since a reveal is on show for only a few seconds.
    if state.new_host_at in (state.fresh_starts, state.fresh_starts - 1) and (
        host := state.seat_of(state.host_id)
    ):
        found.append(t("notice-new-host", name=host.person.name))
    if state.stakes_allowed:
        found.append(
            t("notice-stake-not-allowed", least=state.stakes_allowed[0], most=state.stakes_allowed[1])
        )
    if state.locked:
        found.append(t("notice-locked"))
    if state.closing:
        found.append(t("notice-closing"))
    return found


def next_deal(state: TableState, clock: Clock, now: float, t: Texts) -> Markup | None:
    if state.closed:
        return None
    if why_not := display_of(state).why_no_deal(t):
        return why_not
    if state.paused_until is not None:
        return t("notice-paused", when=time_in(clock.seconds_paused, now))
    if clock.seconds_to_deal is not None:
        return t("notice-next-hand", when=time_in(clock.seconds_to_deal, now))
    return None
