"""What `/admin` shows: a server's settings, and the question before a new season."""

from collections.abc import Iterable
from typing import Any

from discord import ButtonStyle, ChannelType, Object, ui

from bot.i18n import Refusal
from bot.store.guilds import GuildSettings
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import MENU_SIZE, Message, button, custom_id, embed
from bot.ui.core.reply import Reply
from bot.ui.core.texts import Texts

_CAN_HOLD_A_TABLE = [
    ChannelType.text,
    ChannelType.news,
    ChannelType.voice,
    ChannelType.forum,
    ChannelType.public_thread,
    ChannelType.private_thread,
]


def channel_links(channel_ids: Iterable[int]) -> tuple[Markup, ...]:
    return tuple(Markup(f"<#{each}>") for each in channel_ids)


def require_allowed_channel(reply: Reply, settings: GuildSettings, refusal: str) -> None:
    """`refusal` is the id of the text that lists the allowed channels."""
    if not settings.allows_channel(reply.channel_id, getattr(reply.interaction.channel, "parent_id", None)):
        found = _still_there(settings, reply)
        raise Refusal(refusal, channels=channel_links(found)) if found else Refusal("channels-all-gone")


def _still_there(settings: GuildSettings, reply: Reply) -> tuple[int, ...]:
    guild = reply.interaction.guild
    if guild is None or guild.unavailable:  # Its channels are not known just now.
        return settings.channels
    return tuple(filter(guild.get_channel_or_thread, settings.channels))


def _allowed_channels(settings: GuildSettings, reply: Reply) -> Markup:
    found = _still_there(settings, reply)
    if settings.channels and not found:
        return reply.texts("channels-all-gone")
    return reply.texts("settings-channels", count=len(found), channels=channel_links(found))


def settings_message(settings: GuildSettings, reply: Reply, saved: bool = False) -> Message:
    cap, t = settings.gift_cap, reply.texts
    parts = [
        t("settings-language", language=t(f"language-{settings.language or 'auto'}")),
        t("settings-zone", zone=Markup(settings.calendar.zone)),
        t("settings-chips", starting=settings.starting_chips, daily=settings.daily_chips),
        t("settings-refills", chips=settings.refill_chips, times=settings.refills_per_day)
        if settings.has_refills
        else t("settings-refills-off"),
        t("settings-gifts-uncapped") if cap is None else t("settings-gifts", cap=cap),
        t("settings-stakes", least=settings.least_stake, most=settings.most_stake),
        _allowed_channels(settings, reply),
    ]
    return Message(t("settings-saved") if saved else "", embed(t("settings-title"), lines(parts)))


def channels_message(settings: GuildSettings, reply: Reply) -> Message:
    channels, t = settings.channels, reply.texts
    menu: ui.ChannelSelect[Any] = ui.ChannelSelect(
        custom_id=custom_id("channels"),
        placeholder=t.plain("channels-pick"),
        channel_types=_CAN_HOLD_A_TABLE,
        min_values=0,
        max_values=MENU_SIZE,
        default_values=[Object(each) for each in _still_there(settings, reply)],
    )
    anywhere = button(t.plain("channels-anywhere"), custom_id("channels", "any"), disabled=not channels)
    return Message(lines([_allowed_channels(settings, reply), t("channels-how")]), rows=[[menu], [anywhere]])


def season_question(season: int, settings: GuildSettings, t: Texts, again: bool = False) -> Message:
    chips = settings.starting_chips
    label = t.plain("season-confirm", season=season)
    start = button(label, custom_id("season", season, chips), ButtonStyle.danger)
    return Message(
        lines(
            [t("season-chips-changed") if again else None, t("season-question", season=season, chips=chips)]
        ),
        rows=[[start, button(t.plain("button-cancel"), custom_id("cancel"))]],
    )
