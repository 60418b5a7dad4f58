"""Text that can be drawn, fitted to its room."""

import re
import unicodedata
from dataclasses import dataclass

from card_images import glyphs

_LONGEST = 300
"""More characters than any label has room for, which bounds the work that a text can cause."""
_WIDTHLESS = ("Cc", "Cf", "Mn", "Me")
"""Controls, joiners, emoji selectors, and accents that belong to no letter."""
_NO_BREAK_SPACES = re.compile("[\u2007\u202f]")
_OTHER_SPACES = re.compile(r"[^\S\xa0]+")
_SIZE_STEP = 3


@dataclass(frozen=True, slots=True)
class Line:
    """Text that has been set: `columns` holds the ink of each pixel, as in `glyphs.columns`."""

    text: str
    width: int
    height: int
    columns: bytes


def drawable_name(name: str, username: str) -> str:
    """The name, or the username if the name is blank or has a character that cannot be drawn."""
    name = _tidy(name)
    return name if all(map(glyphs.can_draw, name)) and any(map(glyphs.leaves_ink, name)) else username


def fit(text: str, room: int, size: int, smallest: int | None = None) -> Line:
    """One line no wider than `room`: set smaller, down to `smallest`, and then cut short."""
    text = _drawable(text)
    line = _set(text, size)
    while line.width > room and smallest and size > smallest:
        size = max(size - _SIZE_STEP, smallest)
        line = _set(text, size)
    if line.width <= room:
        return line
    room -= _set("…", size).width
    kept = ""
    for character in text:
        room -= _set(character, size).width
        if room < 0:
            break
        kept += character
    return _set(kept.rstrip() + "…", size)


def wrap(text: str, room: int, size: int, most: int) -> list[Line]:
    """Up to `most` lines, broken at spaces or a too wide word's hyphens. The last may be cut short."""
    lines: list[str] = []
    words = [
        piece
        for word in _drawable(text).split(" ")
        for piece in (re.split("(?<=-)", word) if _set(word, size).width > room else [word])
    ]
    for word in filter(None, words):
        if lines and (len(lines) == most or _set(f"{lines[-1]} {word}", size).width <= room):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [fit(line, room, size) for line in lines]


def _set(text: str, size: int) -> Line:
    columns = b"".join([glyphs.columns(character, size) for character in text])
    height = glyphs.line_height(size)
    return Line(text, len(columns) // height, height, columns)


def _tidy(text: str) -> str:
    """Composed letters and two kinds of space: plain, and the one that holds `1 200` together."""
    composed = unicodedata.normalize("NFC", text[:_LONGEST])
    spaced = _OTHER_SPACES.sub(" ", _NO_BREAK_SPACES.sub("\xa0", composed))
    return "".join(character for character in spaced if unicodedata.category(character) not in _WIDTHLESS)


def _drawable(text: str) -> str:
    return _OTHER_SPACES.sub(" ", "".join(filter(glyphs.can_draw, _tidy(text)))).strip()
