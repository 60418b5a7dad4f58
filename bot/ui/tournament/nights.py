"""A server's weekly nights, as `/tournament schedule` and `/tournament nights` show them."""

from collections.abc import Sequence

from discord import SelectOption

from bot.store.days import Calendar
from bot.store.tournaments.nights import Night
from bot.ui.core.markup import Markup, fit, lines, small
from bot.ui.core.message import Message, custom_id, menu
from bot.ui.core.texts import Texts
from bot.ui.table.notices import game_name
from bot.ui.tournament import clock_times
from bot.ui.tournament.parts import channel_link, full_time


def nights_message(
    nights: Sequence[Night], calendar: Calendar, may_stop: bool, t: Texts, note: str = ""
) -> Message:
    if not nights:
        return Message(lines([note, t("nights-none")]))
    # Numbered, as the menu cannot link a channel and two nights may differ in nothing else.
    listed = [f"{number}. {_described(night, calendar, t)}" for number, night in enumerate(nights, 1)]
    options = [
        SelectOption(
            label=f"{number}. {night_name(night, t.plain)}", value=f"{night.channel_id}:{night.weekday}"
        )
        for number, night in enumerate(nights, 1)
    ]
    return Message(
        fit(lines([note, *listed, small(t("nights-zone", zone=Markup(calendar.zone)))])),
        rows=[menu(custom_id("night-stop"), t.plain("nights-pick-to-stop"), options if may_stop else [])],
    )


def night_name(night: Night, t: Texts) -> Markup:
    weekday, time = t(f"choice-weekday-{night.weekday}"), clock_times.written(night.minute)
    return t("night-name", weekday=weekday, time=time, game=game_name(night.setup, t))


def _described(night: Night, calendar: Calendar, t: Texts) -> Markup:
    line = t(
        "night-line",
        name=night_name(night, t),
        channel=channel_link(night.channel_id),
        fee=night.fee,
        prize=night.prize,
        at=full_time(night.starts_at(calendar)),
    )
    return lines([line, small(t("night-skipped", why=night.skipped)) if night.skipped else None])
