"""The buttons on a table's public message. A phone wraps each row, so every button costs room."""

from typing import NamedTuple

from discord import ButtonStyle, SelectOption

from bot.games.moves import Kind, Option
from bot.games.state import BETTING
from bot.games.view import View
from bot.state.table import TableState
from bot.table.finding_players import obstacle_to_calling
from bot.ui.core.markup import Markup
from bot.ui.core.message import Button, Row, button, custom_id, menu
from bot.ui.core.texts import Texts
from bot.ui.pages.call_buttons import call_button, notify_button
from bot.ui.table.formats import display_of

_ROW_SIZE = 5
_STYLES = {
    Kind.STAY: ButtonStyle.success,
    Kind.FOLD: ButtonStyle.secondary,
    Kind.RAISE: ButtonStyle.primary,
    Kind.ALL_IN: ButtonStyle.danger,
    Kind.CHOICE: ButtonStyle.primary,
}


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
    # The reveal has Sit out too, so it gets no row of its own.
    return BesideTheMoves(always, [sit_out_button(state.id, t)] if _may_sit_out(state) else [])


def in_a_hand(
    state: TableState, view: View, decision: int, advance: Row, beside: BesideTheMoves, texts: Texts
) -> list[Row]:
    t = texts.plain
    moves, first = _Moves(state, decision, t), []
    if not view.options:
        rows, first = (
            [],
            [button(t("button-pick"), custom_id("cards", state.id, decision), ButtonStyle.primary)],
        )
    elif view.phase == BETTING:
        rows = moves.betting_rows(view.options)
    else:
        rows = [[moves.button(option) for option in view.options]]
    if all(state.players[seat].computer for seat in view.waiting):
        first, *rows = ([move._replace(disabled=True) for move in row] for row in (first, *rows))
    others = [*first, *beside.always]
    if len(others) < _ROW_SIZE:
        others += beside.if_there_is_room
    return [*rows, advance, *_in_rows(others)]


def how_to_play_button(table_id: int, t: Texts) -> Button:
    return button(t("button-how-to-play"), custom_id("how-to-play", table_id))


def sit_out_button(table_id: int, t: Texts) -> Button:
    return button(t("button-sit-out"), custom_id("sit-out", table_id))


def option_label(state: TableState, option: Option, amount: int, t: Texts) -> Markup:
    other = "" if option.other is None else state.players[option.other].person.name
    return t.say(state.setup.game.button_label(option.action, option.cost_of(amount), other))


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


class _Moves:
    def __init__(self, state: TableState, decision: int, texts: Texts) -> None:
        self._state, self._decision, self._texts = state, decision, texts

    def betting_rows(self, options: tuple[Option, ...]) -> list[list[Button]]:
        """First: stay, fold, the plain raise. Then the other sizes, cheapest first, and All in."""
        stays, folds, all_ins = (
            [self.button(option) for option in options if option.kind is kind]
            for kind in (Kind.STAY, Kind.FOLD, Kind.ALL_IN)
        )
        shares = self._state.setup.game.shares
        raises = [option for option in options if option.kind is Kind.RAISE]
        sizes = [
            self.button(option, amount)
            for option in raises
            if option.action not in shares
            for amount in (option.sizes if option.amounts else (0,))
        ]
        forms = [self._form_button(option) for option in raises if option.amounts]
        # With no check or call, the smallest bet is the way to stay in, and the fold keeps its place.
        plain = [*stays[:1], *sizes[:1], *stays[1:]]
        return [[*plain[:1], *folds, *plain[1:]], [*sizes[1:], *self._shares(raises), *forms, *all_ins]]

    def button(self, option: Option, amount: int = 0) -> Button:
        if option.kind is Kind.ALL_IN and option.is_call:
            label = self._texts("button-all-in-to-stay", cost=option.cost)
        else:
            label = option_label(self._state, option, amount, self._texts)
        move_id = custom_id("move", self._state.id, self._decision, option.action, amount)
        return button(label, move_id, _STYLES[option.kind])

    def _shares(self, raises: list[Option]) -> list[Button]:
        """One that is too small or too large to bet is greyed out, so that the others do not slide."""
        actions, offered = self._state.setup.game.shares, {option.action: option for option in raises}
        if offered.keys().isdisjoint(actions):
            return []
        return [self.button(offered[each]) if each in offered else self._greyed_out(each) for each in actions]

    def _greyed_out(self, action: str) -> Button:
        label = self._texts(f"action-{action}", cost="").strip()
        return button(label, custom_id("not-offered", action), disabled=True)

    def _form_button(self, option: Option) -> Button:
        form_id = custom_id("amount", self._state.id, self._decision, option.action)
        return button(self._texts("button-any-amount", action=option.action), form_id)
