"""What `/stats` and `/hands` show: a member's record, and their recent hands."""

from functools import partial

from discord import SelectOption

import card_images
from bot.solo.ladder import Ladder
from bot.store.economy.chip_history import Point
from bot.store.play.hand_history import ShownHand
from bot.store.play.records import Played, Record
from bot.store.play.reviewable import LastHand
from bot.store.tournaments.entries import TournamentRecord
from bot.ui.core.markup import Markup, clip, lines
from bot.ui.core.message import Message, Picture, button, custom_id, embed, menu
from bot.ui.core.texts import Texts
from bot.ui.pages.paging import Page
from bot.ui.solo.ladder import rung_lines


def stats_message(
    name: str,
    chips: int,
    records: list[Record],
    tournaments: TournamentRecord,
    points: list[Point],
    season: int,
    ladders: list[Ladder],
    t: Texts,
) -> Message:
    games = lines([_record(record, t) for record in records], "\n\n") or t("stats-none")
    others = _tournaments(tournaments, t), rung_lines(ladders, t)
    text = lines([t("stats-heading", name=name, chips=chips), games, *others], "\n\n")
    return Message(embed=embed(t("stats-title", season=season), text), picture=_chart(points, t.plain))


def hands_message(hands: list[Played], last: LastHand | None, user_id: int, page: Page, t: Texts) -> Message:
    review = []
    if last:
        label = t.plain("button-review-tournament" if last.in_tournament else "button-review-practice")
        review.append(button(label, custom_id("review", last.id)))
    if not hands:
        return Message(t("hands-none"), rows=[review])
    listed = hands[: page.size]
    options = [
        SelectOption(
            label=hand_name(hand.game, hand.number, t.plain),
            value=str(hand.number),
            description=clip(_outcome(hand, t.plain), 100),
        )
        for hand in listed
    ]
    pick = menu(custom_id("open-hand", user_id), t.plain("hands-pick"), options)
    text = lines(
        t("hands-line", hand=hand_name(hand.game, hand.number, t), outcome=_outcome(hand, t), when=hand.at)
        for hand in listed
    )
    return Message(
        embed=embed(t("hands-title"), text, footer=page.footer(len(hands), t)),
        rows=[pick, page.buttons(len(hands), t, "hands", user_id), review],
    )


def hand_name(game: str, number: int, t: Texts) -> Markup:
    return t("hand-title", game=t(f"game-{game}"), number=str(number))


def _outcome(hand: Played, t: Texts) -> Markup:
    return t("hands-void") if hand.void else lines([t.signed(hand.gain), _shown(hand.shown, t)], " · ")


def _shown(shown: ShownHand | None, t: Texts) -> Markup | None:
    if not shown:
        return None
    return t.say(shown.marked) if shown.marked else t("summary-plain", cards=shown.cards, hand=shown.name)


def _tournaments(record: TournamentRecord, t: Texts) -> Markup | None:
    entered, won, placed, net = record
    line = t("stats-tournaments", entered=entered, won=won, placed=placed, net=t.signed(net))
    return line if entered else None


def _record(record: Record, t: Texts) -> Markup:
    best = _shown(record.best_hand, t)
    totals = t(
        "stats-record",
        game=t(f"game-{record.game}"),
        played=record.played,
        won=record.won,
        percent=round(100 * record.won / record.played),
        net=t.signed(record.net),
    )
    pot = t("stats-biggest-pot", chips=record.biggest_pot) if record.biggest_pot else None
    return lines([totals, pot, t("stats-best-hand", hand=best) if best else None])


def _chart(points: list[Point], t: Texts) -> Picture | None:
    if not points:
        return None
    worths, since = [point.worth for point in points], points[0].at
    first, last = t("stats-date", year=f"{since:%Y}", month=f"{since:%m}", day=f"{since:%d}"), t("stats-now")
    alt = t(
        "stats-chart-alt", since=first, first=worths[0], last=worths[-1], least=min(worths), most=max(worths)
    )
    return Picture(partial(card_images.balance_png, t("stats-chart"), worths, first, last, t.number), alt)
