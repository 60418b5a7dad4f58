"""The daily deal's screens: its terms, a hand, the score with the server's ranking, and the shared score."""

from datetime import datetime

from discord import ButtonStyle, SelectOption

from bot.solo.daily import FULL_POINTS, Daily
from bot.solo.ladder import CRANE
from bot.state.solo import YOU, SoloHand
from bot.store.daily_scores import Ranking
from bot.store.days import date_of
from bot.ui.core.markup import Markup, heading, lines, small
from bot.ui.core.message import Message, Row, button, custom_id, menu
from bot.ui.core.texts import Texts
from bot.ui.pages.member_names import names_of
from bot.ui.pages.sharing import share_button
from bot.ui.solo.hand import hand_message, move_rows
from bot.ui.solo.ladder import menu_button, name_of, strength_of

_GOOD, _FAIR = 8, 4


def terms_message(daily: Daily, today: int, run: int, next_try: datetime | None, t: Texts) -> Message:
    start_id = custom_id("daily-start", daily.game.name, daily.step)
    start = button(t.plain("button-daily-start"), start_id, ButtonStyle.success, disabled=bool(next_try))
    parts = [
        _title(daily, today, t),
        t("daily-deal-terms", name=name_of(CRANE, t)),
        t("daily-deal-run", days=run) if run else None,
        t("daily-deal-tried", when=next_try) if next_try else None,
    ]
    return Message(lines(parts), rows=[[start], [menu_button(daily.game, t)]])


def daily_hand_message(daily: Daily, t: Texts) -> Message:
    game, view, names = daily.game, daily.hand.view, [name_of(CRANE, t)]
    at, rows = (game.name, daily.step), list[Row]()
    if daily.points:
        rows = [[button(t.plain("button-daily-score"), custom_id("daily-score", *at), ButtonStyle.success)]]
    elif view.result:
        rows = [[button(t.plain("button-next-hand"), custom_id("daily-next", *at), ButtonStyle.success)]]
    else:
        rows = move_rows(game, view, names, custom_id("daily-move", *at), t)
        rows.append([menu_button(game, t)])
    title = small(t("daily-deal-hand", number=daily.place + 1, hands=len(daily.hands)))
    return hand_message(game, view, names, t, above=title, below=strength_of(view, t), rows=rows)


def score_message(
    daily: Daily, user_id: int, ranking: Ranking | None, next_try: datetime | None, t: Texts
) -> Message:
    """Outside a server there is no ranking."""
    at = daily.game.name, daily.step
    hands = [
        SelectOption(
            label=t.plain("daily-deal-hand-points", number=place + 1, points=points, most=FULL_POINTS),
            description=_first_cards(hand, t.plain),
            value=str(place),
        )
        for place, (hand, points) in enumerate(zip(daily.hands, daily.points, strict=True))
    ]
    parts = [
        _score(daily, t),
        _ranking(ranking, user_id, t) if ranking else small(t("daily-deal-no-server")),
        small(t("daily-deal-next", when=next_try)) if next_try else None,
    ]
    share = share_button(custom_id("daily-share", user_id, *at), t)
    return Message(
        lines(parts),
        rows=[
            menu(custom_id("daily-open", *at), t.plain("daily-deal-pick"), hands),
            [share, menu_button(daily.game, t)],
        ],
    )


def shared_score_message(daily: Daily, t: Texts) -> Message:
    return Message(lines([_score(daily, t), small(t("daily-deal-invitation"))]))


def _title(daily: Daily, day: int, t: Texts) -> Markup:
    year, month, day_of_month = date_of(day).isoformat().split("-")
    date = t("stats-date", year=year, month=month, day=day_of_month)
    return heading(t("daily-deal-title", game=t(f"game-{daily.game.name}"), date=date))


def _score(daily: Daily, t: Texts) -> Markup:
    squares = "".join("🟩" if each >= _GOOD else "🟨" if each >= _FAIR else "🟥" for each in daily.points)
    score = t("daily-deal-score", score=daily.score, most=FULL_POINTS * len(daily.points))
    return lines([_title(daily, daily.day, t), score, squares, t("daily-deal-run", days=daily.run)])


def _ranking(ranking: Ranking, user_id: int, t: Texts) -> Markup:
    listed = [
        t(
            "top-line",
            place=entry.place,
            name=name,
            chips=t.number(entry.score),
            yours="yes" if entry.user_id == user_id else "no",
        )
        for entry, name in zip(ranking.entries, names_of(ranking.entries, t), strict=True)
    ]
    return lines(["\n" + t("daily-deal-ranking", players=ranking.players), *listed]) if listed else Markup()


def _first_cards(hand: SoloHand, t: Texts) -> Markup:
    dealt = next(each.cards for each in hand.view.events if each.action == "dealt" and each.seat == YOU)
    return t.say(hand.setup.game.hand.describe(dealt, hand.setup.rules).name)
