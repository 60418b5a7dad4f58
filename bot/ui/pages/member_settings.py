"""What `/settings` shows."""

from bot.store.member_settings import MemberSettings
from bot.ui.core.markup import lines
from bot.ui.core.message import Message
from bot.ui.core.texts import Texts


def member_settings_message(settings: MemberSettings, t: Texts, saved: bool) -> Message:
    parts = [
        t("settings-saved") if saved else None,
        t("my-settings-title"),
        t("my-settings-dms", state="on" if settings.dms else "off"),
        t("my-settings-ping", when=t(f"choice-ping-{settings.ping}")),
        t("my-settings-squeeze", state="on" if settings.squeeze else "off"),
    ]
    return Message(lines(parts))
