"""The buttons on a table's public message. A phone wraps each row, so every button costs room."""

from functools import partial
from typing import NamedTuple

from discord import ButtonStyle, SelectOption
from msgspec.structs import replace

from bot.games.moves import Option
from bot.games.view import View
from bot.state.table import TableState
from bot.table.finding_players import obstacle_to_calling
from bot.ui.core.markup import Markup
from bot.ui.core.message import Button, Row, button, custom_id, menu
from bot.ui.core.texts import Texts
from bot.ui.pages.call_buttons import call_button, notify_button
from bot.ui.table.formats import display_of
from bot.ui.table.move_buttons import MoveButtons, move_label

_ROW_SIZE = 5
_LINE_ON_A_PHONE = 3


def in_the_lobby(state: TableState, decision: int, texts: Texts) -> list[Row]:
    t = texts.plain
    presets = [
        SelectOption(label=t(f"preset-{name}"), value=name, default=rules == state.setup.rules)
        for name, rules in state.setup.game.presets.items()
    ]
    pick = menu(custom_id("preset", state.id), t("lobby-pick-preset"), presets)
    about = how_to_play_button(state.id, t), _house_rules_button(state, t)
    call = [] if obstacle_to_calling(state) else [call_button("call-to-table", state.id, t)]
    finding = [*call, notify_button(t)]
    return [pick, [*display_of(state).computer_buttons(t), *about], finding, _deal_row(state, decision, t)]


def after_a_hand(state: TableState, view: View, decision: int, texts: Texts) -> list[Row]:
    if state.closed:
        return []
    t, display = texts.plain, display_of(state)
    about = [
        button(t("button-review"), custom_id("review", state.hand_id)),
        button(t("button-details"), custom_id("details", state.id, state.hand_id)),
        how_to_play_button(state.id, t),
    ]
    if view.may_show is not None and not state.players[view.may_show].computer:
        show_id = custom_id("show", state.id, decision)
        about.insert(0, button(t("button-show-cards"), show_id, ButtonStyle.primary))
    if not display.players_are_in_charge:
        return [about, display.seat_buttons(t)]
    about.append(_house_rules_button(state, t))
    seats = _deal_row(state, decision, t)
    if _may_sit_out(state):  # Beside the house rules, it takes no line of its own on a phone.
        (about if len(about) < _ROW_SIZE else seats).append(sit_out_button(state.id, t))
    return [about, *_in_rows(seats)]


class BesideTheMoves(NamedTuple):
    always: list[Button]
    if_there_is_room: list[Button]


def beside_the_moves(state: TableState, texts: Texts) -> BesideTheMoves:
    t = texts.plain
    my_cards = button(t("button-my-cards"), custom_id("cards", state.id))
    always = [
        my_cards,
        how_to_play_button(state.id, t),
        *display_of(state).hand_buttons(t),
        *_when_needed(state, t),
    ]
    # The reveal and the answer to Leave have Sit out too, so it gets no row of its own.
    return BesideTheMoves(always, [sit_out_button(state.id, t)] if _may_sit_out(state) else [])


def in_a_hand(
    state: TableState,
    view: View,
    decision: int,
    advance: Row,
    beside: BesideTheMoves,
    is_crowded: bool,
    texts: Texts,
) -> list[Row]:
    t = texts.plain
    if view.options:
        move_id, form_id = custom_id("move", state.id, decision), custom_id("amount", state.id, decision)
        moves = MoveButtons(state.setup.game, partial(_name_of, state), t, move_id, form_id)
        rows, first = moves.rows(view.phase, view.options), []
    else:
        pick = button(t("button-pick"), custom_id("cards", state.id, decision), ButtonStyle.primary)
        rows, first = [], [pick]
    if all(state.players[seat].computer for seat in view.waiting):
        first, *rows = ([replace(move, disabled=True) for move in row] for row in (first, *rows))
    others = [*first, *beside.always]
    # On a crowded prompt, one more line of buttons would push the deadline or the shown cards out of sight.
    if len(others) < _ROW_SIZE and not (is_crowded and len(others) == _LINE_ON_A_PHONE):
        others += beside.if_there_is_room
    return [*rows, advance, *_in_rows(others)]


def how_to_play_button(table_id: int, t: Texts) -> Button:
    return button(t("button-how-to-play"), custom_id("how-to-play", table_id))


def sit_out_button(table_id: int, t: Texts) -> Button:
    return button(t("button-sit-out"), custom_id("sit-out", table_id))


def option_label(state: TableState, option: Option, amount: int, t: Texts) -> Markup:
    return move_label(state.setup.game, option, amount, partial(_name_of, state), t)


def _name_of(state: TableState, number: int) -> str:
    return state.players[number].person.name


def _may_sit_out(state: TableState) -> bool:
    return display_of(state).players_are_in_charge and sum(not seat.computer for seat in state.seats) > 1


def _in_rows(buttons: list[Button]) -> list[Row]:
    return [buttons[start : start + _ROW_SIZE] for start in range(0, len(buttons), _ROW_SIZE)]


def _deal_row(state: TableState, decision: int, t: Texts) -> list[Button]:
    deal = button(t("button-deal"), custom_id("deal", state.id, decision), ButtonStyle.success)
    return [deal, *display_of(state).seat_buttons(t), *_when_needed(state, t)]


def _house_rules_button(state: TableState, t: Texts) -> Button:
    return button(t("button-house-rules"), custom_id("house-rules", state.id))


def _when_needed(state: TableState, t: Texts) -> list[Button]:
    row = []
    if not all(seat.accepted for seat in state.seats):
        row.append(
            button(
                t("button-accept"), custom_id("accept", state.id, state.terms_version), ButtonStyle.primary
            )
        )
    if any(seat.broke and seat.may_refill for seat in state.seats):
        row.append(button(t("button-table-refill"), custom_id("refill"), ButtonStyle.primary))
    return row
