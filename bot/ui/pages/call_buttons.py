"""The buttons for calling players, and for asking to be called."""

from bot.ui.core.message import Button, button, custom_id
from bot.ui.core.texts import Texts


def call_button(route: str, game_id: int, t: Texts) -> Button:
    return button(t("button-call-players"), custom_id(route, game_id))


def notify_button(t: Texts, on: bool = True) -> Button:
    return button(t("button-notify-me" if on else "button-stop-notifying"), custom_id("notify", int(on)))
