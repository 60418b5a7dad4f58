"""The order, style and label of the buttons that make moves, at a table and when playing alone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.games.game import Game
from bot.games.moves import Kind, Option
from bot.games.state import BETTING
from bot.ui.core.markup import Markup
from bot.ui.core.message import Button, button, custom_id
from bot.ui.core.texts import Texts
from bot.ui.table.panel import pick_label

_STYLES = {
    Kind.STAY: ButtonStyle.success,
    Kind.FOLD: ButtonStyle.secondary,
    Kind.RAISE: ButtonStyle.primary,
    Kind.ALL_IN: ButtonStyle.danger,
    Kind.CHOICE: ButtonStyle.primary,
    Kind.PICK: ButtonStyle.primary,
}


def move_label(game: Game, option: Option, amount: int, name_of: Callable[[int], str], t: Texts) -> Markup:
    """`name_of` names a seat, for a move that is aimed at one."""
    if option.cards:  # Only a pick has any.
        return pick_label(option, t)
    if option.is_call and option.kind is Kind.ALL_IN:
        return t("button-all-in-to-stay", cost=option.cost)
    other = "" if option.other is None else name_of(option.other)
    return t.say(game.button_label(option.action, option.cost_of(amount), other))


class MoveButtons(NamedTuple):
    game: Game
    name_of: Callable[[int], str]
    t: Texts
    move_id: str
    """The start of each button's id, which the action and the amount follow."""
    form_id: str = ""
    """The same for the button that asks for an amount. Without it, there is no such button."""

    def rows(self, phase: str, options: Sequence[Option]) -> list[list[Button]]:
        """In betting, first: stay, fold, the plain raise. Then the other sizes, and All in."""
        if phase != BETTING:
            return [[self.button(option) for option in options]]
        # An all-in that only calls has the place of Call, or the fold would slide there.
        stays = [self.button(option) for option in options if option.kind is Kind.STAY or option.is_call]
        folds = [self.button(option) for option in options if option.kind is Kind.FOLD]
        all_ins = [self.button(each) for each in options if each.kind is Kind.ALL_IN and not each.is_call]
        shares = self.game.shares
        raises = [option for option in options if option.kind is Kind.RAISE]
        sizes = [
            self.button(option, amount)
            for option in raises
            if option.action not in shares
            for amount in (self._sizes(option) if option.amounts else (0,))
        ]
        forms = [self._form_button(option) for option in raises if option.amounts and self.form_id]
        # With no check or call, the smallest bet is the way to stay in, and the fold keeps its place.
        plain = [*stays[:1], *sizes[:1], *stays[1:]]
        return [[*plain[:1], *folds, *plain[1:]], [*sizes[1:], *self._shares(raises), *forms, *all_ins]]

    def button(self, option: Option, amount: int = 0) -> Button:
        label = move_label(self.game, option, amount, self.name_of, self.t)
        # What custom_id gives, at less cost: every move draws about seven of these.
        return button(label, f"{self.move_id}:{option.action}:{amount}", _STYLES[option.kind])

    def _sizes(self, option: Option) -> Sequence[int]:
        """A short stack may afford none of the usual sizes, and with no form could then not raise."""
        assert option.amounts
        return option.sizes if option.sizes or self.form_id else option.amounts[:1]

    def _shares(self, raises: list[Option]) -> list[Button]:
        """One that is too small or too large to bet is greyed out, so that the others do not slide."""
        actions, offered = self.game.shares, {option.action: option for option in raises}
        if offered.keys().isdisjoint(actions):
            return []
        return [self.button(offered[each]) if each in offered else self._greyed_out(each) for each in actions]

    def _greyed_out(self, action: str) -> Button:
        label = self.t(f"action-{action}", cost="").strip()
        return button(label, custom_id("not-offered", action), disabled=True)

    def _form_button(self, option: Option) -> Button:
        label = self.t("button-any-amount", action=option.action)
        return button(label, custom_id(self.form_id, option.action))
