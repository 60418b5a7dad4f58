"""A message as a value, and the controls that go on one."""

import asyncio
import io
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import discord
from cachetools import LRUCache
from discord import ButtonStyle, SelectOption, ui

from bot.ui.core.markup import LONGEST_MESSAGE, clip, heading, lines, small

FELT, GOLD = 0x1F7A55, 0xF7BD1B
LONGEST_ALT = 1024

_FILE_NAME, _SPOILER_FILE_NAME = "cards.png", "SPOILER_card.png"
_KEPT: LRUCache[Hashable, bytes] = LRUCache(maxsize=20_000_000, getsizeof=len)
# Each thread that draws keeps about 1.5 MB, so asyncio's own pool would add that again and again under load.
_PAINTERS = ThreadPoolExecutor(max_workers=2, thread_name_prefix="pictures")

Button = ui.Button[Any]
Row = Sequence[ui.Item[Any]]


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

    async def to_send(self) -> dict[str, Any]:
        fields = self._fields() | {"files": await self._files()}
        return {name: value for name, value in fields.items() if value}

    async def to_edit(self, kept: Sequence[discord.Attachment] | None = None) -> dict[str, Any]:
        """`kept` is the attachments that are there already, if they are to stay in place of its pictures."""
        return self._fields() | {"attachments": await self._files() if kept is None else kept}

    def _fields(self) -> dict[str, Any]:
        content, card = self.content, self.embed
        if card and len(plain := lines([content, _as_text(card)])) <= LONGEST_MESSAGE:
            content, card = plain, None
        if card and self.picture:
            card.set_image(url=f"attachment://{_FILE_NAME}")
        fields: dict[str, Any] = {"content": content or None, "embed": card, "view": _view(self.rows)}
        if self.mentions:
            users = [discord.Object(user_id) for user_id in self.mentions]
            fields["allowed_mentions"] = discord.AllowedMentions(users=users)
        return fields

    async def _files(self) -> list[discord.File]:
        if self.document:
            return [discord.File(io.BytesIO(self.document.content), self.document.name)]
        pictures = ((self.picture, _FILE_NAME), (self.spoiler, _SPOILER_FILE_NAME))
        return [
            discord.File(io.BytesIO(await picture.png()), name, description=clip(picture.alt, LONGEST_ALT))
            for picture, name in pictures
            if picture
        ]


def embed(title: str, text: str, colour: int = FELT, footer: str = "") -> discord.Embed:
    card = discord.Embed(title=clip(title, 256), description=clip(text, 4096), colour=colour)
    return card.set_footer(text=footer) if footer else card


def custom_id(route: str, *arguments: object) -> str:
    """A custom id, which `bot.ui.core.router` turns back into a call."""
    return ":".join(map(str, (route, *arguments)))


def button(
    label: str, custom_id: str, style: ButtonStyle = ButtonStyle.secondary, disabled: bool = False
) -> Button:
    return ui.Button(label=clip(label, 80), custom_id=custom_id, style=style, disabled=disabled)


def menu(menu_id: str, hint: str, options: list[SelectOption], **limits: Any) -> Row:
    """A menu has a row to itself, which is empty if there is nothing to pick."""
    return [ui.Select(custom_id=menu_id, placeholder=hint, options=options, **limits)] if options else []


def form(title: str, custom_id: str, label: str, hint: str = "", length: int = 40) -> ui.Modal:
    """A form with one line to type in."""
    modal = ui.Modal(title=clip(title, 45), custom_id=custom_id)
    line: ui.TextInput[Any] = ui.TextInput(custom_id="typed", placeholder=clip(hint, 100), max_length=length)
    modal.add_item(ui.Label(text=clip(label, 45), component=line))
    modal.stop()
    return modal


def _as_text(card: discord.Embed) -> str:
    return lines([card.title and heading(card.title), card.description, small(card.footer.text or "")])


def _view(rows: Sequence[Row]) -> ui.View | None:
    view = ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        for item in row:
            item.row = number
            view.add_item(item)
    # discord.py keeps no stopped view. Clicks are routed by their ids alone, so they outlive a restart.
    view.stop()
    return view if view.children else None
