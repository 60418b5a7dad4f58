"""The button that posts a private page to the channel."""

from typing import Any

from discord import ButtonStyle, ui

from bot.ui.core.message import button
from bot.ui.core.texts import Texts


def share_button(custom_id: str, t: Texts) -> ui.Button[Any]:
    return button(t.plain("reference-share"), custom_id, ButtonStyle.primary)
