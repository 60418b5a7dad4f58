"""Weekly nights: putting one on the schedule, and opening or skipping its sign-up when that is due.

A night moves on a week in the transaction that opens or skips it, so none is opened twice.
"""

from collections.abc import Collection

from bot.games.setup import MAX_LIMIT_IN_STAKES
from bot.i18n import Refusal
from bot.state.table import NOBODY
from bot.state.tournament import Tournament
from bot.store import guilds
from bot.store.days import Calendar, date_of
from bot.store.db.connection import Session
from bot.store.guilds import MAX_HANDOUT, GuildSettings
from bot.store.tournaments import nights, saved
from bot.store.tournaments.nights import WEEK, Night, Skipped
from bot.tournament import levels

MOST_NIGHTS = 7
"""In a server. It bounds their sign-ups, which open even if the server has its most tournaments."""
LEAST_NOTICE = 600
"""Seconds. A sign-up that could open only later than this before its start is skipped."""


def schedule(tx: Session, night: Night, now: float) -> Night:
    """From the first day that there is time for, with the weekday of `night.day`."""
    settings = guilds.settings(tx, night.guild_id)
    require_fee_in_range(night.fee, settings)
    if not 0 <= night.prize <= MAX_HANDOUT:
        raise Refusal("admin-amount-range", least=0, most=MAX_HANDOUT)
    taken = {(each.channel_id, each.weekday) for each in nights.in_guild(tx, night.guild_id)}
    if len(taken | {(night.channel_id, night.weekday)}) > MOST_NIGHTS:
        raise Refusal("night-too-many", most=MOST_NIGHTS)
    a_week_ago = settings.calendar.day_of(now) - WEEK
    night = night._replace(day=a_week_ago + (night.day - a_week_ago) % WEEK)
    while _is_too_late(night, settings.calendar, now) or nights.was_held(tx, night):
        night = night.a_week_later()
    nights.save(tx, night)
    return night


def a_day_that_is(weekday: int) -> int:
    """Monday is 0."""
    return (weekday - date_of(0).weekday()) % WEEK


def stop(tx: Session, guild_id: int, channel_id: int, weekday: int) -> Night:
    for night in nights.in_guild(tx, guild_id):
        if (night.channel_id, night.weekday) == (channel_id, weekday):
            nights.delete(tx, night)
            return night
    raise Refusal("night-gone")


def forget_channels(tx: Session, guild_id: int, deleted: Collection[int]) -> None:
    for night in nights.in_guild(tx, guild_id):
        if night.channel_id in deleted:
            nights.delete(tx, night)


def open_due(tx: Session, guild_id: int, now: float) -> list[Tournament]:
    """A sign-up that is due and cannot open is tried again until it is too late."""
    settings, opened = guilds.settings(tx, guild_id), []
    for stored in nights.in_guild(tx, guild_id):
        night = stored
        while _is_too_late(night, settings.calendar, now):
            night = night.a_week_later(_obstacle(tx, night, settings) or "offline")
        if now >= night.opens_at(settings.calendar) and not _obstacle(tx, night, settings):
            opened.append(_open(tx, night, settings, now))
            night = night.a_week_later()
        if night != stored:
            nights.save(tx, night)
    return opened


def require_fee_in_range(fee: int, settings: GuildSettings) -> None:
    if not 0 <= fee <= _largest_fee(settings):
        raise Refusal("tournament-fee-range", most=_largest_fee(settings))


def require_channel_until(session: Session, guild_id: int, channel_id: int, until: float) -> None:
    """Otherwise anyone could keep a night out of its channel with a sign-up of their own."""
    calendar = guilds.calendar(session, guild_id)
    for night in nights.in_guild(session, guild_id):
        if night.channel_id == channel_id and night.opens_at(calendar) < until:
            raise Refusal("night-needs-channel")


def _largest_fee(settings: GuildSettings) -> int:
    """No more than can be staked on one hand, so that a fee is no way round the server's limit."""
    return settings.most_stake * MAX_LIMIT_IN_STAKES


def _is_too_late(night: Night, calendar: Calendar, now: float) -> bool:
    return now > night.starts_at(calendar) - LEAST_NOTICE


def _obstacle(session: Session, night: Night, settings: GuildSettings) -> Skipped:
    if not settings.allows_channel(night.channel_id, None):
        return "channel"
    is_busy = any(each.channel_id == night.channel_id for each in saved.unfinished(session, night.guild_id))
    return "busy" if is_busy else ""


def _open(tx: Session, night: Night, settings: GuildSettings, now: float) -> Tournament:
    row = saved.create(tx, night.guild_id, night.channel_id, night.setup.game.name, night.day, night.prize)
    tournament = Tournament(
        *(row, night.guild_id, night.channel_id, settings.language or night.language, NOBODY),
        setup=night.setup.for_tournament(levels.OPENING_STAKE),
        fee=min(night.fee, _largest_fee(settings)),
        pace=night.pace,
        opened_at=now,
        starts_at=night.starts_at(settings.calendar),
        thread_obstacle=night.thread_obstacle,
        night_on=night.day,
        server_prize=night.prize,
        last_champion=nights.last_champion(tx, night),
    )
    saved.save(tx, tournament, now)
    return tournament
