"""What `/chips` shows: a balance, the leaderboard and a member's movements."""

from discord import ButtonStyle

from bot.i18n import Phrase
from bot.store.economy.accounts import Account
from bot.store.economy.chip_history import Movement
from bot.store.economy.leaderboard import Standing
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import GOLD, Message, Row, button, custom_id, embed
from bot.ui.core.texts import Texts
from bot.ui.pages.paging import Page


def name_or_erased(name: str | None, t: Texts) -> str:
    return t("erased-member") if name is None else name


def refill_row(chips: int, t: Texts) -> Row:
    """The Refill button, or an empty row if no chips are on offer."""
    label = t.plain("button-refill", chips=chips)
    return [button(label, custom_id("refill"), ButtonStyle.success)] if chips else []


def balance_message(
    account: Account, name: str | None, advice: Phrase | None, t: Texts, refill: int = 0
) -> Message:
    """`name` is None for the asker's own balance."""
    parts = [
        t("balance-own", chips=account.balance)
        if name is None
        else t("balance-other", name=name, chips=account.balance),
        t("balance-in-play", chips=account.in_play, total=account.worth) if account.in_play else None,
        t.say(advice) if advice else None,
    ]
    return Message(lines(parts), rows=[refill_row(refill, t)])


def top_message(leaders: list[Standing], own: Standing, season: int, page: Page, t: Texts) -> Message:
    def line(standing: Standing) -> Markup:
        yours = "yes" if standing.user_id == own.user_id else "no"
        return t("top-line", place=standing.place, name=standing.name, chips=standing.worth, yours=yours)

    paragraphs = [lines(map(line, leaders[: page.size])), t("top-own", place=own.place, chips=own.worth)]
    footer = lines([t.plain("top-footer"), page.footer(len(leaders), t)], " · ")
    return Message(
        embed=embed(t("top-title", season=season), lines(paragraphs, "\n\n"), GOLD, footer),
        rows=[page.buttons(len(leaders), t, "top", own.user_id)],
    )


def history_message(movements: list[Movement], user_id: int, page: Page, t: Texts) -> Message:
    text = lines(_movement_line(movement, t) for movement in movements[: page.size]) or t("history-empty")
    return Message(
        embed=embed(t("history-title"), text, footer=page.footer(len(movements), t)),
        rows=[page.buttons(len(movements), t, "history", user_id)],
    )


def _movement_line(movement: Movement, t: Texts) -> Markup:
    reason = t(
        f"reason-{movement.reason}",
        name=name_or_erased(movement.name, t),
        number=str(movement.hand_id),
        way="in" if movement.change > 0 else "out",
    )
    return t(
        "history-line",
        change=t.signed(movement.change),
        reason=reason,
        balance=movement.balance,
        when=movement.at,
    )
