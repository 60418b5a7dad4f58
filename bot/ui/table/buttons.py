"""The buttons on a table's message."""

from itertools import chain
from typing import Any

from discord import ButtonStyle, ui

from bot.computer import Level
from bot.games.moves import Kind, Option
from bot.games.state import BETTING
from bot.games.view import View
from bot.store.play.table_state import TableState
from bot.ui.core.message import Row, button, custom_id
from bot.ui.core.texts import Texts

_STYLES = {
    Kind.STAY: ButtonStyle.success,
    Kind.FOLD: ButtonStyle.secondary,
    Kind.RAISE: ButtonStyle.primary,
    Kind.ALL_IN: ButtonStyle.danger,
    Kind.CHOICE: ButtonStyle.primary,
}


def between_hands(state: TableState, decision: int, texts: Texts) -> list[Row]:
    if state.closed:
        return []
    t = texts.plain
    seats = [button(t("button-deal"), custom_id("deal", state.id, decision), ButtonStyle.success)]
    seats += _seat_buttons(state, t)
    seats.append(button(t("button-house-rules"), custom_id("house-rules", state.id)))

    computers = []
    if not state.has_dealt_for_chips:
        computers = [
            button(t("button-add-computer", level=level), custom_id("add-computer", state.id, level))
            for level in Level
        ]
    if state.practice:
        computers.append(button(t("button-remove-computer"), custom_id("remove-computer", state.id)))
    return [seats, computers]


def in_a_hand(state: TableState, view: View, decision: int, texts: Texts) -> list[Row]:
    t = texts.plain
    last_row = [button(t("button-my-cards"), custom_id("cards", state.id))]
    if state.practice:
        last_row.append(button(t("button-hint"), custom_id("hint", state.id)))
    last_row += _seat_buttons(state, t)

    moves = _Moves(state.id, decision, t)
    if not view.options:
        rows = [[button(t("button-pick"), custom_id("cards", state.id, decision), ButtonStyle.primary)]]
    elif view.phase == BETTING:
        rows = moves.betting_rows(view.options, view.standing)
    else:
        rows = [[moves.button(option) for option in view.options]]
    if all(state.players[seat].computer for seat in view.waiting):
        for move in chain(*rows):
            move.disabled = True
    return [*rows, last_row]


def _seat_buttons(state: TableState, t: Texts) -> list[ui.Button[Any]]:
    row = [
        button(t("button-join"), custom_id("join", state.id, state.revision)),
        button(t("button-leave"), custom_id("leave", state.id)),
    ]
    if not all(seat.accepted for seat in state.seats):
        row.append(
            button(t("button-accept"), custom_id("accept", state.id, state.revision), ButtonStyle.primary)
        )
    return row


class _Moves:
    def __init__(self, table_id: int, decision: int, texts: Texts) -> None:
        self._table_id, self._decision, self._texts = table_id, decision, texts

    def betting_rows(self, options: tuple[Option, ...], standing: int) -> list[list[ui.Button[Any]]]:
        """Each kind keeps its place, with a blank where there is none, so that no slip costs a stack."""
        stays, folds, all_ins = (
            [self.button(option) for option in options if option.kind is kind]
            for kind in (Kind.STAY, Kind.FOLD, Kind.ALL_IN)
        )
        raises = self._raises([option for option in options if option.kind is Kind.RAISE])
        if standing and not stays:
            all_ins[0].label = self._texts("button-all-in-to-stay", cost=options[-1].cost)
        first_row = [*(stays[:1] or [self._blank("stay")]), *folds, *stays[1:]]
        return [first_row, raises or [self._blank("raise")], all_ins or [self._blank("all-in")]]

    def button(self, option: Option, amount: int = 0) -> ui.Button[Any]:
        label = self._texts(f"action-{option.action}", cost=option.cost_of(amount))
        return button(
            label,
            custom_id("move", self._table_id, self._decision, option.action, amount),
            _STYLES[option.kind],
        )

    def _raises(self, options: list[Option]) -> list[ui.Button[Any]]:
        by_price: dict[int, tuple[Option, int]] = {}
        forms = []
        for option in options:
            for amount in option.sizes if option.amounts else (0,):
                by_price.setdefault(option.cost_of(amount), (option, amount))
            if option.amounts:
                form_id = custom_id("amount", self._table_id, self._decision, option.action)
                forms.append(button(self._texts("button-any-amount", action=option.action), form_id))
        return [*(self.button(*by_price[price]) for price in sorted(by_price)), *forms]

    def _blank(self, place: str) -> ui.Button[Any]:
        # About as wide as the button that it stands in for.
        return button("———", custom_id("blank", place), disabled=True)
