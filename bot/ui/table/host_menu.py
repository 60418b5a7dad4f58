"""The host's controls: pausing, removing a player, automatic deals, the lock and computers."""

from typing import Any

from discord import SelectOption, ui

from bot.games.house_rules import spell
from bot.table.table import Table
from bot.ui.core.markup import clip, tidy
from bot.ui.core.message import Row, button, custom_id
from bot.ui.core.texts import Texts
from bot.ui.table.formats import display_of
from bot.ui.table.people import with_distinct_names

LET_BACK = "back-"
"""Starts the value of a choice that undoes a removal."""

_PAUSE_MINUTES = (5, 10, 15, 30, 60)
_MENU_SIZE = 25


def rows(table: Table, t: Texts) -> list[Row]:
    state = with_distinct_names(table.state)
    pauses = [SelectOption(label=t("host-minutes", minutes=each), value=str(each)) for each in _PAUSE_MINUTES]
    guests = [
        SelectOption(label=clip(tidy(seat.person.name), 100), value=str(seat.person.id))
        for seat in state.seats
        if not (seat.computer or seat.person.id == state.host_id or state.has_removed(seat.person.id))
    ]
    removed = [(str(person.id), tidy(person.name)) for person in state.removed]
    removed += [(mark, t("former-player")) for mark in state.removed_marks]
    guests += [
        SelectOption(label=clip(t("host-let-back", name=name), 100), value=f"{LET_BACK}{who}")
        for who, name in reversed(removed)
    ]
    # An id names the value to set, so that a double click does not undo itself.
    switches = [
        button(t("host-auto-deal", now=spell(state.auto_deal)), _switch("auto-deal", table, state.auto_deal)),
        button(t("host-lock", now=spell(state.locked)), _switch("lock", table, state.locked)),
    ]
    if state.paused_until is not None:
        switches.append(button(t("host-resume"), custom_id("resume", state.id)))
    return [
        _menu(custom_id("pause", state.id), t("host-pause"), pauses),
        _menu(
            custom_id("remove-player", state.id),
            t("host-remove-or-let-back" if removed else "host-remove"),
            guests[:_MENU_SIZE],
        ),
        switches,
        display_of(state).computer_buttons(t),
    ]


def _switch(route: str, table: Table, now: bool) -> str:
    return custom_id(route, table.state.id, spell(not now))


def _menu(menu_id: str, placeholder: str, options: list[SelectOption]) -> Row:
    menu: ui.Select[Any] = ui.Select(custom_id=menu_id, placeholder=placeholder, options=options)
    return [menu] if options else []
