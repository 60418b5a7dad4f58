"""What `/admin` shows: a server's settings, and the question before a new season."""

from typing import Any

from discord import ButtonStyle, ChannelType, Object, ui

from bot.store.guilds import GuildSettings
from bot.ui.core.markup import Markup, lines
from bot.ui.core.message import Message, button, custom_id, embed
from bot.ui.core.texts import Texts

_MOST_IN_A_MENU = 25
_CAN_HOLD_A_TABLE = [
    ChannelType.text,
    ChannelType.news,
    ChannelType.voice,
    ChannelType.forum,
    ChannelType.public_thread,
    ChannelType.private_thread,
]


def channel_links(channel_ids: tuple[int, ...]) -> tuple[Markup, ...]:
    return tuple(Markup(f"<#{each}>") for each in channel_ids)


def settings_message(settings: GuildSettings, t: Texts, saved: bool = False) -> Message:
    cap, channels = settings.gift_cap, settings.channels
    parts = [
        t("settings-language", language=t(f"language-{settings.language or 'auto'}")),
        t("settings-chips", starting=settings.starting_chips, daily=settings.daily_chips),
        t("settings-refills", chips=settings.refill_chips, times=settings.refills_per_day)
        if settings.has_refills
        else t("settings-refills-off"),
        t("settings-gifts-uncapped") if cap is None else t("settings-gifts", cap=cap),
        t("settings-stakes", least=settings.least_stake, most=settings.most_stake),
        t("settings-channels", count=len(channels), channels=channel_links(channels)),
    ]
    return Message(t("settings-saved") if saved else "", embed(t("settings-title"), lines(parts)))


def channels_message(settings: GuildSettings, t: Texts) -> Message:
    channels = settings.channels
    menu: ui.ChannelSelect[Any] = ui.ChannelSelect(
        custom_id=custom_id("channels"),
        placeholder=t.plain("channels-pick"),
        channel_types=_CAN_HOLD_A_TABLE,
        min_values=0,
        max_values=_MOST_IN_A_MENU,
        default_values=[Object(each) for each in channels],
    )
    anywhere = button(t.plain("channels-anywhere"), custom_id("channels", "any"), disabled=not channels)
    allowed = t("settings-channels", count=len(channels), channels=channel_links(channels))
    return Message(lines([allowed, t("channels-how")]), rows=[[menu], [anywhere]])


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
