"""A tournament's message before the start, and the reminder to its entrants."""

from datetime import UTC, datetime, timedelta

from discord import ButtonStyle

from bot.names import readable_name
from bot.state.tournament import Tournament
from bot.tournament import levels, sign_up
from bot.ui.core.markup import Markup, escape, lines, mention, small
from bot.ui.core.message import Message, Row, button, custom_id
from bot.ui.core.texts import Texts
from bot.ui.pages.call_buttons import call_button, notify_button
from bot.ui.table.lobby import house_rules_in_short
from bot.ui.tournament.parts import (
    Names,
    enter_button,
    full_time,
    how_to_play_button,
    names_of,
    prizes_line,
    title,
    title_line,
    with_every_name,
)


def sign_up_message(tournament: Tournament, t: Texts) -> Message:
    # Only an entrant's name is stored. Until they enter, Discord itself shows who used the command.
    organiser = names_of(tournament).get(tournament.organiser_id)
    terms = [
        title_line(tournament, t),
        small(t("tournament-organiser", who=organiser)) if organiser else None,
        _last_champion(tournament, t),
        t("tournament-fee", fee=tournament.fee),
        t(
            "tournament-terms",
            stack=levels.STARTING_STACK,
            stake=levels.OPENING_STAKE,
            minutes=levels.LEVEL_SECONDS[tournament.pace] // 60,
        ),
        t("tournament-turn", seconds=tournament.setup.turn_seconds),
        house_rules_in_short(tournament.setup, t),
        small(t("tournament-cards-by-dm")),
    ]

    def write(names: Names) -> str:
        entrants = [
            t("tournament-entrants", count=len(names), most=sign_up.capacity(tournament)),
            lines(map(escape, names.values()), ", "),
            prizes_line(tournament, t),
            _one_table_only(tournament, t),
        ]
        return lines([lines(terms), lines(entrants), _what_next(tournament, t)], "\n\n")

    finding = [call_button("call-to-sign-up", tournament.id, t.plain), notify_button(t.plain)]
    return Message(
        with_every_name(tournament, write),
        rows=[_buttons(tournament, t.plain), [how_to_play_button(tournament, t.plain), *finding]],
    )


def reminder_message(tournament: Tournament, t: Texts) -> Message:
    """It has buttons too, since the sign-up may be days up the channel."""
    user_ids = [entrant.id for entrant in tournament.entrants]
    when = datetime.fromtimestamp(sign_up.deadline(tournament), UTC)
    text = t("tournament-reminder", title=title(tournament, t), when=when)
    return Message(
        lines([text, lines(map(mention, user_ids), " ")]),
        rows=[_entry_buttons(tournament, t.plain)],
        mentions=user_ids,
    )


def _last_champion(tournament: Tournament, t: Texts) -> Markup | None:
    person = tournament.last_champion
    return t("night-last-champion", name=readable_name(person.name, person.username)) if person else None


def _one_table_only(tournament: Tournament, t: Texts) -> Markup | None:
    if not tournament.thread_obstacle:
        return None
    why = t("no-threads", why=tournament.thread_obstacle)
    return t("tournament-one-table", why=why, seats=sign_up.capacity(tournament))


def _what_next(tournament: Tournament, t: Texts) -> Markup:
    when = datetime.fromtimestamp(sign_up.deadline(tournament), UTC)
    if tournament.waits_for_channel:
        return t("tournament-waits-for-channel", when=when + timedelta(seconds=sign_up.LATEST_START))
    at = full_time(sign_up.deadline(tournament))
    if tournament.is_weekly:
        return t("night-starts-at", at=at, when=when)
    how = t(
        "tournament-starts-at" if tournament.starts_at else "tournament-starts-on-press", at=at, when=when
    )
    return lines([how, None if tournament.fee else small(t("tournament-how-to-fill"))])


def _entry_buttons(tournament: Tournament, t: Texts) -> Row:
    withdraw = button(t("button-withdraw-entry"), custom_id("tournament-withdraw", tournament.id))
    return [enter_button(tournament, t), withdraw]


def _buttons(tournament: Tournament, t: Texts) -> Row:
    if tournament.is_weekly:
        return _entry_buttons(tournament, t)
    row = [
        *_entry_buttons(tournament, t),
        button(t("button-start"), custom_id("tournament-start", tournament.id), ButtonStyle.primary),
    ]
    fill = button(t("button-fill"), custom_id("tournament-start", tournament.id, "fill"))
    return row if tournament.fee else [*row, fill]
