"""What `/chips` shows: a balance, a gift and a member's movements."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.i18n import Phrase
from bot.state.table import Person
from bot.store.economy.accounts import Account
from bot.store.economy.chip_history import Movement
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import Message, Row, button, custom_id, embed
from bot.ui.core.texts import Texts
from bot.ui.pages.member_names import names_of
from bot.ui.pages.paging import Page


def refill_row(chips: int, t: Texts) -> Row:
    """The Refill button, or an empty row if no chips are on offer."""
    label = t.plain("button-refill", chips=chips)
    return [button(label, custom_id("refill"), ButtonStyle.success)] if chips else []


def balance_message(
    account: Account, name: str | None, advice: Sequence[Phrase | None], t: Texts, refill: int = 0
) -> Message:
    """`name` is None for the asker's own balance."""
    parts = [
        t("balance-own", chips=account.balance)
        if name is None
        else t("balance-other", name=name, chips=account.balance),
        t("balance-in-play", chips=account.in_play, total=account.worth) if account.in_play else None,
        *map(t.say, filter(None, advice)),
    ]
    return Message(lines(parts), rows=[refill_row(refill, t)])


def gift_message(giver: Person, receiver: Person, chips: int, t: Texts) -> Message:
    """It mentions the receiver, so that they hear of it."""
    giver_name, _ = names_of([giver, receiver], t)
    text = t("gift-made", giver=giver_name, receiver=Markup(f"<@{receiver.id}>"), chips=chips)
    return Message(text, mentions=[receiver.id])


def history_message(movements: list[Movement], user_id: int, page: Page, t: Texts) -> Message:
    listed = movements[: page.size]
    others = {(each.name, each.username): each for each in listed}
    names = dict(zip(others, names_of(list(others.values()), t), strict=True))
    text = lines(_movement_line(each, names[each.name, each.username], t) for each in listed)
    return Message(
        embed=embed(t("history-title"), text or t("history-empty"), footer=page.footer(len(movements), t)),
        rows=[page.buttons(len(movements), t, "history", user_id)],
    )


def _movement_line(movement: Movement, name: str, t: Texts) -> Markup:
    reason = t(
        f"reason-{movement.reason}",
        name=name,
        number=str(movement.hand_number),
        way="in" if movement.change > 0 else "out",
    )
    return t(
        "history-line",
        change=t.signed(movement.change),
        reason=reason,
        balance=movement.balance,
        when=movement.at,
    )
