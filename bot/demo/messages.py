"""A message as the page draws it. Embeds and components keep the shape that Discord gives them."""

import io
import re
from dataclasses import dataclass
from typing import Any

import discord
from PIL import Image

_USER_MENTION = re.compile(r"<@!?(\d{1,20})>")
_SIZE_MARK = re.compile(r"^(-#|#+) ")


@dataclass(frozen=True, slots=True)
class File:
    name: str
    content: bytes
    content_type: str
    pixels: tuple[int, int] | None
    """A picture's width and height, so that the page can leave room for it before it loads."""

    @classmethod
    async def read(cls, attachment: discord.Attachment) -> "File":
        content = await attachment.read()
        if attachment.content_type != "image/png":
            return cls(attachment.filename, content, "application/octet-stream", None)
        with Image.open(io.BytesIO(content)) as picture:
            return cls(attachment.filename, content, attachment.content_type, picture.size)


def message_json(message: discord.Message, files: dict[int, File]) -> dict[str, Any]:
    """Ids are strings, since JavaScript's numbers cannot hold them."""
    interaction = message.interaction_metadata
    is_answer = interaction and message.type is discord.MessageType.chat_input_command
    return {
        "id": str(message.id),
        "author": str(message.author.id),
        "bot": message.author.bot,
        "time": message.created_at.timestamp(),
        "edited": message.edited_at is not None,
        "private": message.flags.ephemeral,
        "thinking": message.flags.loading,
        "commandUser": str(interaction.user.id) if interaction and is_answer else None,
        "content": message.system_content if message.is_system() else message.content,
        "embeds": [embed.to_dict() for embed in message.embeds],
        "rows": [[_control_json(control) for control in row.children] for row in _rows(message)],
        "attachments": [
            {
                "id": str(attachment.id),
                "name": attachment.filename,
                "url": attachment.url,
                "alt": attachment.description or attachment.filename,
                "bytes": attachment.size,
                "spoiler": attachment.is_spoiler(),
                "pixels": files[attachment.id].pixels,
            }
            for attachment in message.attachments
        ],
    }


def quote_json(message: discord.Message) -> dict[str, str]:
    """What a reply shows of the message that it replies to: its first line, in the usual size."""
    text = message.content or next((embed.title for embed in message.embeds if embed.title), "")
    return {"author": str(message.author.id), "text": _SIZE_MARK.sub("", text.partition("\n")[0])}


def _control_json(control: discord.Button | discord.SelectMenu | discord.TextInput) -> dict[str, Any]:
    chosen = control.default_values if isinstance(control, discord.SelectMenu) else []
    return {**control.to_dict(), "default_values": [str(each.id) for each in chosen]}


def users_named_in(message: discord.Message) -> set[int]:
    text = f"{message.content} {[embed.to_dict() for embed in message.embeds]}"
    users = {message.author.id, *map(int, _USER_MENTION.findall(text))}
    return users | {message.interaction_metadata.user.id} if message.interaction_metadata else users


def controls_of(message: discord.Message) -> dict[str, discord.Component]:
    """Its buttons and menus that can be used, by custom id."""
    return {
        control.custom_id: control
        for row in _rows(message)
        for control in row.children
        if control.custom_id and not getattr(control, "disabled", False)
    }


def _rows(message: discord.Message) -> list[discord.ActionRow]:
    return [row for row in message.components if isinstance(row, discord.ActionRow)]
