"""The buttons on a table's public message.

Discord keeps the foot of a channel still, so a second click lands on whatever has taken the same place,
counted from the bottom. The bottom row therefore never holds a move: Deal gives way to My cards. It is also
short enough not to wrap on a phone.
"""

from itertools import chain

from discord import ButtonStyle, SelectOption

from bot.games.moves import Kind, Option
from bot.games.state import BETTING
from bot.games.view import View
from bot.state.table import TableState
from bot.ui.core.markup import Markup
from bot.ui.core.message import Button, Row, button, custom_id, menu
from bot.ui.core.texts import Texts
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
    return [pick, [*display_of(state).computer_buttons(t), *about], _deal_row(state, decision, t)]


def after_a_hand(state: TableState, view: View, decision: int, texts: Texts) -> list[Row]:
    if state.closed:
        return []
    t, extras = texts.plain, []
    if view.may_show is not None and not state.players[view.may_show].computer:
        show_id = custom_id("show", state.id, decision)
        extras.append(button(t("button-show-cards"), show_id, ButtonStyle.primary))
    extras.append(button(t("button-review"), custom_id("review", state.hand_id)))
    if not (display := display_of(state)).players_are_in_charge:
        return [extras, display.seat_buttons(t)]
    if sum(not seat.computer for seat in state.seats) > 1:
        extras.append(sit_out_button(state.id, t))
    return [[*extras, _house_rules_button(state, t)], _deal_row(state, decision, t)]


def in_a_hand(state: TableState, view: View, decision: int, advance: Row, texts: Texts) -> list[Row]:
    t = texts.plain
    my_cards = button(t("button-my-cards"), custom_id("cards", state.id))
    last_row = [my_cards, *display_of(state).hand_buttons(t), *_when_needed(state, t)]

    moves = _Moves(state, decision, t)
    if not view.options:
        rows = [[button(t("button-pick"), custom_id("cards", state.id, decision), ButtonStyle.primary)]]
    elif view.phase == BETTING:
        rows = moves.betting_rows(view.options)
    else:
        rows = [[moves.button(option) for option in view.options]]
    if all(state.players[seat].computer for seat in view.waiting):
        for move in chain(*rows):
            move.disabled = True
    return [*rows, advance, last_row]


def how_to_play_button(table_id: int, t: Texts) -> Button:
    return button(t("button-how-to-play"), custom_id("how-to-play", table_id))


def sit_out_button(table_id: int, t: Texts) -> Button:
    return button(t("button-sit-out"), custom_id("sit-out", table_id))


def option_label(state: TableState, option: Option, amount: int, t: Texts) -> Markup:
    other = "" if option.other is None else state.players[option.other].person.name
    return t.say(state.setup.game.button_label(option.action, option.cost_of(amount), other))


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
        """Each kind keeps its place, with a blank where there is none, so that no slip costs a stack."""
        stays, folds, all_ins = (
            [self.button(option) for option in options if option.kind is kind]
            for kind in (Kind.STAY, Kind.FOLD, Kind.ALL_IN)
        )
        first_row = [*(stays[:1] or [self.blank("stay")]), *folds, *stays[1:]]
        raises = self._raises([option for option in options if option.kind is Kind.RAISE])
        rest = [*(raises or [self.blank("raise")]), *all_ins]
        return [first_row, rest[:_ROW_SIZE], rest[_ROW_SIZE:]]

    def button(self, option: Option, amount: int = 0) -> Button:
        if option.kind is Kind.ALL_IN and option.is_call:
            label = self._texts("button-all-in-to-stay", cost=option.cost)
        else:
            label = option_label(self._state, option, amount, self._texts)
        move_id = custom_id("move", self._state.id, self._decision, option.action, amount)
        return button(label, move_id, _STYLES[option.kind])

    def _raises(self, options: list[Option]) -> list[Button]:
        """In the game's own order, whatever they cost, and only the first of any that cost the same."""
        by_price: dict[int, Button] = {}
        forms = []
        for option in options:
            for amount in option.sizes if option.amounts else (0,):
                by_price.setdefault(option.cost_of(amount), self.button(option, amount))
            if option.amounts:
                form_id = custom_id("amount", self._state.id, self._decision, option.action)
                forms.append(button(self._texts("button-any-amount", action=option.action), form_id))
        return [*by_price.values(), *forms]

    def blank(self, place: str) -> Button:
        # About as wide as the button that it stands in for.
        return button("———", custom_id("blank", place), disabled=True)
