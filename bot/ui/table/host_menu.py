"""The host's controls: pausing, removing a player, automatic deals, the lock and computers."""

from discord import SelectOption

from bot.games.house_rules import spell
from bot.state.table import TableState
from bot.table.table import Table
from bot.ui.core.markup import Markup, clip, tidy
from bot.ui.core.message import MENU_SIZE, Button, Row, button, custom_id, menu
from bot.ui.core.texts import Texts
from bot.ui.table.formats import display_of
from bot.ui.table.notices import names_of, setting_name
from bot.ui.table.people import with_distinct_names

LET_BACK = "back-"
"""Starts the value of a choice that undoes a removal."""

_PAUSE_MINUTES = (5, 10, 15, 30, 60)


def removal_menu(state: TableState, user_id: int, t: Texts, as_moderator: bool = False) -> Row:
    """Those whom that user can remove, and then those whom they can let back."""
    guests = [
        SelectOption(label=clip(tidy(seat.person.name), 100), value=str(seat.person.id))
        for seat in state.seats
        if not (seat.computer or seat.person.id == user_id or state.has_removed(seat.person.id))
    ]
    removed = [(str(person.id), tidy(person.name)) for person in state.removed]
    removed += [(mark, t("former-player")) for mark in state.removed_marks]
    may_return = [
        SelectOption(label=clip(t("host-let-back", name=name), 100), value=f"{LET_BACK}{who}")
        for who, name in reversed(removed)
        if state.moderator_removed(who) == as_moderator
    ]
    menu_id = custom_id("moderate" if as_moderator else "remove-player", state.id)
    hint = t("host-remove-or-let-back" if may_return else "host-remove")
    return menu(menu_id, hint, [*guests, *may_return][:MENU_SIZE])


def rows(table: Table, all_rules: Button, t: Texts) -> list[Row]:
    state = with_distinct_names(table.state)
    pauses = [SelectOption(label=t("host-minutes", minutes=each), value=str(each)) for each in _PAUSE_MINUTES]
    # An id names the value to set, so that a click on a page that is out of date does what its label says.
    switches = [
        button(t(f"host-{switch}", now=spell(is_on)), custom_id(switch, state.id, spell(not is_on)))
        for switch, is_on in (("auto-deal", state.auto_deal), ("lock", state.locked))
    ]
    if state.paused_until is not None:
        switches.append(button(t("host-resume"), custom_id("resume", state.id)))
    return [
        menu(custom_id("pause", state.id), t("host-pause"), pauses),
        removal_menu(state, state.host_id, t),
        [all_rules, *switches],
        display_of(state).computer_buttons(t),
    ]


def what_changed(before: TableState, after: TableState, t: Texts) -> Markup:
    """What the host's click did. The table's own message shows it too, but is above this page."""
    after = with_distinct_names(after)
    if changed := after.setup.differences(before.setup):
        return t("host-changed", settings=tuple(setting_name(name, t) for name in changed))
    removed_before, removed = (len(each.removed) + len(each.removed_marks) for each in (before, after))
    if removed > removed_before:
        return t("notice-removed", names=after.removed[-1].name)
    if removed < removed_before:
        return t("host-has-let-back")
    if len(after.seats) != len(before.seats):
        return t("host-seated", names=names_of(after.seats))
    if after.paused_until != before.paused_until:
        return t("host-has-paused", now=spell(after.paused_until is not None))
    if after.auto_deal != before.auto_deal:
        return t("host-has-set-auto-deal", now=spell(after.auto_deal))
    if after.locked != before.locked:
        return t("host-has-locked", now=spell(after.locked))
    return t("host-changed-nothing")
