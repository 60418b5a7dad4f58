"""Moves in advance: their two buttons on the prompt, and the private line that says what was chosen."""

from bot.state.table import AdvanceMove
from bot.table.table import Table
from bot.ui.core.markup import Markup, small
from bot.ui.core.message import Button, button, custom_id
from bot.ui.core.texts import Texts


def advance_buttons(table: Table) -> list[Button]:
    """Everyone sees the same two, so they depend on nobody's choice. Empty if no person can still bet."""
    state = table.state
    seats = [n for n, seat in enumerate(state.players) if not seat.computer and table.may_bet(n)]
    if not seats:
        return []
    t, ids = Texts(state.language).plain, ("advance", state.id, table.cards_id)
    prices = {stay.cost for stay in map(table.way_to_stay, seats) if stay}
    # Those who have bet already owe less. The label has the most that anyone would pay.
    most = max(prices, default=0)
    if most:
        label = t("button-auto-call-at" if len(prices - {0}) == 1 else "button-auto-call-up-to", price=most)
    else:
        label = t("button-auto-call-check" if prices else "button-auto-call")
    return [
        button(t("button-auto-fold"), custom_id(*ids)),
        button(label, custom_id(*ids, table.standing, most), disabled=not prices),
    ]


def advance_line(chosen: AdvanceMove | None, t: Texts) -> Markup | None:
    if chosen is None:
        return None
    if chosen.call_price is None:
        return small(t("advance-fold-chosen"))
    return small(t("advance-call-chosen", price=chosen.call_price))
