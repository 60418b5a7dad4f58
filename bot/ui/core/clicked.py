"""The message that a click or a form came from."""

from collections.abc import Sequence
from typing import NamedTuple, cast

import discord

from bot.ui.core.api import Json, attachments_of


class ClickedMessage(NamedTuple):
    id: int
    is_private: bool
    attachments: Sequence[Json]


def leave_clicked_messages_unparsed(client: discord.Client) -> None:
    """Move each from `Interaction.message` into `Interaction.data`, as plain JSON.

    discord.py would build an object for every button on it, and none of them is used.
    """
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def move_then_parse(payload: Json) -> None:
        if "message" in payload:
            payload = payload.copy()
            payload["data"] = payload["data"] | {"message": payload.pop("message")}
        parse(payload)

    parsers["INTERACTION_CREATE"] = move_then_parse


def clicked_message(interaction: discord.Interaction) -> ClickedMessage | None:
    if (message := cast(Json, interaction.data).get("message")) is None:
        return None
    is_private = bool(message.get("flags", 0) & discord.MessageFlags.ephemeral.flag)
    return ClickedMessage(int(message["id"]), is_private, attachments_of(message))
