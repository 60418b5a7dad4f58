"""What `/chips` shows: a balance, the leaderboard and a member's movements."""

from bot.games.phrase import Phrase
from bot.store.history import Movement
from bot.store.members import Account
from bot.store.standings import Standing
from bot.ui.markup import Markup, lines
from bot.ui.pages import Page
from bot.ui.screen import GOLD, Screen, embed
from bot.ui.texts import Texts


def name_or_erased(name: str | None, t: Texts) -> str:
    return t("erased-member") if name is None else name


def balance_screen(account: Account, name: str | None, advice: Phrase | None, t: Texts) -> Screen:
    """The asker's own has no name."""
    parts = [
        t("balance-own", chips=account.balance)
        if name is None
        else t("balance-other", name=name, chips=account.balance),
        t("balance-in-play", chips=account.in_play, total=account.worth) if account.in_play else None,
        t.say(advice) if advice else None,
    ]
    return Screen(lines(parts))


def top_screen(leaders: list[Standing], own: Standing, season: int, page: Page, t: Texts) -> Screen:
    def line(standing: Standing) -> Markup:
        yours = "yes" if standing.user_id == own.user_id else "no"
        return t("top-line", place=standing.place, name=standing.name, chips=standing.worth, yours=yours)

    paragraphs = [lines(map(line, leaders[: page.size])), t("top-own", place=own.place, chips=own.worth)]
    footer = lines([t.plain("top-footer"), page.footer(len(leaders), t)], " · ")
    return Screen(
        embed=embed(t("top-title", season=season), lines(paragraphs, "\n\n"), GOLD, footer),
        rows=[page.buttons(len(leaders), t, "top", own.user_id)],
    )


def history_screen(movements: list[Movement], user_id: int, page: Page, t: Texts) -> Screen:
    text = lines(_movement_line(movement, t) for movement in movements[: page.size]) or t("history-empty")
    return Screen(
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
