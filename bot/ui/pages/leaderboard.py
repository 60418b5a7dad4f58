"""The leaderboard, the end of a season, and the admins' menus for who is listed."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from discord import SelectOption

import card_images
from bot.store.economy.leaderboard import Ranking, Standing
from bot.ui.core.markup import Markup, clip, lines, tidy
from bot.ui.core.message import GOLD, Message, Picture, Row, button, custom_id, embed, menu
from bot.ui.core.texts import Texts
from bot.ui.pages.member_names import names_of
from bot.ui.pages.paging import Page
from bot.ui.pages.sharing import share_button

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_NAMED_IN_A_PLACE = 4
"""Everyone who has never played has the same chips, so a whole server may share a place."""


class Board(NamedTuple):
    """One page of one leaderboard."""

    season: int
    is_final: bool
    by: Ranking
    page: Page
    leaders: list[Standing]


def own_board_message(board: Board, user_id: int, own: Standing | None, t: Texts) -> Message:
    """With the member's own place, and their buttons."""
    if own is None:
        place = t("top-own-none")
    elif board.by is Ranking.WINNINGS:
        place = t("top-own-winnings", place=own.place, gain=t.signed(own.chips))
    else:
        place = t("top-own", place=own.place, chips=own.chips)
    other = Ranking.WINNINGS if board.by is Ranking.CHIPS else Ranking.CHIPS
    shown = user_id, board.season, board.by
    row = [
        *board.page.buttons(len(board.leaders), t, "board", *shown),
        button(t.plain(f"choice-top-{other}"), custom_id("board-by", user_id, board.season, other)),
        share_button(custom_id("share-board", *shown, board.page.number), t),
    ]
    return _board_message(board, lines([_listing(board, own, t), place], "\n\n"), [row], t)


def shared_board_message(board: Board, t: Texts) -> Message:
    return _board_message(board, _listing(board, None, t), [], t)


def _board_message(board: Board, text: str, rows: list[Row], t: Texts) -> Message:
    title = t("top-title-final" if board.is_final else "top-title", season=board.season)
    if board.by is Ranking.WINNINGS:
        title, note = t("top-title-winnings", title=title), t.plain("top-footer-winnings")
    else:
        note = Markup() if board.is_final else t.plain("top-footer")
    footer = lines([note, board.page.footer(len(board.leaders), t)], " · ")
    return Message(embed=embed(title, text, GOLD, footer), rows=rows)


def _listing(board: Board, own: Standing | None, t: Texts) -> Markup:
    listed = board.leaders[: board.page.size]
    if not listed:
        return t("top-empty-final" if board.is_final else "top-empty")
    # Someone on another page must not take a namesake on this one for themselves.
    is_listed = own is None or own.user_id in [each.user_id for each in listed]
    names = names_of(listed if own is None or is_listed else [*listed, own], t)
    return lines(
        t(
            "top-line",
            place=each.place,
            name=name,
            chips=t.signed(each.chips) if board.by is Ranking.WINNINGS else t.number(each.chips),
            yours="yes" if own and each.user_id == own.user_id else "no",
        )
        for each, name in zip(listed, names, strict=False)
    )


def new_season_message(season: int, starting_chips: int, podium: list[Standing], t: Texts) -> Message:
    """`podium` is that of the season before."""
    started = t("season-started", season=season, chips=starting_chips)
    if not podium:
        return Message(started)
    ended = season - 1
    places = [list(sharing) for _, sharing in groupby(podium, lambda each: each.place)]
    named = [each for sharing in places for each in sharing[:_NAMED_IN_A_PLACE]]

    def listing(t: Texts) -> Markup:
        names = dict(zip(named, names_of(named, t), strict=True))
        return lines(_podium_line(sharing, names, t) for sharing in places)

    def draw() -> bytes:
        # A step has no room for both names, so a namesake is shown by the username alone.
        names = {
            each: name if name == each.name else each.username or name
            for each, name in zip(named, names_of(named, t.plain), strict=True)
        }
        steps = [
            card_images.Place(each.place, names.get(each, ""), each.username, t.number(each.chips))
            for each in podium
        ]
        return card_images.podium_png(t.plain("season-podium-title", season=ended), steps)

    text = lines([t("season-ended", season=ended), listing(t), t("season-standings", season=str(ended))])
    alt = lines([t.plain("season-podium-title", season=ended), listing(t.plain)])
    return Message(lines([text, started], "\n\n"), picture=Picture(draw, alt))


def _podium_line(sharing: list[Standing], names: dict[Standing, str], t: Texts) -> Markup:
    named = [names[each] for each in sharing[:_NAMED_IN_A_PLACE]]
    medal, chips = _MEDALS[sharing[0].place], sharing[0].chips
    return t("season-place", medal=medal, names=named, more=len(sharing) - len(named), chips=chips)


def listing_menus_message(
    leaders: list[list[Standing]], unranked: list[Standing], page: Page, note: str, t: Texts
) -> Message:
    """`leaders` has a page of each ranking. Discord's own member menu would omit those who have left."""
    listed = list({each.user_id: each for some in leaders for each in some[: page.size]}.values())
    taken_off = unranked[: page.size]
    names = names_of([*listed, *taken_off], t.plain)
    fetched = max(map(len, [*leaders, unranked]))
    return Message(
        lines([note, t("ranked-how"), page.footer(fetched, t)]),
        rows=[
            _member_menu("off", listed, names[: len(listed)], page, t.plain),
            _member_menu("on", taken_off, names[len(listed) :], page, t.plain),
            page.buttons(fetched, t, "ranked-page"),
        ],
    )


def _member_menu(change: str, members: Sequence[Standing], names: Sequence[str], page: Page, t: Texts) -> Row:
    options = [
        SelectOption(label=clip(tidy(name), 100), value=str(each.user_id))
        for each, name in zip(members, names, strict=True)
    ]
    return menu(custom_id("ranked", change, page.number), t(f"ranked-pick-{change}"), options)
