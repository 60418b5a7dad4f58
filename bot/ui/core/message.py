"""A message as a value, and the controls that go on one."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import discord
from cachetools import LRUCache
from discord import ButtonStyle, ComponentType, SelectOption, ui
from msgspec import Struct

from bot.ui.core.api import Body, Json, attachment, only_mentioning
from bot.ui.core.markup import LONGEST_MESSAGE, clip, heading, lines, small
from bot.ui.core.webhook_session import Upload

FELT, GOLD = 0x1F7A55, 0xF7BD1B
LONGEST_ALT = 1024
MENU_SIZE = 25
"""The most options that Discord allows in a menu."""

_FILE_NAME, _SPOILER_FILE_NAME = "cards.png", "SPOILER_card.png"
_KEPT: LRUCache[Hashable, bytes] = LRUCache(maxsize=20_000_000, getsizeof=len)
# Each thread that draws keeps about 1.5 MB, so asyncio's own pool would add that again and again under load.
_PAINTERS = ThreadPoolExecutor(max_workers=2, thread_name_prefix="pictures")

_ROW, _BUTTON = ComponentType.action_row.value, ComponentType.button.value


class Button(Struct, frozen=True):
    """Far cheaper than discord.py's. Clicks are routed by their ids alone, so it needs no callback."""

    label: str
    custom_id: str
    style: ButtonStyle
    disabled: bool

    def to_component_dict(self) -> Json:
        return {
            "type": _BUTTON,
            "label": self.label,
            "custom_id": self.custom_id,
            "style": self.style.value,
            "disabled": self.disabled,
        }


Row = Sequence[Button | ui.Item[Any]]


@dataclass(frozen=True, slots=True)
class Picture:
    draw: Callable[[], bytes]
    """Runs in a worker thread, and only if the picture has to be uploaded."""
    alt: str
    key: Hashable = None
    """Tells it from any other, if it is likely to be wanted again."""

    async def png(self) -> bytes:
        png = _KEPT.get(self.key) or await asyncio.get_running_loop().run_in_executor(_PAINTERS, self.draw)
        if self.key is not None:
            _KEPT[self.key] = png
        return png


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Message:
    content: str = ""
    embed: discord.Embed | None = None
    """It is sent as plain text if that fits, since a member can turn embeds off."""
    rows: Sequence[Row] = ()
    picture: Picture | None = None
    spoiler: Picture | None = None
    """A second picture, which is blurred until it is clicked."""
    mentions: Sequence[int] = ()
    """The only users whom a new message notifies. An edit notifies nobody, but must name them again."""
    document: Document | None = None
    """A file to download, in place of a picture."""

    async def to_send(self) -> Body:
        body = await self.to_edit()
        return Body({name: value for name, value in body.fields.items() if value}, body.uploads)

    async def to_edit(self, kept: Sequence[Json] | None = None) -> Body:
        """`kept` is the attachments that are there already, if they are to stay in place of its pictures."""
        uploads = await self._uploads() if kept is None else []
        content, card = self.content, self.embed
        if card and len(plain := lines([content, _as_text(card)])) <= LONGEST_MESSAGE:
            content, card = plain, None
        if card and self.picture:
            card.set_image(url=f"attachment://{_FILE_NAME}")
        fields = {
            "content": content or None,
            "embeds": [card.to_dict()] if card else [],
            "components": [
                {"type": _ROW, "components": [each.to_component_dict() for each in row]}
                for row in self.rows
                if row
            ],
            "attachments": kept or [attachment(n, each.name, each.alt) for n, each in enumerate(uploads)],
            "allowed_mentions": only_mentioning(self.mentions),
        }
        return Body(fields, uploads)

    async def _uploads(self) -> list[Upload]:
        if self.document:
            return [Upload(self.document.name, self.document.content)]
        uploads = []
        for picture, name in (self.picture, _FILE_NAME), (self.spoiler, _SPOILER_FILE_NAME):
            if picture:
                uploads.append(Upload(name, await picture.png(), clip(picture.alt, LONGEST_ALT)))
        return uploads


def embed(title: str, text: str, colour: int = FELT, footer: str = "") -> discord.Embed:
    card = discord.Embed(title=clip(title, 256), description=clip(text, 4096), colour=colour)
    return card.set_footer(text=footer) if footer else card


def custom_id(route: str, *arguments: object) -> str:
    """A custom id, which `bot.ui.core.router` turns back into a call."""
    return ":".join(map(str, (route, *arguments)))


def button(
    label: str, custom_id: str, style: ButtonStyle = ButtonStyle.secondary, disabled: bool = False
) -> Button:
    return Button(clip(label, 80), custom_id, style, disabled)


def menu(menu_id: str, hint: str, options: list[SelectOption], **limits: Any) -> Row:
    """A menu has a row to itself, which is empty if there is nothing to pick."""
    return [ui.Select(custom_id=menu_id, placeholder=hint, options=options, **limits)] if options else []


def form(title: str, custom_id: str, label: str, hint: str = "", length: int = 40) -> Json:
    """A form with one line to type in."""
    modal = ui.Modal(title=clip(title, 45), custom_id=custom_id)
    line: ui.TextInput[Any] = ui.TextInput(custom_id="typed", placeholder=clip(hint, 100), max_length=length)
    modal.add_item(ui.Label(text=clip(label, 45), component=line))
    return modal.to_dict()


def _as_text(card: discord.Embed) -> str:
    return lines([card.title and heading(card.title), card.description, small(card.footer.text or "")])
