"""A call for players, and the list of a server's games."""

from collections.abc import Sequence

from bot.names import readable_name
from bot.state.table import Person, TableState
from bot.state.tournament import Tournament
from bot.tournament import sign_up
from bot.ui.core.markup import Markup, lines, mention, small
from bot.ui.core.message import Button, Message, embed
from bot.ui.core.texts import Texts
from bot.ui.pages.call_buttons import notify_button
from bot.ui.pages.paging import Page
from bot.ui.table.formats import display_of
from bot.ui.table.lobby import amounts_line
from bot.ui.table.notices import game_name
from bot.ui.tournament.parts import channel_link, enter_button, full_time, title


def table_call(state: TableState, caller: Person, called: Sequence[int]) -> Message:
    t = Texts(state.language)
    terms = t("notice-practice") if state.practice else amounts_line(state, t)
    join = display_of(state).seat_buttons(t.plain)[0]
    return _call(game_name(state.setup, t), terms, join, caller, called, t)


def sign_up_call(tournament: Tournament, caller: Person, called: Sequence[int]) -> Message:
    t = Texts(tournament.language)
    start = t("call-starts-at", at=full_time(tournament.starts_at)) if tournament.starts_at else None
    terms = lines([t("tournament-fee", fee=tournament.fee), start])
    return _call(title(tournament, t), terms, enter_button(tournament, t.plain), caller, called, t)


def _call(
    game: Markup, terms: Markup, join: Button, caller: Person, called: Sequence[int], t: Texts
) -> Message:
    parts = [
        t("call", name=readable_name(caller.name, caller.username), game=game),
        terms,
        lines(map(mention, called), " "),
        small(t("call-why")),
    ]
    return Message(lines(parts), rows=[[join, notify_button(t.plain, on=False)]], mentions=called)


def list_message(games: Sequence[TableState | Tournament], is_told: bool, page: Page, t: Texts) -> Message:
    skip, count = page.window
    fetched = games[skip : skip + count]
    listed = lines(
        _table_line(each, t) if isinstance(each, TableState) else _tournament_line(each, t)
        for each in fetched[: page.size]
    )
    return Message(
        embed=embed(t("list-title"), listed or t("list-empty"), footer=page.footer(len(fetched), t)),
        rows=[page.buttons(len(fetched), t, "table-list"), [notify_button(t.plain, on=not is_told)]],
    )


def _table_line(state: TableState, t: Texts) -> Markup:
    line = t(
        "list-table",
        channel=channel_link(state.channel_id),
        game=game_name(state.setup, t),
        taken=len(state.seats),
        seats=state.setup.rules.max_seats,
    )
    price = (
        t("list-practice")
        if state.practice
        else t("hand-price", stake=state.setup.stake, ante=state.setup.ante)
    )
    return lines([line, price, t("list-locked") if state.locked else None], " · ")


def _tournament_line(tournament: Tournament, t: Texts) -> Markup:
    return t(
        "list-sign-up" if tournament.status == "sign-up" else "list-tournament",
        channel=channel_link(tournament.channel_id),
        title=title(tournament, t),
        taken=len(tournament.entrants),
        seats=sign_up.capacity(tournament),
        fee=tournament.fee,
    )
